"""“Who has the highest forehead?” That player guesses first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.i18n import _
from game.rules.state import Player
from game.table import Table
from scenes.category_pick import CategoryPick
from scenes.parts.player_items import player_columns
from scenes.parts.props import heading, mascot
from scenes.stage.box import BODY
from scenes.stage.canvas import Canvas
from scenes.stage.menu import Item, MenuScene
from scenes.stage.widgets import button

if TYPE_CHECKING:
    from scenes.router import Router

ASIDE, PLAYERS = BODY.split(540, 50)


class FirstGuesser(MenuScene):
    name = "first-guesser"

    def __init__(self, router: Router) -> None:
        super().__init__(router.stage)
        self.router = router

    def groups(self) -> list[list[Item]]:
        players = self.stage.preferences.players
        place = ASIDE.inset(6, 0).band(ASIDE.h - 104, 96)
        by_lot = button("random", place, _("Pick at random"), self._draw_lots, "dice")
        return [*player_columns(players, PLAYERS.inset(6), self._start_with), [by_lot]]

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, _("Who has the highest forehead?"))
        mascot(canvas, "think", ASIDE.band(10, 480), self.opened)
        canvas.text(
            _("They guess first."), ASIDE.band(500, 110), 44, canvas.theme.soft, heavy=False
        )
        self.draw_items(canvas)

    def _draw_lots(self) -> None:
        player = self.router.random.choice(self.stage.preferences.players)
        self.stage.tell(_("The lot falls on: {name}").format(name=player.name))
        self._start_with(player)

    def _start_with(self, first: Player) -> None:
        players = self.stage.preferences.players
        seat = players.index(first)
        table = Table((*players[seat:], *players[:seat]), self.stage.preferences.settings)
        self.stage.push(CategoryPick(self.router, table))
