"""The user's files while the game runs: read once, kept in memory, written in the background."""

import errno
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
from game.storage.busy import Busy, patiently
from game.storage.crash_log import write_crash_log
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
    """Never raises over a file: trouble becomes a notice, and the game plays on from memory.

    A file that is busy at the start is not written until it has been read. The writer keeps trying
    to read it, and `catch_up` then joins what it held with what has happened since.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[Notice] = deque()
        self.preferences = Preferences()
        self.unfinished: SavedGame | None = None
        self._seen: dict[str, None] = {}
        self._told: set[object] = set()
        self._second_copy = False
        # What this run has changed, to lay over a file that is read late.
        self._preferred: dict[str, Any] = {}
        self._forgot_seen = False
        self._last_saved: SavedGame | None = None
        self._unread: set[str] = set()
        self._read_late: deque[tuple[str, bytes | None]] = deque()
        self._writer = Writer(self._cannot_write)
        self._lock = self._claim_folder()
        for name in (PREFERENCES, SEEN) if self._second_copy else (PREFERENCES, SEEN, GAME):
            try:
                self._take(name, versioned.read_bytes(folder / name))
            except Unusable:
                self._read_later(name)

    def catch_up(self) -> bool:
        """Takes in the files that were busy. True if there were any."""
        any_read = bool(self._read_late)
        while self._read_late:
            name, content = self._read_late.popleft()
            self._unread.discard(name)
            self._take(name, content)
        return any_read

    def prefer(self, **changes: Any) -> None:
        self._preferred |= changes
        self.preferences = replace(self.preferences, **changes)
        self._write(PREFERENCES, self.preferences)

    def save_game(self, game: SavedGame) -> None:
        over = game.state.phase is Phase.WINNER
        self._last_saved, self.unfinished = game, None if over else game
        self._write(GAME, game)
        if over:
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
        self._forgot_seen = True
        self._write(SEEN, Seen(()))

    def flush(self) -> None:
        self._writer.flush()
        if self.catch_up():
            self._writer.flush()

    def close(self) -> None:
        if self._unread:
            self.flush()
        self._writer.close()
        if self._lock:
            self._lock.close()

    def _finish(self, game: SavedGame) -> None:
        """The saved game goes only once its result is safe, and only if it is still this one."""
        if game.state.finished_turns:
            results.record(self.folder, game.id, game.state)
        if self._may_write(GAME):
            path = self.folder / GAME
            with suppress(Unusable):
                saved = versioned.read(path, SavedGame)
                if saved and saved.id == game.id:
                    # If it stays, the next start finds it finished and clears it away.
                    with suppress(PermissionError):
                        patiently(path.unlink)

    def _claim_folder(self) -> BinaryIO | None:
        try:
            lock = take_lock(self.folder)
        except AlreadyRunning:
            self._second_copy = True
            self.notices.append(Notice(Trouble.SECOND_COPY, self.folder))
        except OSError as error:
            self._cannot_write(error)
        else:
            with suppress(OSError):
                for draft in self.folder.glob(".*.draft"):
                    draft.unlink()
            return lock
        return None

    def _take(self, name: str, content: bytes | None) -> None:
        {PREFERENCES: self._take_preferences, SEEN: self._take_seen, GAME: self._take_game}[name](
            content
        )

    def _take_preferences(self, content: bytes | None) -> None:
        bad: list[str] = []
        mended = False
        try:
            stored = {} if content is None else versioned.decode(content, Preferences)
            read = good_values(Preferences(), stored, bad)
        except Unusable as error:
            self._set_aside(PREFERENCES, error.trouble)
            readable = content if content and error.trouble is Trouble.DAMAGED else b""
            read, mended = good_values(Preferences(), whole_lines(readable), []), True
        if bad:
            path = self.folder / PREFERENCES
            self.notices.append(Notice(Trouble.BAD_VALUES, path, ", ".join(bad)))
        self.preferences = replace(read, **self._preferred)
        if bad or mended or self._preferred:
            self._write(PREFERENCES, self.preferences)

    def _take_seen(self, content: bytes | None) -> None:
        stored, since = self._parse(SEEN, content, Seen, lambda _seen: True), self._seen
        earlier = stored.phrases if stored and not self._forgot_seen else ()
        self._seen = dict.fromkeys(key for key in earlier if key not in since) | since
        if since or self._forgot_seen:
            self._write(SEEN, Seen(tuple(self._seen)))

    def _take_game(self, content: bytes | None) -> None:
        stored = self._parse(GAME, content, SavedGame, lambda game: is_sound(game.state))
        since = self._last_saved
        if stored and stored.state.phase is Phase.WINNER:
            self.save_game(stored)
        elif stored and content and since:
            # Nobody was asked whether the new game may take its place.
            path = self.folder / GAME
            self._writer.submit(
                stored.id, lambda: write_atomically(versioned.free_place(path, "earlier"), content)
            )
        else:
            self.unfinished = stored
        if since:
            self.save_game(since)

    def _parse(
        self, name: str, content: bytes | None, kind: type[T], sound: Callable[[T], bool]
    ) -> T | None:
        try:
            return None if content is None else versioned.parse(content, kind, sound)
        except Unusable as error:
            self._set_aside(name, error.trouble)
            return None

    def _read_later(self, name: str) -> None:
        path = self.folder / name
        # A folder that cannot even be looked into has had its notice.
        if Trouble.UNWRITABLE not in self._told:
            self._tell_once(path, Notice(Trouble.BUSY, path))
        self._keep_trying(name, lambda: versioned.read_at_once(path))

    def _set_aside(self, name: str, trouble: Trouble) -> None:
        if self._second_copy:
            return
        path = self.folder / name
        notice = versioned.set_aside(path, trouble)
        self._tell_once((path, trouble), notice)
        if not notice.detail:
            self._told.add(path)
            self._keep_trying(name, lambda: _cleared(path, trouble))

    def _keep_trying(self, name: str, read: Callable[[], bytes | None]) -> None:
        def job() -> None:
            try:
                self._read_late.append((name, read()))
            except OSError as error:
                raise Busy(self.folder / name) from error

        self._unread.add(name)
        self._writer.submit(name, job)

    def _may_write(self, name: str) -> bool:
        return not self._second_copy and name not in self._unread

    def _write(self, name: str, content: object) -> None:
        if self._may_write(name):
            path = self.folder / name
            self._writer.submit(name, lambda: write_atomically(path, versioned.encode(content)))

    def _cannot_write(self, error: Exception) -> None:
        if isinstance(error, Busy):
            if Trouble.UNWRITABLE not in self._told:
                self._tell_once(Path(error.filename), Notice(Trouble.BUSY, Path(error.filename)))
        elif isinstance(error, OSError):
            full = error.errno in (errno.ENOSPC, errno.EDQUOT)
            notice = Notice(Trouble.DISK_FULL if full else Trouble.UNWRITABLE, self.folder)
            self._tell_once(Trouble.UNWRITABLE, notice)
        elif Trouble.UNEXPECTED not in self._told:
            log = write_crash_log(self.folder, error) or self.folder
            self._tell_once(Trouble.UNEXPECTED, Notice(Trouble.UNEXPECTED, log))

    def _tell_once(self, about: object, notice: Notice) -> None:
        if about not in self._told:
            self._told.add(about)
            self.notices.append(notice)


def _cleared(path: Path, trouble: Trouble) -> None:
    with suppress(FileNotFoundError):
        versioned.move_aside(path, trouble)
