"""The SDL library that pygame has loaded, for what the two pygame families do differently."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def sdl() -> ctypes.CDLL:
    # Windows finds a loaded library by its name; the others search a module's own libraries.
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
