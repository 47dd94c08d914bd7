"""The loop's sleep, which a key cuts short, and so does another thread that rings."""

import math
import threading
import time
from contextlib import suppress

import pygame
from pygame.event import Event

from scenes.stage.sdl import sdl

_RING = pygame.event.custom_type()
_PRESSES = (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN, pygame.MOUSEBUTTONDOWN)
# With any other driver, or with a pad, SDL's wait would look a thousand times a second.
# So does pygame's own, always.
_DRIVERS_THAT_WAIT = ("x11", "wayland", "windows", "cocoa")
_GLANCE_SECONDS = 0.006


def something_is_pressed() -> bool:
    return bool(pygame.event.peek(_PRESSES))


class Bell:
    """It stands in for a `threading.Event`."""

    def __init__(self) -> None:
        self.alert = False  # a press is worth looking for, where it cannot wake the loop
        self._rung = threading.Event()

    @property
    def wakes_at_a_press(self) -> bool:
        return pygame.display.get_driver() in _DRIVERS_THAT_WAIT and not pygame.joystick.get_count()

    def clear(self) -> None:
        self._rung.clear()

    def set(self) -> None:
        if not self._rung.is_set():
            self._rung.set()
            # The window may be closed just now.
            with suppress(pygame.error):
                pygame.event.post(Event(_RING))

    def wait(self, seconds: float, /) -> None:
        until = time.monotonic() + seconds
        if self.wakes_at_a_press:
            woken = self._rung.is_set() or sdl().SDL_WaitEventTimeout(
                None, math.ceil(seconds * 1e3)
            )
            if woken and not something_is_pressed():
                # A moving mouse must not run the loop at its own rate.
                self._rung.wait(min(_GLANCE_SECONDS, until - time.monotonic()))
            return
        while (left := until - time.monotonic()) > 0 and not something_is_pressed():
            if self._rung.wait(min(left, _GLANCE_SECONDS) if self.alert else left):
                return
