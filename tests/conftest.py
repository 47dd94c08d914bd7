import os

import pytest

from game.i18n import set_language
from game.storage.busy import RETRY_PAUSES

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's own files or language."""
    monkeypatch.setenv("CZOLKO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    set_language("en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_waiting_for_busy_files(monkeypatch):
    monkeypatch.setattr("game.storage.busy.RETRY_PAUSES", (0,) * len(RETRY_PAUSES))
