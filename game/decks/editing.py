"""Changing one own deck, card by card. Each change is saved before it counts."""

from collections.abc import Iterable

from game.decks.shelf import Shelf
from game.rules.cards import Card


class OpenDeck:
    """Every method may raise DeckError, and then nothing has changed."""

    def __init__(self, shelf: Shelf, name: str) -> None:
        self.shelf, self.name = shelf, name
        self.cards = shelf.cards(name)
        self._removed: list[tuple[int, Card]] = []

    @property
    def can_restore(self) -> bool:
        return bool(self._removed)

    def place_of(self, card: Card) -> int | None:
        key = card.key
        return next((place for place, each in enumerate(self.cards) if each.key == key), None)

    def add(self, cards: Iterable[Card]) -> int:
        """Returns how many were new."""
        known = {card.key for card in self.cards}
        new = [card for card in cards if card.key not in known]
        self._save((*self.cards, *new))
        return len(new)

    def change(self, place: int, card: Card) -> None:
        self._save((*self.cards[:place], card, *self.cards[place + 1 :]))

    def remove(self, place: int) -> None:
        card = self.cards[place]
        self._save((*self.cards[:place], *self.cards[place + 1 :]))
        self._removed.append((place, card))

    def restore(self) -> None:
        """Brings back the card removed last, unless it has been typed again."""
        place, card = self._removed[-1]
        if self.place_of(card) is None:
            self._save((*self.cards[:place], card, *self.cards[place:]))
        self._removed.pop()

    def rename(self, name: str) -> None:
        self.name = self.shelf.rename(self.name, name)

    def _save(self, cards: tuple[Card, ...]) -> None:
        self.shelf.save(self.name, cards)
        self.cards = cards
