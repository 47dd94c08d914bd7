"""Finished games: one file each, named after the game, so that none can be recorded twice."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from game.rules.scores import standings
from game.rules.settings import Variant
from game.rules.state import State
from game.storage import versioned
from game.storage.atomic import write_atomically

FOLDER = "results"


@dataclass(frozen=True)
class Points:
    name: str
    guessed: Annotated[int, Meta(ge=0)]
    traitor: Annotated[int, Meta(ge=0)]

    @property
    def score(self) -> int:
        return self.guessed + self.traitor


@dataclass(frozen=True)
class Result:
    finished: Annotated[datetime, Meta(tz=True)]
    variant: Variant
    categories: tuple[str, ...]
    players: Annotated[tuple[Points, ...], Meta(min_length=1)]  # in their order of seats

    @property
    def winners(self) -> list[str]:
        best = max(player.score for player in self.players)
        return [player.name for player in self.players if player.score == best]


def record(home: Path, game_id: str, state: State) -> None:
    path = home / FOLDER / f"{game_id}.json"
    if path.exists():
        return
    rows = sorted(standings(state), key=lambda row: state.players.index(row.player))
    points = tuple(Points(row.player.name, row.guessed, row.traitor) for row in rows)
    result = Result(datetime.now(UTC), state.settings.variant, state.categories, points)
    write_atomically(path, versioned.encode(result))


def read_all(home: Path) -> tuple[list[Result], list[versioned.Notice]]:
    """Oldest first."""
    results, notices = [], []
    for path in sorted((home / FOLDER).glob("*.json")):
        try:
            if result := versioned.read(path, Result):
                results.append(result)
        except versioned.Unusable as error:
            notices.append(versioned.set_aside(path, error.trouble))
    return sorted(results, key=lambda result: result.finished), notices
