"""The one folder that holds all of the user's files."""

import os
from pathlib import Path

import platformdirs


def user_folder() -> Path:
    """Not created here: a folder that cannot be made must not stop the game."""
    if chosen := os.environ.get("CZOLKO_HOME"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("czolko", appauthor=False)
