"""Reading a deck on another thread, so that the window stays alive."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future

from game.decks.importing import Reading
from game.decks.importing.log import Progress


class BackgroundRead:
    def __init__(self, read: Callable[[Progress], Reading]) -> None:
        self.share = 0.0
        self._cancelled = False
        self._outcome: Future[Reading] = Future()
        threading.Thread(target=self._work, args=(read,), name="import", daemon=True).start()

    @property
    def done(self) -> bool:
        return self._outcome.done()

    def wait(self) -> None:
        self._outcome.exception()

    def result(self) -> Reading:
        """Raises whatever the reading raised."""
        return self._outcome.result()

    def cancel(self) -> None:
        self._cancelled = True

    def _work(self, read: Callable[[Progress], Reading]) -> None:
        try:
            self._outcome.set_result(read(self._reach))
        except Exception as error:  # noqa: BLE001 - `result` raises it again
            self._outcome.set_exception(error)

    def _reach(self, share: float) -> None:
        if self._cancelled:
            raise CancelledError
        self.share = share
