"""Picture and sound."""

import pygame
import pytest
from pygame.event import Event

from scenes.stage.drawing.theme import LIGHT


def test_each_setting_works_at_once_and_is_remembered(open_room):
    room = open_room()
    room.choose("settings", "light_theme", "reduced_motion", "secret_seconds", "volume", "muted")
    assert (room.stage.canvas.theme, room.stage.canvas.still) == (LIGHT, True)
    kept = open_room().store.preferences
    assert (kept.light_theme, kept.secret_seconds, kept.volume, kept.muted) == (True, 7, 9, True)


def test_settings_open_from_the_pause_and_the_card_goes_on_in_the_new_language(room):
    room.start().to_card().press("escape")
    room.choose("settings", "language", "language pl", "done", "done", "resume")
    assert "Nie mów:" in room.to_card().texts


def test_the_margin_draws_everything_further_in(room):
    room.choose("settings", "margin")
    room.press(*["right"] * 12)
    assert room.store.preferences.margin == 10
    corner = room.stage.display.surface.get_at(
        (round(64 + 106 * 0.8 / 3), round(36 + 70 * 0.8 / 3))
    )
    assert corner[:3] == room.stage.canvas.theme.accent


def test_the_beep_of_the_delay_aid_follows_the_flash_by_the_delay(room):
    room.choose("settings", "picture_delay")
    for _tenth in range(12):
        room.tap("right")
    lamp = (132, 115)
    room.until(lambda: room.stage.display.surface.get_at(lamp)[0] > 200, 0.01)
    flashed = room.clock.now
    room.until(lambda: "beep" in room.heard, 0.01)
    assert room.clock.now - flashed == pytest.approx(1.2, abs=0.02)


def test_full_screen_is_switched_twenty_times_mid_card_without_harm(room):
    phrase = room.start().to_card().turn.plays[0].card.phrase
    for switch in range(20):
        room.wait(0.6)
        room.tap(*(("f11",) if switch % 3 else ("return", pygame.KMOD_LALT)))
        room.send(Event(pygame.WINDOWFOCUSLOST))
        assert room.stage.display.full_screen == (switch % 2 == 0)
        assert room.stage.canvas.size == room.stage.display.surface.get_size()
        assert phrase in room.texts
    assert room.stage.canvas.size == (640, 360)
    assert room.session.tv.seconds_left(room.clock.now) == pytest.approx(18)


def test_a_remembered_display_that_is_gone_falls_back_and_stays_remembered(open_room):
    room = open_room(display=3)
    assert (room.stage.display.index, room.store.preferences.display) == (0, 3)
    room.press("f8")
    assert room.shows("Only one display")


def test_the_pointer_hides_when_still(room):
    room.send(Event(pygame.MOUSEMOTION, pos=(5, 5), rel=(1, 1)))
    assert pygame.mouse.get_visible()
    room.wait(2.1)
    assert not pygame.mouse.get_visible()


def test_the_screensaver_is_allowed_on_the_title_alone(room):
    assert pygame.display.get_allow_screensaver()
    assert room.start() and not pygame.display.get_allow_screensaver()


def test_mute_silences_cues_and_music(room):
    room.stage.speaker.wait_for_music()
    room.send()
    room.stage.speaker.play("fanfare")
    sounds = [pygame.mixer.Channel(number).get_sound() for number in (0, 1)]
    assert all(sound.get_volume() > 0.3 for sound in sounds)
    room.press("m")
    assert [sound.get_volume() for sound in sounds] == [0, 0]


class TestNoAudioDevice:
    @pytest.fixture
    def room(self, open_room, monkeypatch):
        monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
        return open_room()

    def test_the_game_says_so_once_and_plays_silently(self, room):
        assert room.start(cards_in_a_turn=1).shows("No sound! Call out")
        room.play_to_the_end()
        assert not room.start().shows("No sound! Call out")

    def test_the_test_button_names_the_cause(self, room):
        room.choose("settings", "test")
        assert room.shows("No sound device found")

    def test_sound_that_appears_later_is_picked_up(self, room, monkeypatch):
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        room.wait(4)
        assert room.stage.speaker.audible

    def test_an_announced_device_is_opened_even_mid_card(self, room, monkeypatch):
        room.start().to_card()
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        room.send(Event(pygame.AUDIODEVICEADDED, which=0, iscapture=0))
        assert room.stage.speaker.audible
