"""Sound. With no audio device the game plays silently, and keeps looking for one."""

import math
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import pygame

from game.resources import ASSETS
from game.storage.preferences import FULL_VOLUME, Preferences

_SOUNDS = ASSETS / "sounds"
_BUFFER = 512
_RETRY_SECONDS = 3.0


class Speaker:
    def __init__(self, preferences: Preferences) -> None:
        self.on_play: list[Callable[[str], None]] = []
        self.connected = False
        self.music = False
        self._preferences = preferences
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._tried = -math.inf
        self._devices_changed = False

    @property
    def audible(self) -> bool:
        return self.connected and self._level(self._preferences.volume) > 0

    def connect(self, now: float) -> None:
        self._tried, self._devices_changed = now, False
        self._sounds.clear()
        try:
            with without_chatter():
                pygame.mixer.quit()
                pygame.mixer.init(44100, -16, 2, _BUFFER)
            pygame.mixer.set_num_channels(16)
            self._sounds = {wav.stem: pygame.mixer.Sound(wav) for wav in _SOUNDS.glob("*.wav")}
            pygame.mixer.music.load(_SOUNDS / "loop.ogg")
        except pygame.error:
            self.connected = False
            return
        self.connected = True
        self._start_music()

    def devices_changed(self, now: float) -> None:
        # Opening the mixer announces every device again.
        self._devices_changed |= now - self._tried > 1

    def keep_connected(self, now: float, busy: bool) -> None:
        """Reopening may stall and cuts sounds short, so it waits for a card or a secret to end."""
        if self.connected:
            due = self._devices_changed and not busy and not pygame.mixer.get_busy()
        else:
            due = self._devices_changed or (not busy and now - self._tried >= _RETRY_SECONDS)
        if due:
            self.connect(now)

    def follow(self, preferences: Preferences) -> None:
        self._preferences = preferences
        if self.connected:
            pygame.mixer.music.set_volume(self._level(preferences.music_volume))
            for sound in self._sounds.values():
                sound.set_volume(self._level(preferences.volume))

    def play(self, name: str) -> None:
        for listener in self.on_play:
            listener(name)
        if self.connected:
            pygame.mixer.find_channel(True).play(self._sounds[name])

    def want_music(self, wanted: bool) -> None:
        if wanted != self.music:
            self.music = wanted
            if self.connected:
                (pygame.mixer.music.unpause if wanted else pygame.mixer.music.pause)()

    def _start_music(self) -> None:
        self.follow(self._preferences)
        pygame.mixer.music.play(-1)
        if not self.music:
            pygame.mixer.music.pause()

    def _level(self, volume: int) -> float:
        # The ear hears ratios: even steps in amplitude would crowd at the loud end.
        return 0.0 if self._preferences.muted else math.pow(volume / FULL_VOLUME, 1.6)


@contextmanager
def without_chatter() -> Iterator[None]:
    """ALSA prints eight lines for each failed try."""
    kept = None
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        kept = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        if kept is not None:
            os.dup2(kept, 2)
            os.close(kept)
