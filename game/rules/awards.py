"""The finale's awards, computed from the verdicts."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from game.rules.scores import hauls
from game.rules.state import Player, State, Verdict


class Feat(Enum):
    FASTEST_GUESS = auto()
    BEST_TRAITOR = auto()
    MOST_BOMBS = auto()
    BEST_DETECTIVE = auto()


@dataclass(frozen=True)
class Award:
    feat: Feat
    players: tuple[Player, ...]
    figure: float  # seconds or cards


def _fastest(state: State) -> dict[int, float]:
    fastest: dict[int, float] = {}
    for turn in state.finished_turns:
        for play in turn.plays:
            if play.verdict is Verdict.GUESSED:
                seconds, guesser = round(play.seconds_used, 1), turn.slot.guesser
                fastest[guesser] = min(seconds, fastest.get(guesser, seconds))
    return fastest


def _bombs(state: State) -> Counter[int]:
    return Counter(
        turn.slot.guesser
        for turn in state.finished_turns
        for play in turn.plays
        if play.verdict is Verdict.BOMB
    )


def _right_votes(state: State) -> Counter[int]:
    return Counter(
        voter
        for turn in state.finished_turns
        for voter, suspect in turn.votes
        if suspect == turn.traitor
    )


# Each player's figure, and which figure is the best.
_FEATS: dict[
    Feat, tuple[Callable[[State], Mapping[int, float]], Callable[[Iterable[float]], float]]
] = {
    Feat.FASTEST_GUESS: (_fastest, min),
    Feat.BEST_TRAITOR: (hauls, max),
    Feat.MOST_BOMBS: (_bombs, max),
    Feat.BEST_DETECTIVE: (_right_votes, max),
}


def awards(state: State) -> tuple[Award, ...]:
    """Only for feats that happened. A tie shares the award."""
    found = []
    for feat, (measure, best_of) in _FEATS.items():
        if figures := measure(state):
            best = best_of(figures.values())
            holders = tuple(player for player in state.players if figures.get(player.id) == best)
            found.append(Award(feat, holders, best))
    return tuple(found)
