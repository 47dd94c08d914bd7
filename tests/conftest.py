import os

import pytest

from game.i18n import set_language

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's own files or language."""
    monkeypatch.setenv("CZOLKO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    set_language("en")
    return tmp_path / "home"
