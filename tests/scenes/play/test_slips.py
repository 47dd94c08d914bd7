"""Keys pressed twice, held, late or wrong. None of that may cost a card for good."""

from itertools import pairwise

import pygame
import pytest
from pygame.event import Event

from game.rules.state import Verdict
from game.session.beats import Beat
from scenes.demo.host import key_events
from tests.scenes.room import EXTENDED

GUESSED, FOUL = Verdict.GUESSED, Verdict.FOUL


@pytest.mark.parametrize("gap", [0, 0.05, 0.2])
def test_a_double_press_does_not_pass_through_a_screen(room, gap):
    room.press("return")
    room.wait(gap)
    room.tap("return")
    assert (room.screen, room.store.preferences.players) == ("players", ())


def test_two_presses_in_one_frame_act_once(room):
    room.start(variant=EXTENDED).deal().settle()
    room.send(*key_events("u"), *key_events("u"))
    assert len(room.turn.looked) == 1


@pytest.mark.parametrize("gap", [0, 0.3, 0.69, 0.9])
def test_a_double_verdict_costs_one_card(room, gap):
    room.start().to_card().press("space")
    room.wait(gap, 0.01)
    room.tap("space")
    assert room.verdicts == [GUESSED]


def test_a_held_key_acts_once(room):
    room.start().to_card().settle()
    for _repeat in range(100):
        room.send(Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0))
        room.wait(0.05)
    assert room.verdicts == [GUESSED]


def test_enter_does_nothing_in_a_count_in_a_card_or_a_flash(room):
    room.start().press("return")
    began = room.clock.now
    while room.screen == "count-in":
        room.tap("return")
        room.wait(0.1)
    assert room.clock.now - began == pytest.approx(3, abs=0.11)
    room.press("return", "enter", "f", "return")
    assert (room.screen, room.verdicts) == ("verdict", [FOUL])


def test_enter_ends_a_look_but_not_in_its_first_second_and_a_half(room):
    room.start(variant=EXTENDED).press("return")
    room.until(lambda: room.screen == "secret")
    began = room.clock.now
    while room.screen == "secret":
        room.tap("return")
        room.wait(0.1)
    assert room.clock.now - began == pytest.approx(1.55, abs=0.11)
    assert room.heard == ["close-eyes"]


@pytest.mark.parametrize(("key", "verdict"), [("space", GUESSED), ("f", Verdict.TIME_OUT)])
def test_only_a_guess_counts_during_the_flash_of_a_time_out(room, key, verdict):
    room.start(seconds=3).to_card().until(lambda: room.verdicts)
    room.wait(0.4)
    room.tap(key)
    assert room.verdicts == [verdict]


def test_a_late_guess_counts_for_the_last_card_too(room):
    room.start(seconds=3, cards_in_a_turn=1).to_card().until(lambda: room.verdicts)
    room.tap("space")
    room.wait(1)
    assert (room.screen, room.verdicts) == ("recap", [GUESSED])


@pytest.mark.parametrize(("used", "left"), [(10, 20), (28, 5)])
def test_undo_returns_to_the_card_with_its_time_and_the_next_keeps_its_own(room, used, left):
    room.start().to_card().wait(used - 0.3)
    first, second = (play.card.phrase for play in room.turn.plays[:2])
    room.judge("f")
    room.wait(6.7)
    room.press("backspace")
    assert {first, str(left)} <= set(room.texts)
    assert (room.verdicts, room.heard[-1]) == ([], "undo")
    room.judge("space")
    assert {second, "23"} <= set(room.texts)


def test_a_double_undo_takes_back_one_verdict(room):
    room.start().to_card().judge("space", "f")
    room.press("u")
    room.wait(0.1)
    room.tap("u")
    assert room.verdicts == [GUESSED]


def test_undo_with_no_card_up_says_what_it_took_back(room):
    room.start().to_card().judge("f")
    room.press("escape", "escape", "u")
    assert "Taken back: Foul" in room.texts


def test_the_bomb_key_without_the_rule_gives_only_a_note(room):
    room.start().to_card().press("b")
    assert room.verdicts == []
    assert room.shows("that's a foul")


