"""The spotlight and rays behind every screen."""

import math

import pygame
from pygame import Surface

from scenes.stage.drawing.motion import ease_both
from scenes.stage.drawing.theme import Colour, Theme, mix

_RAYS = 14
_HOLE = (255, 0, 255)


def backdrop(size: tuple[int, int], theme: Theme) -> Surface:
    whole, rays = (_spotlight(size, middle, theme.edge) for middle in (theme.glow, theme.ray))
    x, y, reach = size[0] / 2, size[1] * 0.45, sum(size)
    for ray in range(_RAYS):
        angles = [(ray + side + 0.25) * math.tau / _RAYS for side in (0, 0.5)]
        ends = [(x + reach * math.cos(angle), y + reach * math.sin(angle)) for angle in angles]
        pygame.draw.polygon(rays, _HOLE, [(x, y), *ends])
    rays.set_colorkey(_HOLE)
    whole.blit(rays, (0, 0))
    return whole


def _spotlight(size: tuple[int, int], middle: Colour, edge: Colour) -> Surface:
    small = Surface((32, 18), depth=32)
    for x in range(32):
        for y in range(18):
            distance = min(1.0, math.hypot((x - 15.5) / 21, (y - 7.7) / 14))
            small.set_at((x, y), mix(middle, edge, ease_both(distance)))
    # Smoothing all the way up would take three times as long, and look the same.
    return pygame.transform.scale(pygame.transform.smoothscale(small, (480, 270)), size)
