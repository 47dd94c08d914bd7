"""A text for each deck, worked out on another thread: a large deck takes seconds to read."""

import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future

WAITING = "…"
# A frame gives up the interpreter at each call to SDL or the disk. By default it would wait 5 ms
# each time to get it back from a busy thread.
_SWITCH_SECONDS = 0.0002


class DeckCounts:
    """`count` runs on the other thread, one deck at a time, so it must not touch the screen."""

    def __init__(self, count: Callable[[str], str]) -> None:
        self._count = count
        self._texts: dict[str, Future[str]] = {}
        self._awaited: set[Future[str]] = set()
        self._queue: deque[tuple[str, Future[str]]] = deque()
        self._lock = threading.Lock()
        self._working = False

    def text(self, deck: str) -> str:
        """WAITING until it is ready. Raises whatever `count` raised."""
        if deck not in self._texts:
            self._start(deck)
        outcome = self._texts[deck]
        if outcome.done():
            return outcome.result()
        self._awaited.add(outcome)
        return WAITING

    @property
    def pending(self) -> bool:
        """Whether the screen should be drawn again soon.

        It is true once more after the last text is ready, or that one might never be drawn.
        """
        awaited = self._awaited
        self._awaited = {outcome for outcome in awaited if not outcome.done()}
        return bool(awaited)

    def forget(self) -> None:
        """The decks may have changed. Those that wait for their turn are dropped."""
        for outcome in self._texts.values():
            outcome.cancel()
        self._texts = {}

    def wait(self) -> None:
        """Until every text that was asked for is ready."""
        for outcome in self._texts.values():
            outcome.exception()

    def _start(self, deck: str) -> None:
        self._texts[deck] = Future()
        with self._lock:
            self._queue.append((deck, self._texts[deck]))
            idle, self._working = not self._working, True
        if idle:
            sys.setswitchinterval(_SWITCH_SECONDS)
            # A daemon, so that closing the game never waits for it.
            threading.Thread(target=self._work, name="deck counts", daemon=True).start()

    def _work(self) -> None:
        while job := self._next():
            deck, outcome = job
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(self._count(deck))
                except Exception as error:  # noqa: BLE001 - `text` raises it again
                    outcome.set_exception(error)

    def _next(self) -> tuple[str, Future[str]] | None:
        with self._lock:
            self._working = bool(self._queue)
            return self._queue.popleft() if self._queue else None
