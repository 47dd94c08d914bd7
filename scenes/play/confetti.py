"""Confetti: a burst from each wing and a shower from above, once."""

import math
from functools import cache
from random import Random

from scenes.stage.drawing.box import GRID, Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.motion import steady
from scenes.stage.drawing.pictures import code
from scenes.stage.drawing.theme import PLAYERS, YELLOW

_SECONDS, _COUNT, _TURNS = 5.0, 84, 12
_FLAKE = 'x="4" y="11" width="28" height="14" rx="3"'
_COLOURS = (YELLOW, *PLAYERS[:6])


@cache
def _flakes() -> list[tuple[float, float, float, float]]:
    """Where across each begins, how late, and how far it is thrown sideways and up."""
    between = Random(0).uniform
    shower = [(between(0, GRID.w), between(0.3, 2.4), 0.0, 0.0) for _ in range(_COUNT // 3)]
    return shower + [
        (GRID.cx - side * 900, between(0, 0.25), side * between(120, 900), between(600, 1250))
        for side in (-1, 1) * (_COUNT // 3)
    ]


def draw_confetti(canvas: Canvas, since: float) -> None:
    time = canvas.tween(since, _SECONDS, steady) * _SECONDS
    top, bottom = canvas.whole.y - 40, canvas.whole.bottom
    for number, (start, late, across, up) in enumerate(_flakes() if time < _SECONDS else ()):
        flown = max(0.0, time - late)
        # The air soon stops a throw, and then the flake only sinks.
        thrown, sunk = 1 - math.exp(-4 * flown), flown * (300 + number % 7 * 24)
        x, y = start + across * thrown, (900 - up * thrown if up else top + sunk / 2) + sunk
        if flown and top < y < bottom:
            angle = (number + int(time * 14)) % _TURNS * 180 // _TURNS
            fill = code(_COLOURS[number % len(_COLOURS)])
            flake = f'<rect {_FLAKE} fill="{fill}" transform="rotate({angle} 18 18)"/>'
            canvas.shape(flake, Box(x + 36 * math.sin(time * 3 + number), y, 36, 36))
