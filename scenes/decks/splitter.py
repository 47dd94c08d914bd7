"""Making a deck of each category that the host chooses."""

from collections.abc import Callable, Iterable
from functools import partial

from game import words
from game.decks.errors import DeckError
from game.decks.font import cannot_draw
from game.decks.shelf import Shelf
from game.decks.words import explain
from game.i18n import _
from game.rules.cards import Card, fold
from scenes.parts.props import heading
from scenes.stage.drawing.box import BODY
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.theme import GREEN
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.widgets import Pages, button, switch
from scenes.stage.scene import Stage

AREA = BODY.inset(6, 0)
PLACES = [row for half in AREA.band(0, 636).columns(2, 28) for row in half.rows(7, 16)]
ALL, TURNER, STORE = AREA.band(668, 80).columns(3, 28)
# More are a column that was taken for the category by mistake.
MOST_CATEGORIES = 200


def by_category(cards: Iterable[Card]) -> dict[str, list[Card]]:
    """In the file's order. Spellings that differ only in case are one category."""
    names: dict[str, str] = {}
    found: dict[str, list[Card]] = {}
    for card in cards:
        found.setdefault(names.setdefault(fold(card.category), card.category), []).append(card)
    return found


class Splitter(MenuScene):
    """Cards with no category go to a deck named `rest`."""

    name = "import-categories"
    first = "import"

    def __init__(
        self,
        stage: Stage,
        shelf: Shelf,
        categories: dict[str, list[Card]],
        rest: str,
        then: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._shelf, self._then = shelf, then
        self._decks = [(name or rest, cards) for name, cards in categories.items()]
        self._chosen = set(range(len(self._decks)))
        self._pages = Pages(len(PLACES))

    def groups(self) -> list[list[Item]]:
        switches = []
        for number, place in zip(self._pages.shown(len(self._decks)), PLACES, strict=False):
            name, cards = self._decks[number]
            label = f"{name if len(name) <= 24 else name[:23] + '…'} · {words.cards(len(cards))}"
            change = partial(self._choose, [number])
            switches.append(
                switch(f"category {number}", place, label, number in self._chosen, change)
            )
        everything = len(self._chosen) == len(self._decks)
        label = _("Add decks: {count}").format(count=len(self._chosen))
        return [
            switches,
            [
                switch(
                    "all", ALL, _("All"), everything, partial(self._choose, range(len(self._decks)))
                ),
                *self._pages.turner(TURNER, len(self._decks)),
                button("import", STORE, label, self._store),
            ],
        ]

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, _("One deck per category"), GREEN)
        self.draw_items(canvas)

    def _choose(self, numbers: Iterable[int], on: bool) -> None:
        self._chosen = self._chosen.union(numbers) if on else self._chosen.difference(numbers)

    def _store(self) -> None:
        if not (count := len(self._chosen)):
            self.stage.refuse(_("Pick at least one category."))
            return
        warning = cannot_draw(" ".join(self._decks[number][0] for number in self._chosen))
        for number in sorted(self._chosen):
            name, cards = self._decks[number]
            try:
                self._shelf.create(self._shelf.free_name(name), cards)
            except DeckError as error:
                self.stage.refuse(explain(error))
                return
            # If a later one fails, trying again must not make this one twice.
            self._chosen.remove(number)
        done = _("New decks: {count}.").format(count=count)
        self.stage.tell(f"{done} {warning}".strip())
        self.close()
        self._then()
