"""How often one sender may do something."""

from collections import OrderedDict
from collections.abc import Callable

_MOST_SENDERS = 1024


class Throttle:
    """Each sender starts with `burst` goes, and gains `rate` a second."""

    def __init__(self, rate: float, burst: int, clock: Callable[[], float]) -> None:
        self._rate, self._burst, self._clock = rate, burst, clock
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def has_room(self, sender: str) -> bool:
        return self._goes(sender) >= 1

    def take(self, sender: str) -> bool:
        goes = self._goes(sender)
        if goes < 1:
            return False
        self._left[sender] = (goes - 1, self._clock())
        self._left.move_to_end(sender)
        if len(self._left) > _MOST_SENDERS:
            self._left.popitem(last=False)
        return True

    def _goes(self, sender: str) -> float:
        now = self._clock()
        goes, since = self._left.get(sender, (self._burst, now))
        return min(self._burst, goes + (now - since) * self._rate)
