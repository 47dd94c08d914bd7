"""One player at setup: their name, their place at the table, and whether they are a child."""

from dataclasses import replace

from game.i18n import _
from game.rules.people import checked_name
from game.rules.settings import LONGEST_NAME
from game.rules.state import Player
from scenes.parts.player_items import stand_in_name
from scenes.stage.drawing.canvas import LEFT, Canvas
from scenes.stage.menus.dialog import Prompt, draw_frame, frame
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.text_field import TextField
from scenes.stage.menus.widgets import button, stepper, switch
from scenes.stage.scene import Stage

FRAME = frame(760)


class Seat(MenuScene):
    name = "seat"
    overlay = True

    def __init__(self, stage: Stage, player_id: int) -> None:
        super().__init__(stage)
        self._id = player_id

    @property
    def _player(self) -> Player:
        return next(each for each in self.stage.preferences.players if each.id == self._id)

    @property
    def _others(self) -> list[Player]:
        return [each for each in self.stage.preferences.players if each.id != self._id]

    @property
    def _place(self) -> int:
        return self.stage.preferences.players.index(self._player)

    def groups(self) -> list[list[Item]]:
        player, place, others = self._player, self._place, self._others
        rows = FRAME.inset(160, 0).band(140, 480).rows(5, 16)
        before = others[place - 1].name if others else player.name
        return [
            [
                button("rename", rows[0], _("Change the name"), self._ask_name, align=LEFT),
                stepper(
                    "seat",
                    rows[1],
                    _("Seat"),
                    range(len(others) + 1),
                    place,
                    lambda number: str(number + 1),
                    lambda number: self._put(player, number),
                    _("On their right: {name}").format(name=before),
                ),
                switch(
                    "child",
                    rows[2],
                    _("Child"),
                    player.child,
                    lambda on: self._put(replace(player, child=on), place),
                    _("Cards from the children's pack, and half as much time again."),
                ),
                button("remove", rows[3], _("Remove"), self._remove, align=LEFT),
                button("done", rows[4], _("Done"), self.close, align=LEFT),
            ]
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, FRAME, self._player.name)
        if note := self.draw_items(canvas).help_line:
            canvas.text(note, FRAME.inset(60, 0).band(644, 90), 36, canvas.theme.soft, heavy=False)

    def _put(self, player: Player, place: int) -> None:
        others = self._others
        self.stage.prefer(players=(*others[:place], player, *others[place:]))

    def _remove(self) -> None:
        self.close()
        self.stage.prefer(players=tuple(self._others))

    def _ask_name(self) -> None:
        field = TextField(LONGEST_NAME, self._player.name)
        stand_in = stand_in_name(self._others, self._place + 1)

        def accept(name: str) -> None:
            name = checked_name(name or stand_in, self._others)
            self._put(replace(self._player, name=name), self._place)

        self.stage.push(Prompt(self.stage, _("Change the name"), field, stand_in, accept))
