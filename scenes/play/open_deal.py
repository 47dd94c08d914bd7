"""The open deal: one screen shows every helper's Game Mode."""

from game.i18n import _
from scenes.parts.props import heading
from scenes.play.game_scene import GameScene, WaitingScene
from scenes.play.mode_board import draw_mode_board
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.theme import VIOLET
from scenes.stage.input.actions import Action
from scenes.stage.scene import Hint, Scene


def _draw(scene: GameScene, canvas: Canvas) -> None:
    heading(canvas, _("Guessing: {name}").format(name=scene.turn.guesser.name), VIOLET)
    draw_mode_board(canvas, scene.turn.open_modes, scene.opened)


class OpenDeal(WaitingScene):
    name = "open-deal"

    def hints(self) -> list[Hint]:
        return [(Action.CHOOSE, _("Next")), *super().hints()]

    def draw(self, canvas: Canvas) -> None:
        _draw(self, canvas)


class ModesAgain(GameScene):
    """From the pause."""

    name = "open-deal"

    def hints(self) -> list[Hint]:
        return Scene.hints(self)

    def act(self, action: Action) -> None:
        if action in (Action.CHOOSE, Action.BACK):
            Scene.back(self)

    def pointed_at(self, spot: tuple[float, float], clicked: bool) -> None:
        if clicked:
            self.act(Action.CHOOSE)

    def draw(self, canvas: Canvas) -> None:
        _draw(self, canvas)
