"""What the loop asks of a screen. Drawing changes nothing; only input and `update` do."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from game.i18n import _
from scenes.stage.actions import Action, Context

if TYPE_CHECKING:
    from scenes.stage.canvas import Canvas
    from scenes.stage.loop import Stage

# A screen ignores input for this long, so that a double press cannot pass through it.
GUARD_SECONDS = 0.25

Hint = tuple[Action, str]


class Scene:
    overlay: ClassVar[bool] = False  # the screen below shows through
    screensaver: ClassVar[bool] = False

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.opened = stage.now

    @property
    def name(self) -> str:
        """The kind of screen, which the demo names its pictures after."""
        raise NotImplementedError

    @property
    def music(self) -> bool | None:
        """None leaves it to the screen below."""
        return None

    @property
    def context(self) -> Context:
        return Context.MENU

    @property
    def takes_typing(self) -> bool:
        """Whether letters are text here, also while no field is selected."""
        return self.context is Context.TYPING

    @property
    def guard(self) -> float:
        return GUARD_SECONDS

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        return [(Action.BACK, _("Back"))]

    def urgent(self, action: Action) -> bool:
        """Whether the action may skip the guard."""
        return False

    def act(self, action: Action) -> None:
        if action is Action.BACK:
            self.back()

    def back(self) -> None:
        self.stage.speaker.play("back")
        self.close()

    def close(self) -> None:
        self.stage.close(self)

    def update(self) -> None:
        """Each frame, while on top."""

    def uncovered(self) -> None:
        """The screen above has closed."""

    def typed(self, text: str) -> None:
        """Only if it takes typing."""

    def pressed(self, key: str) -> None:
        """In the rebinding context."""
