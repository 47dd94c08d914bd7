"""Built-in and own decks side by side, as the category pick and `--category` see them."""

from collections.abc import Mapping, Sequence
from random import Random

from game.decks.builtin import BUILT_IN, built_in_cards
from game.decks.draw import draw_order
from game.decks.errors import DeckError, Refusal
from game.decks.shelf import Shelf
from game.i18n import language
from game.rules.cards import CHILDREN, Card, fold
from game.rules.settings import Settings


def find_category(shelf: Shelf, name: str) -> str:
    found = fold(name) if fold(name) in BUILT_IN else shelf.find(name)
    if found is None:
        raise DeckError(Refusal.NO_SUCH_DECK, name)
    return found


def cards_of(shelf: Shelf, category: str) -> Sequence[Card]:
    if category in BUILT_IN:
        return built_in_cards(language(), category)
    return shelf.cards(category)


def game_deck(
    shelf: Shelf,
    categories: Sequence[str],
    seen: Mapping[str, int],
    settings: Settings,
    random: Random,
) -> list[Card]:
    """The children's pack always comes along, since a child may join late."""
    # In a game a card's category is its deck, whatever an imported file called it.
    chosen = [
        Card(card.phrase, card.bomb, category)
        for category in categories
        for card in cards_of(shelf, category)
    ]
    deck = draw_order(chosen, seen, settings, random)
    taken = {card.key for card in deck}
    childrens = [card for card in cards_of(shelf, CHILDREN) if card.key not in taken]
    return deck + draw_order(childrens, seen, settings, random)
