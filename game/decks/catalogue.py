"""Built-in and own decks side by side, as the category pick and `--category` see them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

from game.decks.builtin import BUILT_IN, built_in_cards
from game.decks.draw import draw_order, mixed
from game.decks.errors import DeckError, DeckProblem
from game.decks.shelf import Shelf
from game.i18n import language
from game.rules.cards import CHILDREN, Card, fold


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
        self, categories: Sequence[str], seen: Mapping[str, int], most: int, random: Random
    ) -> list[Card]:
        """At most `most` cards for adults, and as many from the children's pack.

        That pack always comes along, since a child may join late.
        """

        def shuffled(category: str) -> Iterator[Card]:
            # In a game a card's category is its deck, whatever an imported file called it.
            order = draw_order(self.cards(category), seen, random)
            return (Card(card.phrase, card.bomb, category) for card in order)

        deck = mixed(map(shuffled, categories), most)
        taken = {card.key for card in deck}
        return deck + [card for card in shuffled(CHILDREN) if card.key not in taken][:most]


def for_a_child(categories: Sequence[str]) -> list[str]:
    """The children's pack stands in for each built-in deck, and own decks keep their share."""
    return [CHILDREN if category in BUILT_IN else category for category in categories]
