"""What stands in a card's place when its phrase is only on phones."""

from game.i18n import _
from scenes.stage.drawing.box import Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.theme import CREAM, DUSK, VIOLET


def draw_card_on_phones(canvas: Canvas, box: Box) -> None:
    canvas.slab(box, VIOLET, 48, 12)
    canvas.panel(box.inset(14), DUSK, 36)
    face, words = box.inset(50).split(520, 30)
    canvas.picture("mascot/phone", face)
    canvas.text(_("The phrase is on the helpers' phones"), words, 96, CREAM, leading=1.1)
