"""A short message over the top of any screen, which needs no key and goes by itself."""

import math

from scenes.stage.drawing import lettering
from scenes.stage.drawing.box import SAFE, Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.theme import CREAM, INK, YELLOW

_LETTERS_A_SECOND = 24


class Banner:
    def __init__(self) -> None:
        self.text = ""
        self._since = self._until = -math.inf

    def showing(self, now: float) -> bool:
        return now < self._until

    def show(self, text: str, now: float) -> None:
        # Key mashing must not make it blink.
        if not self.showing(now):
            self._since = now
        self.text, self._until = text, now + 1.5 + len(text) / _LETTERS_A_SECOND

    def draw(self, canvas: Canvas) -> None:
        if not self.showing(canvas.now):
            return
        canvas.again_at(self._until)
        canvas.layer += 1
        fit = lettering.fit(self.text, SAFE.w - 100, 200, 40, 32, 1.2, True)
        height = max(104, len(fit.lines) * fit.size * 1.2 + 44)
        box = Box(SAFE.x, SAFE.y, SAFE.w, height)
        above = box.moved(y=-(box.bottom + 10) * (1 - canvas.tween(self._since, 0.2)))
        with canvas.carried(box, above):
            canvas.slab(box, YELLOW, 32)
            canvas.panel(box.inset(8), CREAM, 24)
            canvas.text(self.text, box.inset(50, 20), 40, INK)
