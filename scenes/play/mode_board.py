"""Who has which Game Mode: at an open deal, beside the card, and after the reveal."""

from itertools import count

from game import words
from game.i18n import _
from game.rules.modes import Mode
from game.rules.state import Player
from game.session.views import Modes
from scenes.parts.props import name_tag
from scenes.stage.drawing import lettering
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import LEFT, MIDDLE, Canvas

_MOST_ROWS, _NAMES_IN_A_ROW = 18, 3


def draw_mode_board(canvas: Canvas, modes: Modes, since: float) -> None:
    rows = _rows(modes)
    if len(modes) <= 4 and len(rows) == len(modes):
        boxes = BODY.band(20, 710).columns(len(modes), 28, 480)
    else:
        high = (len(rows) + 1) // 2
        boxes = [row for side in BODY.columns(2, 24) for row in side.rows(high, 6, 240, True)]
    for number, ((mode, players), box) in enumerate(zip(rows, boxes, strict=False)):
        with canvas.popping(box, since + number * 0.3 / len(rows), 0.8, 0.2):
            (_draw_card if box.h > box.w else _draw_row)(canvas, mode, players, box)


def _rows(modes: Modes) -> list[tuple[Mode, list[Player]]]:
    """A large table shares modes. One that many hold takes more rows, so that all are named."""
    holders: dict[Mode, list[Player]] = {}
    for helper, mode in modes:
        holders.setdefault(mode, []).append(helper)
    layouts = (
        [
            (mode, players[first : first + most])
            for mode, players in holders.items()
            for first in range(0, len(players), most)
        ]
        for most in count(_NAMES_IN_A_ROW)
    )
    return next(rows for rows in layouts if len(rows) <= _MOST_ROWS)


def _colour(canvas: Canvas, mode: Mode) -> tuple[int, int, int]:
    return canvas.theme.warning if mode is Mode.TRAITOR else canvas.theme.accent


def _draw_card(canvas: Canvas, mode: Mode, players: list[Player], box: Box) -> None:
    (name, rule), inside = map(_, words.MODES[mode]), box.inset(16, 0)
    canvas.board(box)
    name_tag(canvas, players[0], inside.band(20, 72), 52, align=MIDDLE)
    canvas.picture(f"modes/{mode}", inside.band(100, 310))
    canvas.text(name, inside.band(416, 156), 44, _colour(canvas, mode), leading=1.15)
    canvas.text(rule, inside.band(574, 120), 36, heavy=False, leading=1.1)


def _draw_row(canvas: Canvas, mode: Mode, players: list[Player], box: Box) -> None:
    name, rule = map(_, words.MODES[mode])
    canvas.panel(box, canvas.theme.panel, 20)
    art, rest = box.inset(12, 2).split(min(box.h, 200), 16)
    canvas.picture(f"modes/{mode}", art)
    size, roomy = 48 if box.h > 170 else 32, box.h > 130
    small = 44 if box.h > 200 else 32
    height = size * 1.25 + (small + 14) * (1 + roomy)
    lines = Box.around(rest.cx, rest.cy, rest.w, min(rest.h, height))
    who = lines.band(0, size * 1.2)
    if len(players) == 1:
        name_tag(canvas, players[0], who, size)
    else:
        canvas.text(", ".join(player.name for player in players), who, size, align=LEFT)
    what = lines.band(size * 1.2, small + 6)
    if roomy:
        canvas.text(rule, what.moved(y=small + 14), small, align=LEFT, heavy=False)
    elif lettering.width(both := f"{name}: {rule}", 32, False) < what.w * 1.2:
        name = both
    canvas.text(name, what, small + 4 * roomy, _colour(canvas, mode), LEFT, heavy=roomy)


def draw_reminder(canvas: Canvas, helper: Player, mode: Mode, box: Box) -> None:
    """Beside the card: as large as the box allows."""
    name = _(words.MODES[mode][0])
    if box.h > 300:
        canvas.picture(f"modes/{mode}", box.band(0, 200))
        canvas.text(helper.name, box.band(204, 48), 40)
        canvas.text(name, box.band(252, 80), 36, canvas.theme.accent, heavy=False, leading=1.05)
        return
    art, rest = box.split(min(box.h, 84), 8)
    canvas.picture(f"modes/{mode}", art)
    if box.h < 80:
        canvas.text(f"{helper.name}: {name}", rest, 32, align=LEFT)
        return
    lines = Box.around(rest.cx, rest.cy, rest.w, 108)
    canvas.text(helper.name, lines.band(0, 38), 32, align=LEFT)
    canvas.text(name, lines.band(38, 70), 32, canvas.theme.accent, LEFT, heavy=False, leading=1.05)
