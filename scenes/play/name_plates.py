"""Whoever is being cheered, by name: one, a few, or a crowd."""

import math
from collections.abc import Sequence

from game import words
from game.i18n import _
from game.rules.state import Player
from scenes.parts.props import star_tag
from scenes.stage.drawing import lettering
from scenes.stage.drawing.box import Box
from scenes.stage.drawing.canvas import Canvas

_LEAST_ROW, _LEAST_COLUMN = 54, 240


def draw_name_plates(
    canvas: Canvas, players: Sequence[Player], room: Box, tallest: float, standing: bool = False
) -> Box:
    """In the middle of the room, or `standing` on its floor. Returns the part that they took."""
    most_rows = int(room.h // _LEAST_ROW)
    across = min(math.ceil(len(players) / most_rows), int(room.w // _LEAST_COLUMN))
    down = min(math.ceil(len(players) / across), most_rows)
    step = min(tallest, room.h / down)
    spare = room.h - step * down
    taken = room.band(spare if standing else spare / 2, step * down)
    cells = [cell for row in taken.rows(down, step / 9) for cell in row.columns(across, 6)]
    if len(players) > len(cells):
        last = cells.pop()
        more = _("and {count} more").format(count=len(players) - len(cells))
        canvas.panel(last, canvas.theme.panel, 12)
        canvas.text(more, last.inset(8, 0), 32)
    for player, cell in zip(players, cells, strict=False):
        star_tag(canvas, player, cell, max(32, int(cell.h * 0.55) // 8 * 8), rim=4)
    return taken


def as_many_as_fit(players: Sequence[Player], wide: float) -> str:
    """Their names, for small print of that length."""
    names = [player.name for player in players]
    lists = (words.names(names, most) for most in range(len(names), 1, -1))
    return next((each for each in lists if lettering.width(each, 32) < wide), words.names(names, 1))
