"""Who is to play, and by which rules: all that a game needs but its cards."""

from dataclasses import dataclass, replace

from game.rules.referee import rematch_seats
from game.rules.settings import Settings
from game.rules.state import Player, State


@dataclass(frozen=True)
class Lineup:
    players: tuple[Player, ...]  # clockwise from the first guesser
    settings: Settings
    earlier_games: int = 0

    @classmethod
    def for_a_rematch(cls, state: State) -> "Lineup":
        return cls(rematch_seats(state), state.settings, state.earlier_games + 1)

    def starting_with(self, first: Player) -> "Lineup":
        seat = self.players.index(first)
        return replace(self, players=(*self.players[seat:], *self.players[:seat]))
