"""Built-in and own decks side by side, as the category pick and `--category` see them."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random

from game.decks.builtin import BUILT_IN, built_in_cards
from game.decks.draw import draw_order
from game.decks.errors import DeckError, DeckProblem
from game.decks.shelf import Shelf
from game.i18n import language
from game.rules.cards import CHILDREN, Card, fold
from game.rules.settings import Settings


class Catalogue:
    """`cards_language` gives the code of the built-in cards, or None for the interface's."""

    def __init__(self, home: Path, cards_language: Callable[[], str | None] = lambda: None) -> None:
        self.shelf = Shelf(home / "decks")
        self._cards_language = cards_language

    def find(self, name: str) -> str:
        found = fold(name) if fold(name) in BUILT_IN else self.shelf.find(name)
        if found is None:
            raise DeckError(DeckProblem.NO_SUCH_DECK, name)
        return found

    def cards(self, category: str) -> Sequence[Card]:
        if category in BUILT_IN:
            return built_in_cards(self._cards_language() or language().code, category)
        return self.shelf.cards(category)

    def game_deck(
        self, categories: Sequence[str], seen: Mapping[str, int], settings: Settings, random: Random
    ) -> list[Card]:
        """The children's pack always comes along, since a child may join late."""
        # In a game a card's category is its deck, whatever an imported file called it.
        chosen = [
            Card(card.phrase, card.bomb, category)
            for category in categories
            for card in self.cards(category)
        ]
        deck = draw_order(chosen, seen, settings, random)
        taken = {card.key for card in deck}
        childrens = [card for card in self.cards(CHILDREN) if card.key not in taken]
        return deck + draw_order(childrens, seen, settings, random)
