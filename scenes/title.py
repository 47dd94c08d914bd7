"""The title screen."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.i18n import LANGUAGES, _, language
from scenes.how_to_play import HowToPlay
from scenes.parts.props import mascot
from scenes.settings.settings import SettingsScene
from scenes.setup import Setup
from scenes.stage.actions import Action
from scenes.stage.box import Box
from scenes.stage.canvas import Canvas
from scenes.stage.display import count_displays
from scenes.stage.menu import Item, MenuScene
from scenes.stage.scene import Hint
from scenes.stage.widgets import button

if TYPE_CHECKING:
    from scenes.router import Router

LOGO = Box(116, 70, 1040, 374)
MENU = Box(1260, 110, 540, 800)
_PROPS = {
    "cooltura": Box.around(210, 650, 190),
    "ale-coo": Box.around(290, 850, 190),
    "food": Box.around(980, 850, 190),
    "sport": Box.around(1060, 650, 190),
}


class Title(MenuScene):
    name = "title"
    screensaver = True

    def __init__(self, router: Router) -> None:
        super().__init__(router.stage)
        self.router = router
        self._just_launched = not router.stage.stack

    def urgent(self, action: Action) -> bool:
        # No screen came before this one, so no double press can have passed through it.
        return self._just_launched

    def uncovered(self) -> None:
        self._just_launched = False

    def groups(self) -> list[list[Item]]:
        stage, router = self.stage, self.router
        other = next(code for code in LANGUAGES if code != language())
        entries: list[tuple[str, str, Callable[[], None]]] = [
            ("play", _("Play"), lambda: router.unless_unfinished(self._set_up)),
            ("continue", _("Continue"), router.resume),
            ("how-to-play", _("How to play"), lambda: stage.push(HowToPlay(stage))),
            ("decks", _("Decks"), self._open_decks),
            ("settings", _("Settings"), lambda: stage.push(SettingsScene(stage))),
            ("language", LANGUAGES[other], lambda: stage.prefer(language=other)),
            ("quit", _("Quit"), stage.quit),
        ]
        if stage.store.unfinished is None:
            del entries[1]
        rows = zip(entries, MENU.rows(len(entries), 24, 100, middle=True), strict=True)
        return [[button(key, row, label, then) for (key, label, then), row in rows]]

    def hints(self) -> list[Hint]:
        hints = [(Action.CHOOSE, _("Choose")), (Action.FULL_SCREEN, _("Full screen"))]
        if count_displays() > 1:
            hints.append((Action.NEXT_DISPLAY, _("Next display")))
        return [*hints, (Action.MUTE, _("Mute"))]

    def back(self) -> None:
        self.select("quit")

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("logo", LOGO)
        canvas.text(_("Everyone knows the answer but you"), Box(116, 436, 1040, 64), 48)
        # One after another, so that the first frame has only the logo to draw.
        if canvas.tween(self.opened + 0.05, 0.01):
            mascot(canvas, "happy", Box.around(LOGO.cx, 730, 440), self.opened + 0.05)
        for number, (deck, box) in enumerate(_PROPS.items()):
            start = self.opened + 0.2 + number * 0.08
            if canvas.tween(start, 0.01):
                with canvas.popping(box, start):
                    canvas.picture(f"decks/{deck}", box)
        self.draw_items(canvas)

    def _set_up(self) -> None:
        self.stage.push(Setup(self.router))

    def _open_decks(self) -> None:
        # The importer is a third of the program, and most evenings never need it.
        from scenes.decks.decks import Decks

        self.stage.push(Decks(self.router))
