"""The digits in a ring that drains."""

import math
from functools import lru_cache

from game.session import LAST_SECONDS
from scenes.stage.box import Box
from scenes.stage.canvas import Canvas
from scenes.stage.pictures import code
from scenes.stage.theme import Colour

DIGITS = 200
_THICKNESS = 30
# The ring is made of short arcs, so that a step redraws only the one that is draining.
_ARCS, _STEPS_IN_AN_ARC = 12, 30


def draw_empty_ring(canvas: Canvas, box: Box) -> None:
    canvas.disc(box, canvas.theme.raised)
    canvas.disc(box.inset(_THICKNESS), canvas.theme.panel)


def draw_countdown(canvas: Canvas, box: Box, left: float, whole: float) -> None:
    theme, number = canvas.theme, math.ceil(left)
    urgent = number <= LAST_SECONDS
    colour = theme.warning if urgent else theme.accent
    steps = _ARCS * _STEPS_IN_AN_ARC
    shown = math.ceil((number if canvas.still else left) / whole * steps)
    draw_empty_ring(canvas, box)
    for first in range(0, min(shown, steps), _STEPS_IN_AN_ARC):
        last = min(shown, first + _STEPS_IN_AN_ARC)
        canvas.shape(*_arc(box, first / steps, last / steps, colour))
    swell = 1.0
    if left > 0:
        canvas.again_at(canvas.now + left - (number - 1))
        if not canvas.still:
            canvas.again_at(canvas.now + left - (shown - 1) * whole / steps)
        if urgent:
            swell += 0.22 * (1 - canvas.tween(canvas.now - (number - left), 0.35))
    digits = Box.around(box.cx, box.cy, 290, 300)
    with canvas.carried(
        digits, digits if swell == 1 else Box.around(box.cx, box.cy, 290 * swell, 300 * swell)
    ):
        size = 256 if urgent else DIGITS
        canvas.text(str(number), digits, size, colour if urgent else theme.text, least=size)


@lru_cache(maxsize=2 * _ARCS)
def _arc(ring: Box, start: float, end: float, colour: Colour) -> tuple[str, Box]:
    radius = (ring.w - _THICKNESS) / 2
    (x0, y0), (x1, y1) = (
        (
            ring.cx + radius * math.sin(share * math.tau),
            ring.cy - radius * math.cos(share * math.tau),
        )
        for share in (start, end)
    )
    box = Box(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0)).inset(-_THICKNESS / 2 - 9)
    x0, y0, x1, y1 = x0 - box.x, y0 - box.y, x1 - box.x, y1 - box.y
    path = f"M{x0:.2f} {y0:.2f}A{radius} {radius} 0 0 1 {x1:.2f} {y1:.2f}"
    stroke = f'stroke="{code(colour)}" stroke-width="{_THICKNESS + 1}" stroke-linecap="round"'
    return f'<path fill="none" {stroke} d="{path}"/>', box
