"""Sets the picture delay: a lamp flashes, and a beep follows by the delay.

On a late picture the two fall together when the delay is right.
"""

import math

from game import words
from game.i18n import _
from game.storage.preferences import MOST_DELAY
from scenes.parts.props import heading
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.theme import BLUE, INK, YELLOW
from scenes.stage.input.actions import Action
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.widgets import button, stepper
from scenes.stage.scene import Hint, Stage

LAMP, WORDS = BODY.split(600, 60)
# Longer than any delay, or a beep could be matched with the wrong flash.
PERIOD = MOST_DELAY + 1
_FLASH_SECONDS = 0.25


class PictureDelay(MenuScene):
    name = "picture-delay"
    music = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._first_flash = self.opened + 1
        self._beeped = -1

    def groups(self) -> list[list[Item]]:
        rows = WORDS.inset(100, 0).band(500, 220).rows(2, 24)
        delay = stepper(
            "delay",
            rows[0],
            _("Picture delay"),
            range(round(MOST_DELAY * 10) + 1),
            round(self.stage.preferences.picture_delay * 10),
            lambda tenths: words.seconds(tenths / 10, 1),
            lambda tenths: self.stage.prefer(picture_delay=tenths / 10),
        )
        return [[delay, button("done", rows[1], _("Done"), self.close)]]

    def hints(self) -> list[Hint]:
        return [(Action.LEFT, _("Less")), (Action.RIGHT, _("More")), (Action.BACK, _("Back"))]

    def urgent(self, action: Action) -> bool:
        # The guard grows with the delay, and would swallow the keys that raise it.
        return action in (Action.LEFT, Action.RIGHT)

    def update(self) -> None:
        since = self.stage.now - self._first_flash - self.stage.preferences.picture_delay
        if (beat := math.floor(since / PERIOD)) > self._beeped:
            self._beeped = beat
            self.stage.speaker.play("beep")

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, _("Picture delay"), BLUE)
        moment = (canvas.now - self._first_flash) % PERIOD
        lit = moment < _FLASH_SECONDS
        canvas.again_at(canvas.now - moment + (_FLASH_SECONDS if lit else PERIOD))
        lamp = Box.around(LAMP.cx, LAMP.cy, 520)
        canvas.disc(lamp, canvas.theme.raised)
        canvas.disc(lamp.inset(24), YELLOW if lit else INK)
        canvas.icon("bolt", lamp.inset(130), INK if lit else canvas.theme.raised)
        canvas.text(_("Watch the TV, not the laptop."), WORDS.band(20, 110), 68)
        advice = _("Beep before the flash? Raise the delay until they line up.")
        canvas.text(advice, WORDS.band(140, 200), 52, heavy=False)
        canvas.text(
            _("Using a cable? Leave it at 0."),
            WORDS.band(360, 70),
            44,
            canvas.theme.soft,
            heavy=False,
        )
        self.draw_items(canvas)
