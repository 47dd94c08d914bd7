"""The one folder that holds all of the user's files."""

import os
from pathlib import Path

import platformdirs


def user_folder() -> Path:
    """Not created here: a folder that cannot be made must not stop the game."""
    if chosen := os.environ.get("CZOLKO_HOME"):
        # Unlike Path's own, this one does not raise over a ~name that is nobody's.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    return platformdirs.user_data_path("czolko", appauthor=False)
