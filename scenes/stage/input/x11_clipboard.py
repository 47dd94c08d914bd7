"""Reads the clipboard of an X11 desktop.

A program hands a long text over in pieces (INCR, in X11's conventions). SDL 2 never takes them: it
waits a second for an answer, and then empties the clipboard.
"""

import ctypes
import select
import time
from collections.abc import Iterator
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p
from functools import cache

# The forms of text to ask for, best first, and the encoding of each.
_FORMS = {"UTF8_STRING": "utf-8", "text/plain;charset=utf-8": "utf-8", "STRING": "latin-1"}
_SILENCE_SECONDS, _MOST_SECONDS = 1.0, 5.0
# From X.h.
_PROPERTY_NOTIFY, _SELECTION_NOTIFY, _PROPERTY_CHANGE_MASK = 28, 31, 1 << 22
_WHOLE = 0x1FFFFFFF


@cache
def _xlib() -> ctypes.CDLL:
    xlib = ctypes.CDLL("libX11.so.6")
    server, window, atom = c_void_p, c_ulong, c_ulong
    place_and_border = [c_int, c_int, c_uint, c_uint, c_uint, c_ulong, c_ulong]
    answers = [POINTER(each) for each in (atom, c_int, c_ulong, c_ulong, c_void_p)]
    signatures: dict[str, list[type]] = {
        "XOpenDisplay": [server, c_char_p],
        "XCloseDisplay": [c_int, server],
        "XConnectionNumber": [c_int, server],
        "XDefaultRootWindow": [window, server],
        "XCreateSimpleWindow": [window, server, window, *place_and_border],
        "XSelectInput": [c_int, server, window, c_long],
        "XInternAtom": [atom, server, c_char_p, c_int],
        "XConvertSelection": [c_int, server, atom, atom, atom, window, c_ulong],
        "XCheckTypedWindowEvent": [c_int, server, window, c_int, c_void_p],
        "XGetWindowProperty": [c_int, server, window, atom, c_long, c_long, c_int, atom, *answers],
        "XFree": [c_int, c_void_p],
    }
    for name, (result, *arguments) in signatures.items():
        function = getattr(xlib, name)
        function.restype, function.argtypes = result, arguments
    return xlib


def read(most: int) -> tuple[bytes, str]:
    """The text's bytes, cut soon after `most`, and their encoding. Raises OSError if none come."""
    server = _xlib().XOpenDisplay(None)
    if not server:
        raise ConnectionError
    try:
        return _Request(server).text(most)
    finally:
        _xlib().XCloseDisplay(server)


class _Request:
    """The clipboard's owner answers by writing a property of a window, which is never shown."""

    def __init__(self, server: int) -> None:
        self._x, self._server = _xlib(), server
        root = self._x.XDefaultRootWindow(server)
        self._window = self._x.XCreateSimpleWindow(server, root, 0, 0, 1, 1, 0, 0, 0)
        self._x.XSelectInput(server, self._window, _PROPERTY_CHANGE_MASK)
        self._property = self._atom("CZOLKO_PASTE")
        self._deadline = time.monotonic() + _MOST_SECONDS

    def text(self, most: int) -> tuple[bytes, str]:
        encodings = {self._atom(form): encoding for form, encoding in _FORMS.items()}
        for wanted in encodings:
            content, form = bytearray(), 0
            # Taken to the end, as an owner that is left halfway serves nobody again.
            for form, piece in self._pieces(wanted):  # noqa: B007
                if len(content) <= most:
                    content += piece
            # Some owners answer with what they have, such as a picture.
            if form in encodings:
                return bytes(content), encodings[form]
        return b"", "utf-8"

    def _pieces(self, wanted: int) -> Iterator[tuple[int, bytes]]:
        clipboard = self._atom("CLIPBOARD")
        self._x.XConvertSelection(self._server, clipboard, wanted, self._property, self._window, 0)
        self._wait_for(_SELECTION_NOTIFY)
        form, piece = self._take()
        if form != self._atom("INCR"):
            yield form, piece
            return
        while True:
            self._wait_for(_PROPERTY_NOTIFY)
            form, piece = self._take()
            if piece:
                yield form, piece
            elif form:
                return

    def _take(self) -> tuple[int, bytes]:
        """Reads the property and deletes it, which asks for the next piece. Form 0 is none."""
        form, bits, length, left, data = c_ulong(), c_int(), c_ulong(), c_ulong(), c_void_p()
        answers = map(byref, (form, bits, length, left, data))
        self._x.XGetWindowProperty(
            self._server, self._window, self._property, 0, _WHOLE, True, 0, *answers
        )
        piece = ctypes.string_at(data, length.value) if data else b""
        self._x.XFree(data)
        return form.value, piece

    def _wait_for(self, kind: int) -> None:
        event = (c_long * 24)()
        until = min(self._deadline, time.monotonic() + _SILENCE_SECONDS)
        while time.monotonic() < self._deadline:
            if self._x.XCheckTypedWindowEvent(self._server, self._window, kind, event):
                return
            if (left := until - time.monotonic()) <= 0:
                break
            select.select([self._x.XConnectionNumber(self._server)], [], [], left)
        raise TimeoutError

    def _atom(self, name: str) -> int:
        return int(self._x.XInternAtom(self._server, name.encode(), False))
