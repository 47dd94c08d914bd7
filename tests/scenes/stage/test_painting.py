"""The loop paints only what changed, and rests when nothing did."""

import pytest

from scenes.demo.script import DemoScript
from scenes.stage.drawing import lettering
from scenes.stage.drawing.box import Box
from tests.scenes.room import EXTENDED
from tests.scenes.scores import after_turns
from tests.scenes.watch import after_each_frame


def test_painting_the_changes_gives_the_same_picture_as_painting_all(open_room):
    room, compared = open_room((480, 300)), set()

    def compare():
        before = room.pixels()
        room.stage.canvas.forget()
        room.stage.canvas.finish(room.stage.display.surface)
        assert room.pixels() == before, room.screen
        compared.add(room.screen)

    after_each_frame(room, compare)
    room.clock.perform(room.loop, DemoScript(room.navigator).game(), 0.23)
    assert {"turn", "scoreboard", "winner"} <= compared


def test_the_short_cuts_in_painting_change_no_pixel(open_room, monkeypatch):
    room = open_room((1920, 1200))

    def compare():
        quick = room.pixels()
        with monkeypatch.context() as patch:
            patch.setattr("scenes.stage.drawing.pieces._LARGE", 10**9)
            patch.setattr("scenes.stage.drawing.pieces._NARROW", 0)
            room.stage.canvas.forget()
            room.stage.canvas.finish(room.stage.display.surface)
        assert room.pixels() == quick, room.screen

    room.start().to_card().wait(1, 1)
    compare()
    after_turns(room.start(), 1, 2, 3).wait(0.3, 0.3)
    compare()


def test_a_screen_at_rest_is_not_painted(room):
    room.start().wait(1)
    room.clock.now += 5
    assert not room.loop.step([])


def test_with_reduced_motion_each_screen_is_finished_in_its_first_frame(open_room):
    room = open_room(reduced_motion=True).start(["Ola", "Kuba"], variant=EXTENDED)
    first_frames = {}

    def compare():
        # The clocks go on, by whole seconds.
        if room.screen not in ("turn", "secret", "count-in", "verdict", "eyes-shut"):
            key = (room.stage.top, room.screen)
            assert first_frames.setdefault(key, room.pixels()) == room.pixels(), room.screen

    after_each_frame(room, compare)
    room.play_to_the_end()
    room.wait(6)
    assert {"reveal", "scoreboard", "winner"} <= {screen for _scene, screen in first_frames}


@pytest.mark.parametrize(
    "text", ["", " ", "\u200b", "a\0b", "\u0301", "龟 ★", "\ud800", "W" * 5000]
)
def test_any_text_can_be_drawn_inside_its_box(room, text):
    box = Box(100, 100, 300, 80)
    taken = room.stage.canvas.text(text, box, 64)
    assert box.x <= taken.x <= taken.right <= box.right


def test_a_line_is_broken_between_words_then_narrowed_and_only_then_cut(room):
    def fit(text, wide, high):
        return lettering.fit(text, wide, high, 200, 96, 1.1, True)

    assert fit("Skoki narciarskie", 1200, 500).lines == ("Skoki", "narciarskie")
    narrowed = fit("Konstantynopolitańczykowianeczka", 1200, 500)
    assert (narrowed.size, narrowed.narrowed < 1, narrowed.cut) == (96, True, False)
    assert fit("W" * 99, 1200, 120).lines[0].endswith("W…")
