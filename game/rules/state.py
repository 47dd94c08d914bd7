"""A whole game as one value."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.rules.cards import Card
from game.rules.modes import Mode
from game.rules.settings import Settings


class Phase(StrEnum):
    DEAL = "deal"
    ONE_WORD = "one-word"
    GET_READY = "get-ready"
    CARD = "card"
    RECAP = "recap"
    REVEAL = "reveal"
    SCOREBOARD = "scoreboard"
    WINNER = "winner"


class Verdict(StrEnum):
    GUESSED = "guessed"
    FOUL = "foul"
    BOMB = "bomb"
    TIME_OUT = "time-out"
    PASSED = "passed"


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    child: bool = False
    present: bool = True
    earlier_wins: int = 0
    earlier_points: int = 0
    badge: int = 0  # picks the player's picture and colour

    def fresh(self) -> "Player":
        """For another evening."""
        return replace(self, present=True, earlier_wins=0, earlier_points=0)


@dataclass(frozen=True)
class Play:
    """One card of a turn."""

    card: Card
    seconds_used: float = 0.0
    verdict: Verdict | None = None


@dataclass(frozen=True)
class Slot:
    """A place in the queue of turns."""

    guesser: int
    round: int
    tie_break: bool = False


@dataclass(frozen=True)
class Turn:
    slot: Slot
    helpers: tuple[int, ...]  # clockwise from the guesser's left
    modes: tuple[Mode, ...]  # one for each helper, or none where nothing is dealt
    plays: tuple[Play, ...]
    looked: tuple[int, ...] = ()  # the helpers who know their Game Mode, in the order they looked
    started: bool = False

    @property
    def judged(self) -> int:
        """How many cards have a verdict, which is also the place of the card that is up."""
        return sum(play.verdict is not None for play in self.plays)

    @property
    def complete(self) -> bool:
        return self.judged == len(self.plays)

    @property
    def seconds_used(self) -> float:
        """On the clock of the card that is up."""
        return 0.0 if self.complete else self.plays[self.judged].seconds_used

    @property
    def yet_to_look(self) -> tuple[int, ...]:
        return tuple(each for each in self.helpers if self.modes and each not in self.looked)

    def mode_of(self, player: int) -> Mode | None:
        return dict(zip(self.helpers, self.modes, strict=False)).get(player)

    @property
    def traitor(self) -> int | None:
        return self.helpers[self.modes.index(Mode.TRAITOR)] if Mode.TRAITOR in self.modes else None


@dataclass(frozen=True)
class State:
    settings: Settings
    players: tuple[Player, ...]  # clockwise from the first guesser
    categories: tuple[str, ...]
    deck: tuple[Card, ...]
    queue: tuple[Slot, ...]
    seed: int
    phase: Phase = Phase.SCOREBOARD
    turn: Turn | None = None
    finished_turns: tuple[Turn, ...] = ()
    deals: int = 0
    earlier_games: int = 0

    def player(self, player_id: int) -> Player:
        return next(player for player in self.players if player.id == player_id)

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.present)

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The finished ones, and the open one."""
        return (*self.finished_turns, self.turn) if self.turn else self.finished_turns

    @property
    def card_seconds(self) -> float | None:
        """The full clock of the running turn."""
        child = self.turn is not None and self.player(self.turn.slot.guesser).child
        return self.settings.card_seconds(child)

    @property
    def between_turns(self) -> bool:
        """True until a turn's first card is shown."""
        return self.phase is Phase.SCOREBOARD or (self.turn is not None and not self.turn.started)
