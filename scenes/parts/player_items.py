"""Players as a menu's items or a line of names, and the name that an empty field stands for."""

from collections.abc import Callable, Sequence
from itertools import count

from game import words
from game.i18n import _
from game.rules.cards import fold
from game.rules.state import Player
from scenes.parts.props import name_tag
from scenes.stage.drawing import lettering
from scenes.stage.drawing.box import Box
from scenes.stage.drawing.canvas import LEFT, Canvas
from scenes.stage.menus.item import Item
from scenes.stage.menus.widgets import label_size, one_line, plate


def player_item(player: Player, box: Box, choose: Callable[[], None], help_line: str = "") -> Item:
    def paint(canvas: Canvas, box: Box, selected: bool) -> None:
        ink, room = plate(canvas, box, selected), box.inset(12, 5)
        marks = (player.no_exercise, "sofa", _("no exercise")), (player.child, "child", _("child"))
        for icon, word in ((icon, word) for on, icon, word in marks if on):
            if box.w > 780:
                room, place = room.split(-lettering.width(word, 32, False) - 12, 4)
                canvas.text(word, one_line(place, 32), 32, ink, LEFT, heavy=False)
            room, place = room.split(-min(44, box.w / 10), 4)
            canvas.icon(icon, place, ink)
        name_tag(canvas, player, room, label_size(box), ink)

    return Item(f"player {player.id}", box, paint, choose, help_line=help_line)


def player_columns(
    players: Sequence[Player], area: Box, choose: Callable[[Player], None]
) -> list[list[Item]]:
    waiting = list(players)

    def item(box: Box) -> Item:
        player = waiting.pop(0)
        return player_item(player, box, lambda: choose(player))

    return [list(map(item, rows)) for rows in area.listing(len(players), 14, 100, 800, True)]


def names_that_fit(players: Sequence[Player], width: float, size: int) -> str:
    """For one line of light letters, which ends in “and 3 more” if it must."""
    names = [player.name for player in players]
    lists = (words.names(names, most) for most in range(len(names), 1, -1))
    fitting = (each for each in lists if lettering.width(each, size, False) < width)
    return next(fitting, words.names(names, 1))


def stand_in_name(players: Sequence[Player], seat: int) -> str:
    taken = {fold(player.name) for player in players}
    names = (_("Player {number}").format(number=number) for number in count(seat))
    return next(name for name in names if fold(name) not in taken)
