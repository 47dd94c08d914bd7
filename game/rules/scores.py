"""Standings, always computed from the verdicts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.rules.settings import Settings, Sides
from game.rules.sides import Side, scorer, sides_of
from game.rules.state import Play, Player, State, Turn, Verdict

# The share of its cards that a room must guess for two stars, and for three.
_STARS = (0.5, 0.8)


@dataclass(frozen=True)
class Standing:
    player: Player  # or a stand-in for the team or the room
    place: int
    guessed: int
    traitor: int
    members: tuple[Player, ...] = ()
    cards: int = 0  # played so far

    @property
    def score(self) -> int:
        return self.guessed + self.traitor

    @property
    def waiting(self) -> bool:
        """For their first turn."""
        return not self.cards

    @property
    def stars(self) -> int:
        return 1 + sum(self.guessed >= share * self.cards > 0 for share in _STARS)


def guessed_in(turn: Turn) -> int:
    return sum(play.verdict is Verdict.GUESSED for play in turn.plays)


def haul(turn: Turn, settings: Settings) -> tuple[Play, ...]:
    """The cards that the turn's Traitor takes."""
    if turn.traitor is None:
        return ()
    kept = {Verdict.GUESSED} if settings.traitor_takes_fouls else {Verdict.GUESSED, Verdict.FOUL}
    return tuple(play for play in turn.plays if play.verdict not in kept)


def hauls(state: State) -> Counter[int]:
    return Counter(
        turn.traitor
        for turn in state.finished_turns
        if turn.traitor is not None
        for _play in haul(turn, state.settings)
    )


def _guessed(state: State, turns: Iterable[Turn]) -> Counter[int | None]:
    return Counter(scorer(state, turn.slot) for turn in turns for _card in range(guessed_in(turn)))


def tied_after(state: State, turns: Iterable[Turn]) -> set[int]:
    """The ids of the sides that share first place, or none if one leads alone."""
    guessed, taken = _guessed(state, turns), hauls(state)
    points = {side.face.id: guessed[side.face.id] + taken[side.face.id] for side in sides_of(state)}
    first = {each for each, score in points.items() if score == max(points.values())}
    return first if len(first) > 1 else set()


def counted_turns(state: State, before_round: float = float("inf")) -> list[Turn]:
    """After a correction, a tie-break counts only among those who are still tied."""
    counted = [turn for turn in state.finished_turns if not turn.slot.tie_break]
    extra = [turn for turn in state.finished_turns if turn.slot.tie_break]
    for number in sorted({turn.slot.round for turn in extra if turn.slot.round < before_round}):
        tied = tied_after(state, counted)
        counted += [t for t in extra if t.slot.round == number and scorer(state, t.slot) in tied]
    return counted


def standings(state: State) -> tuple[Standing, ...]:
    """Of the sides, best first. Equal scores share a place and keep their order of seats."""
    turns, sides = counted_turns(state), sides_of(state)
    guessed, taken = _guessed(state, turns), hauls(state)
    cards = Counter(scorer(state, turn.slot) for turn in turns for _play in turn.plays)
    points = [guessed[side.face.id] + taken[side.face.id] for side in sides]
    best_first = sorted(points, reverse=True)

    def standing(side: Side, score: int) -> Standing:
        who, place = side.face.id, 1 + best_first.index(score)
        return Standing(side.face, place, guessed[who], taken[who], side.members, cards[who])

    return tuple(sorted(map(standing, sides, points), key=lambda row: (row.place, row.waiting)))


def podium(rows: Sequence[Standing]) -> tuple[Standing, ...]:
    """The first three places. Whoever had no turn and no point stands there only if all do."""
    return tuple(
        row for row in rows if row.place == 1 or (row.place <= 3 and (row.cards or row.score))
    )


def leaders(state: State) -> tuple[Player, ...]:
    """The members of every side that is first."""
    return tuple(each for row in standings(state) if row.place == 1 for each in row.members)


def own_points(state: State) -> dict[int, tuple[int, int]]:
    """Each player's cards guessed and cards taken as the Traitor, whatever the sides."""
    guessed, taken = Counter[int](), hauls(state)
    for turn in counted_turns(state):
        guessed[turn.slot.guesser] += guessed_in(turn)
    return {player.id: (guessed[player.id], taken[player.id]) for player in state.players}


@dataclass(frozen=True)
class Tally:
    player: Player
    wins: int
    points: int


def evening(state: State) -> tuple[Tally, ...]:
    """The running table with this game counted, by wins and then by points."""
    # A game ended before its first verdict, or played together, is no win for anyone.
    contest = state.finished_turns and state.settings.sides is not Sides.TOGETHER
    winners, points = leaders(state) if contest else (), own_points(state)
    tallies = (
        Tally(
            player,
            player.earlier_wins + (player in winners),
            player.earlier_points + sum(points[player.id]),
        )
        for row in standings(state)
        for player in row.members
    )
    return tuple(sorted(tallies, key=lambda tally: (-tally.wins, -tally.points)))
