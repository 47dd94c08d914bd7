"""The log that an unexpected error leaves behind."""

import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from game import __version__

LOG = "error.log"


def write_crash_log(folder: Path, error: BaseException) -> Path | None:
    """Falls back to the system's folder for temporary files. None if neither can be written."""
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Czółko {__version__}, {platform.platform()}\n"
    for fall_back in (False, True):
        try:
            # On a full disk, even asking for the temporary folder fails.
            path = Path(tempfile.gettempdir(), "czolko-error.log") if fall_back else folder / LOG
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.writelines([heading, *traceback.format_exception(error), "\n"])
        except OSError:
            continue
        return path
    return None
