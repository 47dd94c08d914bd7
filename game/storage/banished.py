"""The cards that the host never wants to see again."""

from collections.abc import Set

from game.rules.cards import fold, tidy
from game.storage import versioned
from game.storage.disk import Disk
from game.storage.records import BanishedFile

BANISHED = "banished.json"


class BanishedCards:
    """A phrase is banished from every deck that has it."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._phrases: dict[str, str] = {}  # by their cards' keys
        self._brought_back: set[str] = set()  # in this run, to lay over a file that is read late
        disk.read(BANISHED, self._take)

    def keys(self) -> Set[str]:
        return self._phrases.keys()

    def phrases(self) -> list[str]:
        """The latest first."""
        return list(reversed(self._phrases.values()))

    def banish(self, phrase: str) -> None:
        self._phrases[fold(phrase)] = phrase
        self._write()

    def bring_back(self, *phrases: str) -> None:
        for key in map(fold, phrases):
            self._phrases.pop(key, None)
            self._brought_back.add(key)
        self._write()

    def _write(self) -> None:
        record = BanishedFile(tuple(self._phrases.values()))
        self._disk.write(BANISHED, lambda: record)

    def _take(self, content: bytes | None) -> None:
        since, stored = self._phrases, tuple[str, ...]()
        with self._disk.set_aside_if_unusable(BANISHED):
            if content is not None:
                stored = versioned.parse(content, BanishedFile).phrases
        kept = (each for each in map(tidy, stored) if each and fold(each) not in self._brought_back)
        self._phrases = {fold(phrase): phrase for phrase in kept} | since
        if since or self._brought_back:
            self._write()
