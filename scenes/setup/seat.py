"""One player at setup: their name, their place at the table, and what they need."""

from collections.abc import Callable
from dataclasses import replace

from game.i18n import _
from game.rules.people import checked_name
from game.rules.settings import LONGEST_NAME
from game.rules.state import Player
from scenes.parts.player_items import stand_in_name
from scenes.setup.draft import Draft
from scenes.stage.drawing.canvas import LEFT, Canvas
from scenes.stage.menus.dialog import Prompt, draw_frame, frame
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.text_field import TextField
from scenes.stage.menus.widgets import button, stepper, switch
from scenes.stage.scene import Stage

FRAME = frame(800)


class Seat(MenuScene):
    name = "seat"
    overlay = True

    def __init__(
        self, stage: Stage, draft: Draft, player_id: int, remove: Callable[[Player], None]
    ) -> None:
        super().__init__(stage)
        self._draft, self._id, self._remove_player = draft, player_id, remove

    @property
    def _player(self) -> Player:
        return next(each for each in self._draft.players if each.id == self._id)

    @property
    def _others(self) -> list[Player]:
        return [each for each in self._draft.players if each.id != self._id]

    @property
    def _place(self) -> int:
        return self._draft.players.index(self._player)

    def groups(self) -> list[list[Item]]:
        player, place, others = self._player, self._place, self._others
        rows = FRAME.inset(160, 0).band(134, 540).rows(6, 14)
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
                    _("Cards from the children's deck, and 50% more time."),
                ),
                switch(
                    "no-exercise",
                    rows[3],
                    _("No exercise"),
                    player.no_exercise,
                    lambda on: self._put(replace(player, no_exercise=on), place),
                    _("They just talk instead of doing squats or jumping jacks."),
                ),
                button("remove", rows[4], _("Remove"), self._remove, align=LEFT),
                button("done", rows[5], _("Done"), self.close, align=LEFT),
            ]
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, FRAME, self._player.name)
        if note := self.draw_items(canvas).help_line:
            canvas.text(note, FRAME.inset(60, 0).band(690, 90), 36, canvas.theme.soft, heavy=False)

    def _put(self, player: Player, place: int) -> None:
        others = self._others
        self._draft.seat((*others[:place], player, *others[place:]))

    def _remove(self) -> None:
        self.close()
        self._remove_player(self._player)

    def _ask_name(self) -> None:
        field = TextField(LONGEST_NAME, self._player.name)
        stand_in = stand_in_name(self._others, self._place + 1)

        def accept(name: str) -> None:
            name = checked_name(name or stand_in, self._others)
            self._put(replace(self._player, name=name), self._place)

        self.stage.push(Prompt(self.stage, _("Change the name"), field, stand_in, accept))
