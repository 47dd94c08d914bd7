"""The clipboard and the full screen of a real X server."""

import signal

import pytest

from game.decks.limits import MAX_BYTES
from tests.desktop import ask, brief
from tests.x_server import x_server

CARD = "Łucja Żółć 🎄\tгра\n"
TASKBARS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<margins><top>30</top><bottom>40</bottom><left>60</left></margins>
</openbox_config>"""


@pytest.fixture(scope="module")
def x():
    with x_server("1280x720") as server:
        yield server


@pytest.mark.parametrize("cards", [0, 1, 150_000])
def test_a_text_of_any_length_is_pasted_whole_and_stays_on_the_clipboard(x, cards):
    x.copy((CARD * cards).encode())
    assert ask("pasted_twice", x.env) == [brief(CARD * cards)] * 2


def test_an_old_programs_latin_1_is_read(x):
    x.copy("café".encode("latin-1"), "STRING")
    assert ask("pasted_twice", x.env) == ["café"] * 2


@pytest.mark.parametrize("size", [10, 3_000_000])
def test_a_picture_is_no_text(x, size):
    x.copy(b"\x89PNG" + bytes(size), "image/png")
    assert ask("pasted_twice", x.env) == ["", ""]


def test_a_clipboard_that_nobody_owns_is_empty(x):
    owner = x.copy(b"gone")
    owner.kill()
    owner.wait()
    assert ask("pasted_twice", x.env) == ["", ""]


def test_a_text_over_the_limit_is_refused_by_name(x):
    x.copy(b"a" * (MAX_BYTES + 1))
    refused = {"refused": "The copied text is too large. The limit is 20 MB."}
    assert ask("pasted_twice", x.env) == [refused] * 2


def test_a_program_that_hangs_with_the_clipboard_does_not_hang_the_game(x):
    owner = x.copy(b"late")
    owner.send_signal(signal.SIGSTOP)
    try:
        refused = {"refused": "Couldn't read the clipboard. Copy the text again."}
        assert ask("pasted_twice_in_the_usual_time", x.env) == [refused] * 2
    finally:
        owner.kill()


def test_full_screen_is_borderless_and_covers_a_taskbar_too(tmp_path):
    settings = tmp_path / "openbox.xml"
    settings.write_text(TASKBARS)
    full, window = {"kind": "borderless", "covers": True}, {"kind": "window", "covers": False}
    with x_server("1280x720", openbox=["--config-file", settings]) as x:
        assert ask("full_screen_and_back_and_again", x.env) == [full, window, full]
