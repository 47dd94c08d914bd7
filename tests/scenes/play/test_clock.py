"""A card's time, by the clock passed in."""

import pygame
import pytest
from pygame.event import Event

from game.rules.people import new_player
from game.rules.state import Verdict
from game.session.beats import Beat
from tests.scenes.room import EXTENDED


def card_length(room, frame):
    began = room.timing.began
    room.until(lambda: room.verdicts, frame)
    assert room.verdicts == [Verdict.TIME_OUT]
    return room.clock.now - began


@pytest.mark.parametrize("frame", [1 / 144, 1 / 60, 1 / 7, 1.0])
@pytest.mark.parametrize(("settings", "seconds"), [({}, 30), ({"variant": EXTENDED}, 75)])
def test_a_card_lasts_its_time_at_any_frame_rate(room, frame, settings, seconds):
    room.start(["Ola", "Kuba"], **settings).to_card()
    assert seconds - 1e-6 <= card_length(room, frame) <= seconds + frame + 1e-6


def test_a_child_gets_the_childrens_pack_and_half_as_long_again(room):
    child = new_player("Staś", [], child=True)
    room.start(players=[child, new_player("Ola", [child])]).to_card()
    assert room.shows("For children")
    assert card_length(room, 0.25) == pytest.approx(45, abs=0.26)


def test_the_next_card_follows_with_a_full_clock(room):
    room.start().to_card().wait(12)
    room.judge("space")
    assert "30" in room.texts
    assert room.turn.plays[1].card.phrase in room.texts


def test_the_guesser_hears_the_start_ten_seconds_five_ticks_and_the_time_out(room):
    room.start().to_card()
    began = room.timing.began
    room.wait(30.2, 0.05)
    heard = [(round(time - began), name) for time, name in room.sounds]
    count_in = [(-3, "count"), (-2, "count"), (-1, "count"), (0, "start")]
    ticks = [(second, "tick") for second in range(25, 30)]
    assert heard == [*count_in, (20, "ten-seconds"), *ticks, (30, "time-out")]


def test_each_verdict_and_the_end_of_the_turn_have_their_own_sound(room):
    room.start(bomb_rule=True, passing=True, cards_in_a_turn=4).to_card()
    room.judge("space", "f", "b", "s")
    heard = [name for name in room.heard if name not in ("count", "start")]
    assert heard == ["guessed", "foul", "bomb", "passed", "turn-end"]


def test_a_pause_stops_the_clock_and_returns_by_way_of_get_ready(room):
    room.start().to_card().wait(10)
    room.tap("escape")
    room.wait(600, 1)
    assert (room.screen, room.heard[-1]) == ("pause", "pause")
    room.press("return")
    assert room.screen == "get-ready"
    assert card_length(room.to_card(), 0.05) == pytest.approx(20, abs=0.11)


@pytest.mark.parametrize("gap", [2, 45, 8 * 3600])
def test_after_a_sleep_or_stall_the_game_is_paused_and_no_card_is_lost(room, gap):
    room.start().to_card().wait(10)
    room.clock.now += gap
    room.tap("space")
    assert (room.screen, room.verdicts) == ("pause", [])
    assert room.session.state.seconds_used == pytest.approx(10, abs=0.06)


@pytest.mark.parametrize("kind", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, 336])
def test_losing_the_focus_or_a_display_pauses(room, kind):
    room.start().to_card().send(Event(kind))
    assert room.screen == "pause"


def test_with_no_clock_a_card_waits_and_can_be_passed(room):
    room.start(clock=False).to_card().wait(700, 1)
    assert room.timing.beat is Beat.CARD
    room.judge("s")
    assert room.verdicts == [Verdict.PASSED]


def test_the_music_is_silent_from_get_ready_to_the_recap(room):
    speaker = room.stage.speaker
    assert room.start(variant=EXTENDED) and speaker.music
    assert room.to_card() and not speaker.music
    room.judge(*["space"] * 5)
    assert speaker.music


class TestPictureDelay:
    @pytest.fixture
    def room(self, open_room):
        return open_room(picture_delay=2.0)

    def test_a_cards_clock_starts_when_the_room_sees_it(self, room):
        room.start().press("return")
        room.until(lambda: room.screen == "turn")
        drawn = room.clock.now
        room.until(lambda: room.verdicts)
        assert room.clock.now - drawn == pytest.approx(32, abs=0.11)
        assert dict(map(reversed, room.sounds))["start"] - drawn == pytest.approx(2, abs=0.06)

    def test_the_countdown_on_the_wall_shows_the_true_time(self, room):
        room.start().to_card().wait(10.5)
        # 19.5 s are left now, and 17.5 when this frame arrives.
        assert "18" in room.texts

    def test_no_key_lands_on_a_screen_that_nobody_has_seen(self, room):
        room.start().wait(2.2)
        room.tap("return")
        assert room.screen == "get-ready"
        room.press("return")
        room.until(lambda: room.screen == "turn")
        room.wait(2.1, 0.05)
        room.tap("space")
        assert room.verdicts == []

    def test_undo_works_while_the_wall_still_shows_the_verdict_and_only_once(self, room):
        room.start().to_card().judge("space")
        room.until(lambda: room.timing.beat is Beat.CARD)
        room.press("f")
        room.wait(2.3)
        for _press in range(2):
            room.tap("u")
            room.wait(0.4)
        assert room.verdicts == [Verdict.GUESSED]

    def test_a_pause_is_heard_once_the_phrase_has_left_the_wall(self, room):
        room.start().to_card().tap("escape")
        paused = room.clock.now
        room.until(lambda: "pause" in room.heard)
        assert room.clock.now - paused == pytest.approx(2, abs=0.06)

    def test_the_grace_for_a_late_guess_grows(self, room):
        room.start(seconds=5).to_card().until(lambda: room.verdicts)
        room.wait(2.5)
        room.tap("space")
        assert room.verdicts == [Verdict.GUESSED]

    @pytest.mark.parametrize("paused", [False, True])
    def test_nothing_is_heard_until_the_secret_has_left_the_wall(self, room, paused):
        room.start(variant=EXTENDED).press("return")
        room.until(lambda: room.screen == "secret")
        if paused:
            room.tap("escape")
        room.until(lambda: room.screen != "secret")
        gone = room.clock.now
        room.wait(4, 0.05)
        assert room.heard[0] == "close-eyes"
        assert room.heard[-1] == "chime"
        assert room.sounds[1][0] >= gone + 2
