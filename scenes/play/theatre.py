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
    gap = (GRID.cx - _WING) * opened
    cloth = Box(0, whole.y - 40, whole.w / 2 + 24, FLOOR + 52 - whole.y)
    for side, left in ((-1, GRID.cx - gap - cloth.w + 1), (1, GRID.cx + gap)):
        canvas.panel(cloth.moved(left), _VELVET, 24)
        for fold in range(math.ceil((whole.w / 2 - gap) / _FOLD)):
            x = GRID.cx + side * (gap + fold * _FOLD + 14)
            canvas.panel(Box(x - 14, cloth.y, 28, cloth.h), _SHADE, 14)
            canvas.panel(Box(x + side * 44 - 8, cloth.y, 16, cloth.h - 30), _SHEEN, 8)
    reach = math.ceil(whole.w / 2 / _SWAG)
    for number in range(-reach, reach):
        swag = Box(GRID.cx + number * _SWAG, whole.y - 60, _SWAG + 1, 108 - whole.y)
        canvas.panel(swag, YELLOW, 44)
        canvas.panel(swag.moved(y=-8), _SHADE, 44)


def draw_drum(canvas: Canvas, box: Box, rolled: float) -> None:
    """It shakes harder as the roll goes from 0 to 1."""
    shake = (3 + 12 * rolled) * (0 < rolled < 1)
    x, y = (round(shake * math.sin(rolled * beats * math.tau)) for beats in (23, 31))
    with canvas.carried(box, box.moved(x, y / 2)):
        canvas.picture("drum", box)
