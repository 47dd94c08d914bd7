"""What many screens show: the heading, the mascot, a player's badge, a verdict's pip."""

import math
from collections.abc import Sequence
from typing import TypeVar

from game import badges
from game.rules.scores import Standing, Tally
from game.rules.settings import MOST_PLAYERS
from game.rules.state import Player, Verdict
from scenes.stage.drawing import lettering
from scenes.stage.drawing.box import HEADING, Box
from scenes.stage.drawing.canvas import LEFT, MIDDLE, Canvas
from scenes.stage.drawing.pictures import code
from scenes.stage.drawing.theme import INK, PINK, PLAYERS, VERDICTS, Colour, mix

Row = TypeVar("Row", Standing, Tally)
_BLINK_EVERY, _BLINK_SECONDS = 4.0, 0.15


def heading(canvas: Canvas, text: str, colour: Colour = PINK, place: Box = HEADING) -> None:
    """Words on a ribbon."""
    w, h = min(place.w, lettering.width(text, 64) + 200), place.h
    box = Box.around(place.cx, place.cy, w, h)
    tails = f"M0 22H70V{h}H0L24 {h / 2 + 11}ZM{w} 22H{w - 70}V{h}H{w}L{w - 24} {h / 2 + 11}Z"
    canvas.shape(f'<path fill="{code(mix(colour, INK, 0.35))}" d="{tails}"/>', box)
    band = Box(box.x + 44, box.y, w - 88, h - 14)
    canvas.panel(band, colour, 16)
    canvas.text(text, band.inset(30, 6), 64, INK)


def mascot(canvas: Canvas, mood: str, box: Box, since: float) -> None:
    """It pops in and, when happy, blinks now and then."""
    if mood == "happy" and not canvas.still:
        blinks, moment = divmod(canvas.now - since, _BLINK_EVERY)
        shut = blinks > 0 and moment < _BLINK_SECONDS
        canvas.again_at(canvas.now - moment + (_BLINK_SECONDS if shut else _BLINK_EVERY))
        mood = "blink" if shut else mood
    with canvas.popping(box, since, 0.6):
        canvas.picture(f"mascot/{mood}", box)


def colour_of(player: Player) -> Colour:
    return PLAYERS[badges.colour_number(player)]


def badge(canvas: Canvas, player: Player, box: Box, on_own_colour: bool = False) -> None:
    side = min(box.w, box.h)
    disc = Box.around(box.cx, box.cy, side)
    canvas.disc(disc, INK)
    if not on_own_colour:
        canvas.disc(disc.inset(math.ceil(side / 24)), colour_of(player))
    tint = colour_of(player) if on_own_colour else INK
    canvas.picture(badges.picture_of(player), disc.inset(side * 0.15), tint)


def name_tag(
    canvas: Canvas,
    player: Player,
    box: Box,
    size: int,
    colour: Colour | None = None,
    align: float = LEFT,
    on_own_colour: bool = False,
) -> None:
    """A badge and a name, on one line."""
    side = min(box.h, size * 1.35)
    # In a narrow place the name matters more than the badge.
    side = 0 if box.w < 250 and lettering.width(player.name, lettering.SMALLEST) > box.w else side
    gap = side / 5
    room = box.w - side - gap
    line = min(box.h, size * 1.2, 63)
    size = min(
        size, max(lettering.SMALLEST, int(room / (lettering.width(player.name, 1) or 1)) // 4 * 4)
    )
    wide = min(room, lettering.width(player.name, size) + 1)
    x = box.x + (room - wide) * align
    if side:
        badge(canvas, player, Box(x, box.y, side, box.h), on_own_colour)
    place = Box.around(x + side + gap + wide / 2, box.cy, wide, max(line, size * 1.2))
    canvas.text(player.name, place, size, colour, LEFT)


def star_tag(canvas: Canvas, player: Player, box: Box, size: int, rim: float = 0) -> None:
    """The one whom the screen is about, on a plate of their colour."""
    wide = min(box.w, lettering.width(player.name, size) + size * 2.5)
    plate = Box.around(box.cx, box.cy, wide, box.h)
    if rim:
        canvas.panel(plate._replace(h=box.h * 19 / 18).inset(-rim), INK, box.h / 4 + rim)
    canvas.slab(plate, colour_of(player), box.h / 4, box.h / 18)
    name_tag(canvas, player, plate.inset(size / 3, box.h / 8), size, INK, MIDDLE, True)


def pip(canvas: Canvas, verdict: Verdict, box: Box) -> None:
    colour, icon = VERDICTS[verdict]
    canvas.panel(box, colour, box.h / 4)
    canvas.icon(icon, box.inset(box.h / 6), INK)


def on_the_board(rows: Sequence[Row]) -> list[Row]:
    """A board has a row for each seat. Past that, the lowest of those who left give way."""
    gone = [row for row in rows if not row.player.present]
    hidden = gone[len(gone) - max(0, len(rows) - MOST_PLAYERS) :]
    return [row for row in rows if row not in hidden]
