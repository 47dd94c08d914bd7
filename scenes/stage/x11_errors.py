"""Forgiving the one X error that SDL's sleep can cause, for which Xlib would end the program.

SDL wakes itself with a message to its window, over a second connection. If a key has just closed
that window, as the one for full screen does, the message may find it gone.
"""

import ctypes
import sys
from functools import cache
from typing import Any

_BAD_WINDOW, _SEND_EVENT = 3, 25


class _Error(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("resource", ctypes.c_ulong),
        ("serial", ctypes.c_ulong),
        ("code", ctypes.c_ubyte),
        ("request", ctypes.c_ubyte),
    )


_Handler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(_Error))


@cache
def forgive_late_wake_ups() -> object:
    """Before SDL starts, which passes errors on to it. The cache keeps the handler alive."""
    try:
        xlib = ctypes.CDLL("libX11.so.6") if sys.platform == "linux" else None
    except OSError:
        xlib = None
    if xlib is None:
        return None

    def take(display: int, error: Any) -> int:
        late = (error[0].code, error[0].request) == (_BAD_WINDOW, _SEND_EVENT)
        return 0 if late else int(usual(display, error))

    handler = _Handler(take)
    xlib.XSetErrorHandler.restype = _Handler
    usual = xlib.XSetErrorHandler(handler)
    return handler, xlib
