"""Reading and writing a deck's file, with the disk's failures turned into refusals."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.decks.errors import DeckError, DeckProblem
from game.decks.limits import MAX_BYTES
from game.storage.busy import patiently

# A read sets aside all that it is asked for, however small the file is.
_CHUNK = 256 * 1024


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    with reading(path):
        if path.is_dir():
            raise DeckError(DeckProblem.FOLDER, str(path))
        with patiently(lambda: path.open("rb")) as file:
            content = bytearray()
            while chunk := patiently(lambda: file.read(_CHUNK)):
                content += chunk
                if len(content) > limit:
                    raise DeckError(DeckProblem.TOO_BIG)
    return bytes(content)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise DeckError(DeckProblem.NO_SUCH_FILE, str(path)) from error
    except (OSError, ValueError) as error:
        raise DeckError(DeckProblem.UNREADABLE, str(path), _cause(error)) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise DeckError(DeckProblem.UNWRITABLE, str(path), _cause(error)) from error


def _cause(error: OSError | ValueError) -> str:
    """A ValueError comes from a path that the system cannot spell."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
