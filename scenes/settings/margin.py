"""Sets the margin against four corner marks."""

from game.i18n import _
from game.storage.preferences import MOST_MARGIN
from scenes.parts.props import heading
from scenes.stage.drawing.box import BODY, SAFE, Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.theme import BLUE
from scenes.stage.input.actions import Action
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.widgets import button, stepper
from scenes.stage.scene import Hint

_ARM, _THICKNESS = 160, 20


class Margin(MenuScene):
    name = "margin"

    def groups(self) -> list[list[Item]]:
        rows = Box.around(BODY.cx, 680, 760, 220).rows(2, 24)
        margin = stepper(
            "margin",
            rows[0],
            _("Margin"),
            range(MOST_MARGIN + 1),
            self.stage.preferences.margin,
            "{}%".format,
            lambda value: self.stage.prefer(margin=value),
        )
        return [[margin, button("done", rows[1], _("Done"), self.close)]]

    def hints(self) -> list[Hint]:
        return [(Action.LEFT, _("Less")), (Action.RIGHT, _("More")), (Action.BACK, _("Back"))]

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, _("Margin"), BLUE)
        advice = _("Raise the margin until you can see all four corners on the TV.")
        canvas.text(advice, BODY.inset(240, 0).band(70, 260), 72)
        for w, h in ((_ARM, _THICKNESS), (_THICKNESS, _ARM)):
            for x in (SAFE.x, SAFE.right - w):
                for y in (SAFE.y, SAFE.bottom - h):
                    canvas.panel(Box(x, y, w, h), canvas.theme.accent, 4)
        self.draw_items(canvas)
