"""Standings and awards, always computed from the verdicts."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

from game.rules.settings import Settings
from game.rules.state import Play, Player, State, Turn, Verdict


@dataclass(frozen=True)
class Standing:
    player: Player
    place: int
    guessed: int
    traitor: int

    @property
    def score(self) -> int:
        return self.guessed + self.traitor


def haul(turn: Turn, settings: Settings) -> tuple[Play, ...]:
    """The cards that the turn's Traitor takes."""
    if turn.traitor is None:
        return ()
    kept = {Verdict.GUESSED} if settings.traitor_takes_fouls else {Verdict.GUESSED, Verdict.FOUL}
    return tuple(play for play in turn.plays if play.verdict not in kept)


def _verdicts(state: State, verdict: Verdict) -> Counter[int]:
    return Counter(
        turn.slot.guesser
        for turn in state.finished_turns
        for play in turn.plays
        if play.verdict is verdict
    )


def _hauls(state: State) -> Counter[int]:
    return Counter(
        turn.traitor
        for turn in state.finished_turns
        if turn.traitor is not None
        for _play in haul(turn, state.settings)
    )


def standings(state: State) -> tuple[Standing, ...]:
    """Best first. Equal scores share a place and keep their order of seats."""
    guessed, taken = _verdicts(state, Verdict.GUESSED), _hauls(state)
    points = guessed + taken
    return tuple(
        Standing(
            player,
            1 + sum(other > points[player.id] for other in points.values()),
            guessed[player.id],
            taken[player.id],
        )
        for player in sorted(state.players, key=lambda player: -points[player.id])
    )


def leaders(state: State) -> tuple[Player, ...]:
    return tuple(standing.player for standing in standings(state) if standing.place == 1)


@dataclass(frozen=True)
class Tally:
    player: Player
    wins: int
    points: int


def evening(state: State) -> tuple[Tally, ...]:
    """The running table with this game counted, by wins and then by points."""
    # A game ended before its first verdict is no shared win for the whole table.
    played = bool(state.finished_turns)
    tallies = (
        Tally(
            row.player,
            row.player.earlier_wins + (played and row.place == 1),
            row.player.earlier_points + row.score,
        )
        for row in standings(state)
    )
    return tuple(sorted(tallies, key=lambda tally: (-tally.wins, -tally.points)))


class Feat(Enum):
    FASTEST_GUESS = auto()
    BEST_TRAITOR = auto()
    MOST_BOMBS = auto()


@dataclass(frozen=True)
class Award:
    feat: Feat
    players: tuple[Player, ...]
    figure: float  # seconds or cards


def awards(state: State) -> tuple[Award, ...]:
    """Only for feats that happened. A tie shares the award."""
    fastest: dict[int, float] = {}
    for turn in state.finished_turns:
        for play in turn.plays:
            if play.verdict is Verdict.GUESSED:
                seconds, guesser = round(play.seconds_used, 1), turn.slot.guesser
                fastest[guesser] = min(seconds, fastest.get(guesser, seconds))
    found = []
    for feat, figures, best_of in (
        (Feat.FASTEST_GUESS, fastest, min),
        (Feat.BEST_TRAITOR, _hauls(state), max),
        (Feat.MOST_BOMBS, _verdicts(state, Verdict.BOMB), max),
    ):
        if figures:
            best = best_of(figures.values())
            holders = tuple(player for player in state.players if figures.get(player.id) == best)
            found.append(Award(feat, holders, best))
    return tuple(found)
