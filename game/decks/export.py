"""Writing a deck to a file that the user names, or to one that they will find."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from game.decks.errors import DeckError, DeckProblem
from game.decks.files import read_bytes, writing
from game.decks.stored import from_csv, to_csv
from game.rules.cards import Card
from game.storage.atomic import write_atomically

# Programs would refuse to open a CSV file under these.
_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".json")
# What some system forbids in a file's name, and a dot that would hide the file.
_UNSAFE = re.compile(r'[/\\:*?"<>|]|^\.')
_DEVICE = re.compile(r"(con|prn|aux|nul|com.|lpt.) *(\.|$)", re.IGNORECASE)


def export(cards: Sequence[Card], path: Path) -> bool:
    """Returns whether it replaced an earlier export. Any other file is left alone."""
    if path.suffix.lower() in _OTHER_FORMATS:
        raise DeckError(DeckProblem.NOT_A_CSV_NAME, path.suffix)
    with writing(path):
        if path.is_dir():
            raise DeckError(DeckProblem.FOLDER, str(path))
        # A missing folder is more likely a slip than a wish.
        path.parent.stat()
        exists = path.exists()
        if exists and not (path.is_file() and _may_replace(path, cards)):
            raise DeckError(DeckProblem.FILE_IN_THE_WAY, str(path))
        write_atomically(path.resolve() if exists else path, to_csv(cards))
    return exists


def export_to_documents(cards: Sequence[Card], name: str) -> Path:
    """To a new file named after the deck: in Documents, else in Downloads, else at home."""
    folders = [platformdirs.user_documents_path(), platformdirs.user_downloads_path()]
    stem = "_" * bool(_DEVICE.match(name)) + _UNSAFE.sub("_", name)
    content = to_csv(cards)
    for folder in folders:
        # It may be missing, or closed to programs that the system does not know.
        with suppress(DeckError):
            return _write_new(folder, stem, content)
    return _write_new(Path(os.path.expanduser("~")), stem, content)  # noqa: PTH111 - never raises


def _write_new(folder: Path, stem: str, content: bytes) -> Path:
    with writing(folder):
        for number in count(1):
            path = folder / (f"{stem} ({number}).csv" if number > 1 else f"{stem}.csv")
            if not os.path.lexists(path):
                # In one step, as another program may want the same name.
                with suppress(FileExistsError):
                    path.touch(exist_ok=False)
                    break
        try:
            write_atomically(path, content)
        except OSError:
            path.unlink()
            raise
    return path


def _may_replace(path: Path, cards: Sequence[Card]) -> bool:
    """An earlier export has our form, and most of its phrases are still in the deck."""
    try:
        content = read_bytes(path)
    except DeckError:
        return False
    earlier = from_csv(content)
    if earlier is None:
        return not content
    keys = {card.key for card in cards}
    return 2 * sum(card.key in keys for card in earlier) >= len(earlier)
