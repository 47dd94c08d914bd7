"""From a lineup and a choice of decks to a new game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from game.decks.catalogue import Catalogue
from game.lineup import Lineup
from game.rules.referee import new_game
from game.rules.state import State


@dataclass(frozen=True)
class Dealer:
    catalogue: Catalogue
    seen: Callable[[], Mapping[str, int]]
    random: Random
    start: Callable[[State], None]

    def shuffle(self, lineup: Lineup, categories: Sequence[str]) -> State:
        """The game is not started yet. Raises Refused or DeckError."""
        deck = self.catalogue.game_deck(categories, self.seen(), lineup.settings, self.random)
        seed = self.random.getrandbits(48)
        return new_game(
            lineup.players, lineup.settings, categories, deck, seed, lineup.earlier_games
        )
