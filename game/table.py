"""From people at a table and their choice of categories to a new game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from game.decks.catalogue import game_deck
from game.decks.shelf import Shelf
from game.rules.referee import new_game
from game.rules.settings import Settings
from game.rules.state import Player, State


@dataclass(frozen=True)
class Table:
    players: tuple[Player, ...]  # clockwise from the first guesser
    settings: Settings
    earlier_games: int = 0

    def new_game(
        self, categories: Sequence[str], shelf: Shelf, seen: Mapping[str, int], random: Random
    ) -> State:
        """Raises Refused or DeckError."""
        deck = game_deck(shelf, categories, seen, self.settings, random)
        seed = random.getrandbits(48)
        return new_game(self.players, self.settings, categories, deck, seed, self.earlier_games)
