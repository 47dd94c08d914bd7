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

    def hints(self) -> list[Hint]:
        return [(Action.BACK, _("Pause"))]

    def urgent(self, action: Action) -> bool:
        return action is Action.BACK and self.session.running

    def back(self) -> None:
        self.router.pause()


class WaitingScene(GameScene):
    """One key goes on. While something runs, keys do nothing and make no sound."""

    def act(self, action: Action) -> None:
        if action is Action.CHOOSE and not self.session.running:
            self.session.go_on()
        elif action is Action.UNDO:
            self.router.undo()
        else:
            super().act(action)


class GameMenu(GameScene, MenuScene):
    """A screen of the game that has items to choose from."""

    def hints(self) -> list[Hint]:
        return [(Action.CHOOSE, _("Choose")), *super().hints()]
