"""Playing together: the room's one score, its stars, and the evening's best to beat."""

from game.i18n import _
from game.rules.scores import Standing
from scenes.stage.drawing.box import Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.theme import YELLOW


def draw_room_score(
    canvas: Canvas, area: Box, room: Standing, best: int, since: float, pace: float = 0.15
) -> None:
    """The stars come `pace` seconds apart."""
    theme = canvas.theme
    canvas.board(area)
    inside = Box.around(area.cx, area.cy, area.w - 60, 560)
    for number, place in enumerate(inside.band(0, 200).columns(3, 24, 200)):
        canvas.icon("star", place, theme.raised)
        if number < room.stars and room.cards:
            with canvas.popping(place, since + pace * (number + 1)):
                canvas.icon("star", place, YELLOW)
    canvas.text(f"{room.guessed} / {room.cards}", inside.band(220, 220), 184)
    if best and room.score > best:
        line = _("A new best for tonight! It was {score}.").format(score=best)
    elif best:
        line = _("Tonight's best: {score}").format(score=best)
    else:
        line = _("Half the cards is two stars. Four in five is three.")
    canvas.text(line, inside.band(450, 110), 48, theme.accent)
