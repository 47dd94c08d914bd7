"""The user's files while the game runs: read once, kept in memory, written in the background."""

import errno
import os
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, BinaryIO, TypeVar

from msgspec import Meta

from game.rules.cards import Card
from game.rules.soundness import is_sound
from game.rules.state import Phase, State
from game.storage import results, versioned
from game.storage.atomic import write_atomically
from game.storage.lock import AlreadyRunning, take_lock
from game.storage.preferences import Preferences, good_values, whole_lines
from game.storage.versioned import Notice, Trouble, Unusable
from game.storage.writer import Writer

PREFERENCES = "preferences.json"
GAME = "game.json"
SEEN = "seen.json"

T = TypeVar("T")


@dataclass(frozen=True)
class SavedGame:
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]  # names the result's file
    state: State


@dataclass(frozen=True)
class Seen:
    phrases: tuple[str, ...]  # the longest unseen first


def new_game_id() -> str:
    """Never made from the seed: two games with one id would share one result."""
    return secrets.token_hex(8)


def preferred_language(folder: Path) -> str | None:
    """For the command line, which must change nothing in the folder."""
    try:
        stored = versioned.decode(versioned.read_bytes(folder / PREFERENCES) or b"", Preferences)
    except Unusable:
        return None
    return good_values(Preferences(), stored, []).language


class Store:
    """Never raises over a file: trouble becomes a notice, and the game plays on from memory."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[Notice] = deque()
        self._told_unwritable = False
        self._hands_off: set[str] = set()
        self._writer = Writer(self._cannot_write)
        self._lock = self._claim_folder()
        self.preferences = self._read_preferences()
        seen = self._read(SEEN, Seen, lambda _seen: True)
        self._seen = dict.fromkeys(seen.phrases if seen else ())
        self.unfinished: SavedGame | None = None
        if GAME not in self._hands_off:
            self.unfinished = self._read(GAME, SavedGame, lambda game: is_sound(game.state))
        if self.unfinished and self.unfinished.state.phase is Phase.WINNER:
            self.save_game(self.unfinished)

    def prefer(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        self._write(PREFERENCES, self.preferences)

    def save_game(self, game: SavedGame) -> None:
        if game.state.phase is not Phase.WINNER:
            self.unfinished = game
            self._write(GAME, game)
            return
        self.unfinished = None
        self._write(GAME, game)
        self._writer.submit(game.id, lambda: self._finish(game))

    def seen(self) -> dict[str, int]:
        """For each card shown before, a number that is higher the later that was."""
        return {key: order for order, key in enumerate(self._seen)}

    @property
    def seen_count(self) -> int:
        return len(self._seen)

    def mark_seen(self, card: Card) -> None:
        self._seen.pop(card.key, None)
        self._seen[card.key] = None
        self._write(SEEN, Seen(tuple(self._seen)))

    def forget_seen(self) -> None:
        self._seen.clear()
        self._write(SEEN, Seen(()))

    def flush(self) -> None:
        self._writer.flush()

    def close(self) -> None:
        self._writer.close()
        if self._lock:
            self._lock.close()

    def _finish(self, game: SavedGame) -> None:
        """The saved game goes only once its result is safe, and only if it is still this one."""
        if game.state.finished_turns:
            results.record(self.folder, game.id, game.state)
        with suppress(Unusable):
            if GAME not in self._hands_off:
                saved = versioned.read(self.folder / GAME, SavedGame)
                if saved and saved.id == game.id:
                    (self.folder / GAME).unlink()

    def _claim_folder(self) -> BinaryIO | None:
        try:
            lock = take_lock(self.folder)
        except AlreadyRunning:
            self._hands_off = {PREFERENCES, GAME, SEEN}
            self.notices.append(Notice(Trouble.SECOND_COPY, self.folder))
        except OSError as error:
            self._cannot_write(error)
        else:
            with suppress(OSError):
                for draft in self.folder.glob(".*.draft"):
                    draft.unlink()
            return lock
        return None

    def _read(self, name: str, kind: type[T], sound: Callable[[T], bool]) -> T | None:
        try:
            return versioned.read(self.folder / name, kind, sound)
        except Unusable as error:
            self._set_aside(name, error.trouble)
            return None

    def _read_preferences(self) -> Preferences:
        content = None
        try:
            content = versioned.read_bytes(self.folder / PREFERENCES)
            stored = {} if content is None else versioned.decode(content, Preferences)
        except Unusable as error:
            self._set_aside(PREFERENCES, error.trouble)
            readable = content if content and error.trouble is Trouble.DAMAGED else b""
            salvaged = good_values(Preferences(), whole_lines(readable), [])
            self._write(PREFERENCES, salvaged)
            return salvaged
        bad: list[str] = []
        preferences = good_values(Preferences(), stored, bad)
        if bad:
            path = self.folder / PREFERENCES
            self.notices.append(Notice(Trouble.BAD_VALUES, path, ", ".join(bad)))
            self._write(PREFERENCES, preferences)
        return preferences

    def _set_aside(self, name: str, trouble: Trouble) -> None:
        if self._told_unwritable and not os.path.lexists(self.folder / name):
            # The folder cannot even be looked into, which has been said and is no damage.
            self._hands_off.add(name)
        if name not in self._hands_off:
            notice = versioned.set_aside(self.folder / name, trouble)
            self.notices.append(notice)
            if not notice.detail:
                self._hands_off.add(name)

    def _write(self, name: str, content: object) -> None:
        if name not in self._hands_off:
            path = self.folder / name
            self._writer.submit(name, lambda: write_atomically(path, versioned.encode(content)))

    def _cannot_write(self, error: OSError) -> None:
        if not self._told_unwritable:
            self._told_unwritable = True
            full = error.errno in (errno.ENOSPC, errno.EDQUOT)
            self.notices.append(
                Notice(Trouble.DISK_FULL if full else Trouble.UNWRITABLE, self.folder)
            )
