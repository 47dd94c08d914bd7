"""What the screens of a running game share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.i18n import _
from game.rules.views import PublicView, TurnView
from game.session import Session
from scenes.stage.actions import Action
from scenes.stage.menu import MenuScene
from scenes.stage.scene import Hint, Scene

if TYPE_CHECKING:
    from scenes.router import Router


# Going on cannot be undone, so it waits out a slower double press than a menu does.
DOUBLE_PRESS_SECONDS = 0.5


class GameScene(Scene):
    """It draws from the public view alone."""

    def __init__(self, router: Router, session: Session) -> None:
        super().__init__(router.stage)
        self.router, self.session = router, session

    @property
    def view(self) -> PublicView:
        return self.session.view

    @property
    def turn(self) -> TurnView:
        assert self.view.turn
        return self.view.turn

    @property
    def guard(self) -> float:
        return super().guard if self.session.running else DOUBLE_PRESS_SECONDS

    def hints(self) -> list[Hint]:
        return [(Action.BACK, _("Pause"))]

    def urgent(self, action: Action) -> bool:
        return action is Action.BACK and self.session.running

    def back(self) -> None:
        self.router.pause()


class WaitingScene(GameScene):
    """One key goes on. While something runs, keys do nothing and make no sound."""

    def hints(self) -> list[Hint]:
        two_buttons = self.stage.controls.bindings.two_buttons
        return [(Action.NEXT if two_buttons else Action.BACK, _("Pause"))]

    def act(self, action: Action) -> None:
        if action is Action.CHOOSE and not self.session.running:
            if not self.session.chime_is_owed:
                self.session.go_on()
        elif action is Action.UNDO:
            self.router.undo()
        elif action is Action.NEXT and self.stage.controls.bindings.two_buttons:
            # Such a clicker has no key for the pause.
            self.back()
        else:
            super().act(action)


class GameMenu(GameScene, MenuScene):
    """A screen of the game that has items to choose from."""

    def hints(self) -> list[Hint]:
        return [(Action.CHOOSE, _("Choose")), *super().hints()]
