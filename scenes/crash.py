"""The calm screen after an unexpected error."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.i18n import _
from scenes.parts.props import heading
from scenes.stage.box import BODY
from scenes.stage.canvas import Canvas
from scenes.stage.menu import Item, MenuScene
from scenes.stage.widgets import button

if TYPE_CHECKING:
    from scenes.router import Router

FACE, WORDS = BODY.split(560, 40)


class Crash(MenuScene):
    name = "crash"
    across = True
    music = False

    def __init__(self, router: Router, log: Path | None) -> None:
        super().__init__(router.stage)
        self.router, self._log = router, log

    def groups(self) -> list[list[Item]]:
        again, leave = WORDS.inset(6, 0).band(630, 96).columns(2, 28)
        return [
            [
                button("title", again, _("Title screen"), self.router.to_title),
                button("quit", leave, _("Quit"), self.stage.quit),
            ]
        ]

    def back(self) -> None:
        self.router.to_title()

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, _("Something went wrong"))
        canvas.picture("mascot/oops", FACE)
        calm = _("It is not your fault.")
        if self.stage.store.unfinished:
            calm += " " + _("The game is kept: choose Continue on the title screen.")
        canvas.text(calm, WORDS.band(30, 260), 60)
        if self._log:
            canvas.text(
                _("The details are in this file:"),
                WORDS.band(320, 60),
                44,
                canvas.theme.soft,
                heavy=False,
            )
            canvas.text(str(self._log), WORDS.band(384, 200), 40, canvas.theme.accent, heavy=False)
        self.draw_items(canvas)
