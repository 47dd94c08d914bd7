"""Writing a deck to a file that the user names."""

from collections.abc import Sequence
from pathlib import Path

from game.decks.errors import DeckError, DeckProblem
from game.decks.files import read_bytes, writing
from game.decks.stored import from_csv, to_csv
from game.rules.cards import Card
from game.storage.atomic import write_atomically

# Programs would refuse to open a CSV file under these.
_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".json")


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
