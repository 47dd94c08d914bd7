"""The loop sleeps for long where it can, and nothing comes late for that."""

from itertools import pairwise

import pytest

from game.session.beats import Beat
from scenes.stage.input.bell import Bell
from scenes.stage.loop import FRAME_SECONDS


def run_until(room, reached):
    """The loop's own sleeps move the clock. Returns their lengths."""
    sleeps = []

    def sleep(seconds):
        sleeps.append(seconds)
        room.clock.now += seconds

    room.stage.bell.wait = sleep
    while not reached():
        room.loop.rest()
        room.send()
    return sleeps


@pytest.fixture
def a_press_wakes(monkeypatch):
    monkeypatch.setattr(Bell, "wakes_at_a_press", True)


@pytest.mark.usefixtures("a_press_wakes")
@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("delay", [0, 0.7])
def test_a_card_keeps_its_time_its_cues_and_its_saves(open_room, reduced_motion, delay):
    room = open_room((320, 180), reduced_motion=reduced_motion, picture_delay=delay)
    room.start().to_card()
    began, saves = room.timing.began, []
    room.store.save_game = lambda _game: saves.append(room.clock.now)
    room.sounds.clear()
    sleeps = run_until(room, lambda: room.timing.beat is not Beat.CARD)
    assert room.heard == ["ten-seconds", *["tick"] * 5, "time-out"]
    for (at, _cue), due in zip(room.sounds, (20, 25, 26, 27, 28, 29, 30), strict=True):
        assert at - began == pytest.approx(due + FRAME_SECONDS / 2, abs=FRAME_SECONDS * 0.51)
    assert max(after - before for before, after in pairwise(saves)) < 0.45
    assert len(sleeps) < 400


@pytest.mark.parametrize("wakes", [False, True])
def test_the_title_naps_only_if_a_press_would_wake_it(room, monkeypatch, wakes):
    monkeypatch.setattr(Bell, "wakes_at_a_press", wakes)
    sleeps = run_until(room, lambda: room.clock.now > 3)
    assert max(sleeps) == pytest.approx(0.25 if wakes else 1 / 30)


@pytest.mark.usefixtures("a_press_wakes")
def test_a_screen_with_a_text_field_does_not_nap(room):
    room.press("return")
    assert room.stage.top.takes_typing
    assert max(run_until(room, lambda: room.clock.now > 3)) == pytest.approx(1 / 30)
