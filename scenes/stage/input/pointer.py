"""The mouse's pointer, which hides when still."""

import math

import pygame
from pygame.event import Event

_STILL_SECONDS = 2.0


class Pointer:
    def __init__(self) -> None:
        self._hide_at = -math.inf

    def was_used(self, event: Event, now: float) -> bool:
        """True for a real motion or a left click, which also show the pointer."""
        # A window that opens under a resting mouse reports a motion of nothing.
        moved = event.type == pygame.MOUSEMOTION and any(event.rel)
        if not moved and event.type != pygame.MOUSEBUTTONDOWN:
            return False
        pygame.mouse.set_visible(True)
        self._hide_at = now + _STILL_SECONDS
        return moved or bool(event.button == pygame.BUTTON_LEFT)

    def hide_when_still(self, now: float) -> None:
        if now >= self._hide_at:
            pygame.mouse.set_visible(False)
            self._hide_at = math.inf
