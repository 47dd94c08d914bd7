"""The finale's awards, computed from the verdicts."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from game.rules.scores import hauls
from game.rules.state import Player, State, Verdict

_SHORTEST_RUN = 3


class Feat(Enum):
    FASTEST_GUESS = auto()
    LONGEST_RUN = auto()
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


def _runs(state: State) -> dict[int, int]:
    """Cards guessed one after another, within a turn."""
    longest: dict[int, int] = {}
    for turn in state.finished_turns:
        for verdict, run in groupby(play.verdict for play in turn.plays):
            if verdict is Verdict.GUESSED and (cards := len(list(run))) >= _SHORTEST_RUN:
                longest[turn.slot.guesser] = max(cards, longest.get(turn.slot.guesser, 0))
    return longest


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
    Feat.LONGEST_RUN: (_runs, max),
    Feat.BEST_TRAITOR: (hauls, max),
    Feat.MOST_BOMBS: (_bombs, max),
    Feat.BEST_DETECTIVE: (_right_votes, max),
}


def awards(state: State) -> tuple[Award, ...]:
    """Only for feats that happened. A tie shares the award, unless most of the table would."""
    found = []
    for feat, (measure, best_of) in _FEATS.items():
        if figures := measure(state):
            best = best_of(figures.values())
            holders = tuple(player for player in state.players if figures.get(player.id) == best)
            if 2 * len(holders) <= len(state.players):
                found.append(Award(feat, holders, best))
    return tuple(found)
