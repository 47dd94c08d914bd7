"""Confetti that falls once and is gone."""

import math
from functools import cache
from random import Random

from scenes.stage.drawing.box import GRID, Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.motion import steady
from scenes.stage.drawing.pictures import code
from scenes.stage.drawing.theme import PLAYERS, YELLOW

_SECONDS, _COUNT, _TURNS = 5.0, 70, 12
_FLAKE = 'x="4" y="11" width="28" height="14" rx="3"'
_COLOURS = (YELLOW, *PLAYERS[:6])


@cache
def _flakes() -> list[tuple[float, float, float]]:
    """Where each falls, how late, and how fast."""
    random = Random(0)
    return [
        (random.uniform(0, GRID.w), random.uniform(0, 2), random.uniform(480, 720))
        for _ in range(_COUNT)
    ]


def draw_confetti(canvas: Canvas, since: float) -> None:
    time = canvas.tween(since, _SECONDS, steady) * _SECONDS
    top, bottom = canvas.whole.y - 40, canvas.whole.bottom
    for number, (x, late, speed) in enumerate(_flakes() if time < _SECONDS else ()):
        y = top + (time - late) * speed
        if top < y < bottom:
            angle = (number + int(time * 14)) % _TURNS * 180 // _TURNS
            fill = code(_COLOURS[number % len(_COLOURS)])
            flake = f'<rect {_FLAKE} fill="{fill}" transform="rotate({angle} 18 18)"/>'
            canvas.shape(flake, Box(x + 36 * math.sin(time * 3 + number), y, 36, 36))
