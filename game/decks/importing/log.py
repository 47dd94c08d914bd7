"""What a reading has to tell: its notes, and how far it has come."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.decks.notes import DeckNote, Flaw, Guess, Skipped

Progress = Callable[[float], None]
Item = TypeVar("Item")

# Items between two reports: often enough for a smooth bar and a quick cancel.
_STRIDE = 2000
# The share of the bar that is full once the file has become a table.
TABLE_READ = 0.6


class Log:
    def __init__(self, progress: Progress | None = None) -> None:
        self.notes: list[DeckNote] = []
        self._progress = progress
        self._done, self._steps = 0.0, 0

    def note(
        self,
        kind: Guess | Skipped | Flaw,
        line: int = 0,
        text: str = "",
        detail: str = "",
        number: int = 0,
    ) -> None:
        self.notes.append(DeckNote(kind, line, text, detail, number))

    def reach(self, done: float) -> None:
        self._done = max(self._done, min(done, 1.0))
        if self._progress:
            self._progress(self._done)

    def step(self, done: float) -> None:
        """As `reach`, for a loop over items of any number."""
        if self._steps % _STRIDE == 0:
            self.reach(done)
        self._steps += 1

    def through(self, items: Sequence[Item], until: float) -> Iterator[Item]:
        """The items, while the bar moves on to `until`."""
        start = self._done
        for first in range(0, len(items), _STRIDE):
            self.reach(start + (until - start) * first / len(items))
            yield from items[first : first + _STRIDE]

    def follow(self, text: str, until: float) -> Callable[[int], int]:
        """Tells the line of the furthest place that it is given, while the bar moves on."""
        line, counted = 1, 0

        def line_at(place: int) -> int:
            nonlocal line, counted
            if place > counted:
                self.step(until * place / len(text))
                line, counted = line + text.count("\n", counted, place), place
            return line

        return line_at
