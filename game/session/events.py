"""What a session tells its listeners. Events stay inside the program: only views are sent out."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from game.rules.cards import Card
from game.rules.state import State


class Cue(StrEnum):
    """What the room hears. The values name the sound files."""

    CLOSE_EYES = "close-eyes"
    CHIME = "chime"
    COUNT = "count"
    START = "start"
    TEN_SECONDS = "ten-seconds"
    TICK = "tick"
    GUESSED = "guessed"
    FOUL = "foul"
    BOMB = "bomb"
    TIME_OUT = "time-out"
    PASSED = "passed"
    TURN_END = "turn-end"
    PAUSE = "pause"
    UNDO = "undo"
    SUSPENSE = "suspense"
    TRAITOR = "traitor"
    NO_TRAITOR = "no-traitor"
    CURTAIN = "curtain"
    THIRD = "third-place"
    SECOND = "second-place"
    DRUM_ROLL = "drum-roll"
    STAR = "star"
    FANFARE = "fanfare"
    AWARD = "award"


@dataclass(frozen=True)
class Sounded:
    """A cue is due now."""

    cue: Cue


@dataclass(frozen=True)
class Changed:
    """The game is in a new state, which should be saved."""

    state: State


@dataclass(frozen=True)
class Shown:
    """A card has come up."""

    card: Card


@dataclass(frozen=True)
class Banished:
    """The host has banished a card or, if not `banished`, thought better of it."""

    card: Card
    banished: bool


Event = Sounded | Changed | Shown | Banished
Listener = Callable[[Event], None]
