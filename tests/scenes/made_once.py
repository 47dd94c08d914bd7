"""Every room is a new start of the program, which decodes the same music and renders the same
pictures and lines. That would take a third of the tests' time, so later rooms get copies.
"""

from functools import cache

import pygame
from pygame.mixer import Sound

from scenes.stage.drawing import lettering, pictures

_MOST_PIXELS = 100_000_000


class _Remembered:
    def __init__(self, render):
        self._render, self._kept, self._pixels = render, {}, 0

    def __call__(self, *arguments):
        if (surface := self._kept.get(arguments)) is None:
            if self._pixels > _MOST_PIXELS:
                self._kept, self._pixels = {}, 0
            self._kept[arguments] = surface = self._render(*arguments)
            self._pixels += surface.get_width() * surface.get_height()
        return surface.copy()


_svg, _line = _Remembered(pictures._render), _Remembered(lettering.render)


@cache
def _samples(path, _mixer_format):
    return Sound(path).get_raw()


def _sound(path):
    return Sound(buffer=_samples(path, pygame.mixer.get_init()))


def hand_out_copies(monkeypatch):
    monkeypatch.setattr(pictures, "_render", _svg)
    monkeypatch.setattr(lettering, "render", _line)
    monkeypatch.setattr(pygame.mixer, "Sound", _sound)