def test_mashing_makes_at_most_three_flashes_a_second(open_room):
    room = open_room((160, 90))
    room.start(bomb_rule=True).to_card()
    flashes, before = [], room.screen
    for frame in range(300):
        room.tap(("b", "u")[frame % 2])
        room.wait(1 / 60)
        if room.screen == "verdict" != before:
            flashes.append(room.clock.now)
        before = room.screen
    assert len(flashes) > 5
    assert min(later - sooner for sooner, later in pairwise(flashes)) > 1 / 3


def test_the_recap_holds_for_two_seconds_and_corrects_any_verdict(room):
    room.start().to_card().judge(*["space"] * 5)
    room.press("return", "return")
    assert room.screen == "recap"
    room.press("up", "return", "up", "left")
    assert room.verdicts == [GUESSED, GUESSED, GUESSED, Verdict.TIME_OUT, FOUL]
    room.press("u")
    assert room.screen == "recap"
    room.choose("continue")
    assert room.session.tv.standings[0].score == 3


def test_a_glimpsed_card_is_swapped_from_the_pause(room):
    room.start().to_card().wait(9)
    glimpsed = room.turn.plays[0].card
    room.press("escape")
    room.choose("swap")
    room.to_card()
    assert room.turn.plays[0].card != glimpsed
    assert "30" in room.texts


def test_a_pause_in_the_last_flash_leads_to_the_recap(room):
    room.start(cards_in_a_turn=1).to_card().press("space")
    room.tap("escape")
    room.press("escape")
    assert (room.screen, room.verdicts) == ("recap", [GUESSED])


def test_help_during_a_card_pauses_it(room):
    room.start().to_card().press("f1")
    assert (room.screen, room.timing.beat) == ("how-to-play", Beat.WAITING)
    room.press("escape")
    assert room.screen == "pause"


def test_a_verdict_is_on_screen_and_heard_in_the_frame_of_its_key(room):
    room.start().to_card().press("f")
    assert (room.screen, room.sounds[-1]) == ("verdict", (room.clock.now, "foul"))
    assert room.stage.display.surface.get_at((60, 100))[:3] == (255, 107, 107)


@pytest.mark.parametrize("gap", [0.1, 0.3, 0.45])
@pytest.mark.parametrize("rules", [{}, {"variant": EXTENDED}])
def test_a_double_enter_skips_no_screen_of_a_game(room, gap, rules):
    room.start(["Ola", "Kuba"], cards_in_a_turn=1, **rules)
    while room.screen != "winner":
        room.until(lambda: room.timing.beat is Beat.CARD or not room.timing.running, 0.25)
        room.wait(2.1)
        room.tap("space")
        reached = room.screen
        room.wait(gap, 0.05)
        room.tap("space")
        assert room.screen == reached


def test_the_scoreboard_stays_for_a_second(room):
    room.start(cards_in_a_turn=1).to_card().judge("space")
    room.leave_recap()
    for _press in range(3):
        room.wait(0.3)
        room.tap("return")
    assert room.screen == "scoreboard"


@pytest.mark.parametrize("delay", [0.0, 2.0])
@pytest.mark.parametrize("keys", [["escape"] * 3, ["escape"] * 2 + ["return"], ["escape"] * 5])
def test_eyes_that_were_shut_always_get_their_chime(open_room, delay, keys):
    room = open_room(picture_delay=delay).start(variant=EXTENDED)
    room.press("return")
    room.until(lambda: room.screen == "secret")
    gone = room.clock.now
    for key in keys:
        room.tap(key)
        room.wait(0.26)
    room.wait(4)
    assert room.heard.count("chime") == 1
    assert room.sounds[1][0] >= gone + delay


@pytest.mark.parametrize("silence", [{"muted": True}, {"volume": 0}])
def test_with_no_sound_the_deal_tells_the_host_what_to_do(open_room, silence):
    room = open_room(**silence).start(variant=EXTENDED)
    assert room.shows("press Enter and say “Open!”")
    room.press("return")
    for _frame in range(90):
        room.wait(0.1)
        assert not room.shows("chime")
