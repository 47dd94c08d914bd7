"""Reading or writing a deck on another thread, so that the window stays alive."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Generic, TypeVar

from game.decks.importing.log import Progress

Outcome = TypeVar("Outcome")


class Background(Generic[Outcome]):
    def __init__(self, work: Callable[[Progress], Outcome]) -> None:
        self.share = 0.0
        self._cancelled = False
        self._outcome: Future[Outcome] = Future()
        threading.Thread(target=self._work, args=(work,), name="deck", daemon=True).start()

    @property
    def done(self) -> bool:
        return self._outcome.done()

    def wait(self) -> None:
        self._outcome.exception()

    def result(self) -> Outcome:
        """Raises whatever the work raised."""
        return self._outcome.result()

    def cancel(self) -> None:
        self._cancelled = True

    def _work(self, work: Callable[[Progress], Outcome]) -> None:
        try:
            self._outcome.set_result(work(self._reach))
        except Exception as error:  # noqa: BLE001 - `result` raises it again
            self._outcome.set_exception(error)

    def _reach(self, share: float) -> None:
        if self._cancelled:
            raise CancelledError
        self.share = share
