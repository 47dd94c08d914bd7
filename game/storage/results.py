"""Finished games: one file each, named after the game, so that none can be recorded twice."""

from datetime import UTC, datetime
from pathlib import Path

from game.rules.scores import standings
from game.rules.state import State
from game.storage import versioned
from game.storage.atomic import write_atomically
from game.storage.records import PointsRecord, ResultFile

FOLDER = "results"


def record(home: Path, game_id: str, state: State) -> None:
    path = home / FOLDER / f"{game_id}.json"
    if path.exists():
        return
    rows = sorted(standings(state), key=lambda row: state.players.index(row.player))
    points = tuple(PointsRecord(row.player.name, row.guessed, row.traitor) for row in rows)
    result = ResultFile(datetime.now(UTC), state.settings.variant.value, state.categories, points)
    write_atomically(path, versioned.encode(result))


def read_all(home: Path) -> tuple[list[ResultFile], list[versioned.FileNotice]]:
    """Oldest first."""
    results, notices = [], []
    for path in sorted((home / FOLDER).glob("*.json")):
        try:
            if result := versioned.read(path, ResultFile):
                results.append(result)
        except versioned.Unusable as error:
            notices.append(versioned.set_aside(path, error.problem))
    return sorted(results, key=lambda result: result.finished), notices
