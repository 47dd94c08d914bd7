"""The mouse: it acts on what the last frame drew, and hides when still."""

import math

import pygame
from pygame.event import Event

from scenes.stage.canvas import Canvas

_STILL_SECONDS = 2.0


class Pointer:
    def __init__(self) -> None:
        self._hide_at = -math.inf

    def take(self, event: Event, canvas: Canvas, now: float, guarded: bool) -> bool:
        """True if it may have changed something."""
        moved = event.type == pygame.MOUSEMOTION
        # A window that opens under a resting mouse reports a motion of nothing.
        if moved and not any(event.rel):
            return False
        pygame.mouse.set_visible(True)
        self._hide_at = now + _STILL_SECONDS
        if guarded or not (moved or event.button == pygame.BUTTON_LEFT):
            return False
        spot = canvas.on_grid(event.pos)
        under = [target for target in canvas.targets if target.box.holds(*spot)]
        for target in under:
            if target.hover:
                target.hover()
        if under and not moved:
            under[-1].click()
        return bool(under)

    def hide_when_still(self, now: float) -> None:
        if now >= self._hide_at:
            pygame.mouse.set_visible(False)
            self._hide_at = math.inf
