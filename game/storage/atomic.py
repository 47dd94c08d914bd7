"""Writing a file so that it is always whole: the old one or the new one."""

import os
import threading
from contextlib import suppress
from pathlib import Path

from game.storage.busy import Busy, patiently


def write_atomically(path: Path, content: bytes) -> None:
    """Raises OSError, and then leaves the file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A draft of its own for each writer, so that two copies of the game never share one.
    draft = path.with_name(f".{os.getpid()}-{threading.get_ident()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _put_in_place(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def _put_in_place(draft: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either file open."""
    try:
        patiently(lambda: draft.replace(path))
    except PermissionError as error:
        raise Busy(path) from error
