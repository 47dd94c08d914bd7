"""The clipboard and the full screen of Windows, or of Wine. These tests overwrite the clipboard."""

import ctypes
import sys
from contextlib import contextmanager
from ctypes import c_size_t, c_void_p

import pytest

from game.decks.limits import MAX_BYTES
from tests.desktop import ask, brief
from tests.eventually import eventually

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows, or test --wine")

CF_UNICODETEXT, GMEM_MOVEABLE, HWND_MESSAGE, FOREVER = 13, 2, -3, -1
CARD = "Łucja Żółć 🎄\tгра\r\n"


def call(library, name, *arguments):
    """Handles are as wide as pointers, which ctypes does not assume."""
    function = getattr(ctypes.WinDLL(library), name)
    function.restype = c_void_p
    return c_void_p(function(*arguments))


@pytest.fixture(autouse=True)
def desktop():
    """There is one clipboard, so tests that run side by side take turns."""
    turn = call("kernel32", "CreateMutexW", None, False, "czolko-tests-desktop")
    call("kernel32", "WaitForSingleObject", turn, FOREVER)
    yield
    call("kernel32", "ReleaseMutex", turn)
    call("kernel32", "CloseHandle", turn)


@contextmanager
def clipboard_open():
    parent = c_void_p(HWND_MESSAGE)
    window = call(
        "user32", "CreateWindowExW", 0, "STATIC", None, 0, 0, 0, 0, 0, parent, None, None, None
    )
    eventually(lambda: ctypes.windll.user32.OpenClipboard(window), "the clipboard came free")
    try:
        yield
    finally:
        call("user32", "CloseClipboard")
        call("user32", "DestroyWindow", window)


def copy(text, after=b""):
    """As Notepad does. `after` is what the memory holds past the text's end."""
    with clipboard_open():
        call("user32", "EmptyClipboard")
        if text is not None:
            content = f"{text}\0".encode("utf-16-le") + after
            memory = call("kernel32", "GlobalAlloc", GMEM_MOVEABLE, c_size_t(len(content)))
            ctypes.memmove(call("kernel32", "GlobalLock", memory), content, len(content))
            call("kernel32", "GlobalUnlock", memory)
            assert call("user32", "SetClipboardData", CF_UNICODETEXT, memory)


@pytest.mark.parametrize("cards", [0, 1, 150_000])
def test_a_text_of_any_length_is_pasted_whole_and_stays_on_the_clipboard(cards):
    copy(CARD * cards, after=b"x\0\0\0")
    assert ask("pasted_twice") == [brief(CARD * cards)] * 2


def test_a_clipboard_with_no_text_is_empty():
    copy(None)
    assert ask("pasted_twice") == ["", ""]


def test_a_text_over_the_limit_is_refused_by_name():
    copy("ż" * (MAX_BYTES // 2 + 1))
    refused = {"refused": "The copied text is too large. The limit is 20 MB."}
    assert ask("pasted_twice") == [refused] * 2


def test_a_clipboard_that_another_program_keeps_open_is_not_called_empty():
    copy("Żółw")
    refused = {"refused": "Couldn't read the clipboard. Copy the text again."}
    with clipboard_open():
        assert ask("pasted_twice") == [refused] * 2
    assert ask("pasted_twice") == ["Żółw"] * 2


def test_ctrl_v_pastes_a_name_into_the_game():
    copy("Łucja Żółć\r\n")
    assert ask("players_after_a_paste") == ["Łucja Żółć"]


def test_ctrl_v_pastes_a_spreadsheets_rows_into_a_deck():
    copy("Żółw\tskorupa\r\nŁoś\tporoże\r\nGęś\tpióro\r\n")
    assert ask("cards_after_a_paste") == [["Żółw", "skorupa"], ["Łoś", "poroże"], ["Gęś", "pióro"]]


def test_full_screen_is_borderless_and_covers_the_display():
    full, window = {"kind": "borderless", "covers": True}, {"kind": "window", "covers": False}
    assert ask("full_screen_and_back_and_again") == [full, window, full]
