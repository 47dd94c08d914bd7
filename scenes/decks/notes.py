"""Everything that an import guessed, skipped or found wrong, with its line."""

from collections.abc import Sequence

from game.decks.notes import DeckNote
from game.decks.words import explain_on_screen
from game.i18n import _
from scenes.parts.props import heading
from scenes.stage.drawing.box import BODY
from scenes.stage.drawing.canvas import LEFT, Canvas
from scenes.stage.drawing.theme import GREEN
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.widgets import Pages, button
from scenes.stage.scene import Stage

LIST = BODY.band(0, 650)
ROWS = LIST.inset(32, 12).rows(7, 0)
TURNER, DONE = BODY.band(672, 76).columns(2, 28, 440)


class Notes(MenuScene):
    name = "import-notes"

    def __init__(self, stage: Stage, notes: Sequence[DeckNote]) -> None:
        super().__init__(stage)
        self._notes = notes
        self._pages = Pages(len(ROWS))

    def groups(self) -> list[list[Item]]:
        turner = self._pages.turner(TURNER, len(self._notes))
        return [[*turner, button("done", DONE, _("Done"), self.close)]]

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, _("Notes"), GREEN)
        canvas.board(LIST)
        for number, row in zip(self._pages.shown(len(self._notes)), ROWS, strict=False):
            canvas.text(explain_on_screen(self._notes[number]), row, 36, align=LEFT, heavy=False)
        self.draw_items(canvas)
