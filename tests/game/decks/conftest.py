import pytest

from game.decks.errors import DeckError
from game.decks.importing import Choices, parse_roles, read_file
from game.decks.shelf import Shelf


@pytest.fixture
def shelf(home):
    return Shelf(home / "decks")


@pytest.fixture
def read(tmp_path):
    """Reads bytes or a text as a file whose name tells nothing."""

    def read(content, columns=None, progress=None, suffix="", **choices):
        path = tmp_path / f"list{suffix}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(path, Choices(columns and parse_roles(columns), **choices), progress)

    return read


@pytest.fixture
def refusal():
    """The error with which a call refuses."""

    def refusal(call, *arguments, **options):
        with pytest.raises(DeckError) as caught:
            call(*arguments, **options)
        return caught.value

    return refusal
