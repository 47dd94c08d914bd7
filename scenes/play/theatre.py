"""The finale's stage: its boards, its curtains and its drum."""

import math

from scenes.stage.drawing.box import GRID, Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.theme import CREAM, INK, YELLOW, mix

FLOOR = 900
_VELVET, _WOOD = (196, 28, 66), (150, 84, 44)
_SHADE, _SHEEN = mix(_VELVET, INK, 0.35), mix(_VELVET, CREAM, 0.14)
_FOLD, _SWAG = 120, 160
# How much of an open curtain stays on the grid.
_WING = 84


def draw_theatre(canvas: Canvas, opened: float = 1) -> None:
    """In front of whatever stands on the stage, so that things can rise through the floor."""
    whole, theme = canvas.whole.inset(-2), canvas.theme
    canvas.panel(Box(whole.x, FLOOR, whole.w, whole.bottom - FLOOR), theme.sunken, 0)
    canvas.panel(Box(whole.x, FLOOR, whole.w, 40), _WOOD, 0)
    for footlight in range(120, 1801, 120):
        canvas.disc(Box.around(footlight, FLOOR + 20, 20), YELLOW)
    for side in (-1, 1):
        _draw_curtain(canvas, side, (GRID.cx - _WING) * opened)
    reach = math.ceil(whole.w / 2 / _SWAG)
    for number in range(-reach, reach):
        swag = Box(GRID.cx + number * _SWAG, whole.y - 60, _SWAG + 1, 108 - whole.y)
        canvas.panel(swag, YELLOW, 44)
        canvas.panel(swag.moved(y=-8), _SHADE, 44)


def _draw_curtain(canvas: Canvas, side: int, gap: float) -> None:
    """Only its gathered edge moves, and takes up the folds, so little is painted in a frame."""
    whole = canvas.whole.inset(-2)

    def fold(inner: float, wide: float, hem: float) -> None:
        def strip(start: float, w: float, short: float = 0) -> Box:
            x = GRID.cx + side * (inner + start + w / 2) - w / 2
            return Box(x, whole.y - 40, w, FLOOR + 40 + hem - short - whole.y)

        canvas.panel(strip(wide / 4 - 1, wide * 3 / 4 + 3), _VELVET, 0)
        canvas.panel(strip(0, wide / 4), _SHADE, 0)
        canvas.panel(strip(wide * 0.45, wide / 8, 30), _SHEEN, 8)

    for number in range(math.ceil(gap / _FOLD), math.ceil(whole.w / 2 / _FOLD)):
        fold(number * _FOLD, _FOLD, 8)
    for number in range(3 if gap else 0):
        fold(gap + number * _FOLD / 3, _FOLD / 3, 14)


def draw_drum(canvas: Canvas, box: Box, rolled: float) -> None:
    """It shakes harder as the roll goes from 0 to 1."""
    shake = (3 + 12 * rolled) * (0 < rolled < 1)
    x, y = (round(shake * math.sin(rolled * beats * math.tau)) for beats in (23, 31))
    with canvas.carried(box, box.moved(x, y / 2)):
        canvas.picture("drum", box)
