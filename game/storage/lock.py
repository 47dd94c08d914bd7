"""Tells the first running copy of the game from a second. A kill releases the lock too."""

import errno
import sys
from pathlib import Path
from typing import BinaryIO

from game.storage.busy import patiently


class AlreadyRunning(Exception):
    pass


def take_lock(folder: Path) -> BinaryIO:
    """Held until the file is closed. Raises OSError if the folder cannot be written."""
    folder.mkdir(parents=True, exist_ok=True)
    file = patiently(lambda: (folder / "running.lock").open("ab"))
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Anything else is a drive without locks, where saving is still better than not.
        if error.errno in (errno.EACCES, errno.EAGAIN):
            file.close()
            raise AlreadyRunning from error
    return file
