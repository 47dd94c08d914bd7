import pygame
import pytest

import main


@pytest.fixture
def czolko(capsys, monkeypatch):
    """Runs a command, checks its status, and gives what it printed. A window is closed at once."""

    def run(*words, status=0):
        capsys.readouterr()
        with monkeypatch.context() as patch:
            patch.setattr(pygame.event, "get", lambda *_, **__: [pygame.event.Event(pygame.QUIT)])
            try:
                ended = main.main([str(word) for word in words])
            except SystemExit as exit_:
                ended = exit_.code
        printed = capsys.readouterr()
        assert ended == status, printed.err
        return printed

    return run
