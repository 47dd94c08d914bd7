"""Fitting text to a box. It is decided on the grid, so lines break alike on every display."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.font import Font

from game.decks.font import is_plain, missing_letters
from game.resources import FONTS
from game.rules.cards import tidy
from scenes.stage.drawing.signs import emoji_font, signs
from scenes.stage.drawing.theme import Colour

SMALLEST = 32
# At its least size a line is narrowed, down to this share, before anything is cut off.
_NARROWEST = 0.55
_MEASURE = 128
_LONGEST = 600
# At this share of the letters' size an emoji stays clear of the lines above and below.
_EMOJI_SIZE = 0.86
# An emoji's middle above the baseline, in ems: half the height of a capital.
_EMOJI_MIDDLE = 0.35


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: int
    width: float
    narrowed: float = 1.0
    cut: bool = False


# Few, as each keeps its glyphs, and huge ones take megabytes.
@lru_cache(maxsize=12)
def font(pixels: int, heavy: bool) -> Font:
    return Font(FONTS / ("Nunito-Black.ttf" if heavy else "Nunito-Bold.ttf"), max(pixels, 4))


@lru_cache(maxsize=512)
def ascent(pixels: int, heavy: bool) -> int:
    return font(pixels, heavy).get_ascent()


def _runs(text: str) -> list[tuple[str, bool]]:
    """Stretches of letters and single emoji, each with whether it is an emoji."""
    if is_plain(text):
        return [(text, False)]
    runs = []
    for emoji, run in groupby(signs(text), lambda sign: bool(sign.emoji)):
        if emoji:
            runs += [(sign.emoji, True) for sign in run]
        else:
            runs.append(("".join(sign.letters for sign in run), False))
    return runs


def _face(pixels: int, heavy: bool, emoji: bool) -> Font:
    return emoji_font(round(pixels * _EMOJI_SIZE)) if emoji else font(pixels, heavy)


@lru_cache(maxsize=2048)
def _ems(text: str, heavy: bool) -> float:
    widths = (_face(_MEASURE, heavy, emoji).size(run)[0] for run, emoji in _runs(text))
    return sum(widths) / _MEASURE


def drawable(text: str) -> str:
    """pygame raises on some characters, and shows others as nothing."""
    text = tidy(text[:_LONGEST])
    for letter in missing_letters(text):
        text = text.replace(letter, "?")
    return text


@lru_cache(maxsize=512)
def width(text: str, size: float, heavy: bool = True) -> float:
    return _ems(drawable(text), heavy) * size


def _wrap(words: list[str], ems: float, heavy: bool) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if _ems(f"{lines[-1]} {word}", heavy) <= ems:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _widest(lines: list[str], heavy: bool) -> float:
    return max(_ems(line, heavy) for line in lines)


def _evened(words: list[str], lines: list[str], heavy: bool) -> list[str]:
    """As many lines, without a stray word on the last."""
    while len(lines) > 1:
        tighter = _wrap(words, _widest(lines, heavy) - 0.01, heavy)
        if len(tighter) > len(lines) or _widest(tighter, heavy) >= _widest(lines, heavy):
            break
        lines = tighter
    return lines


def _chopped(text: str, ems: float, most_lines: int, heavy: bool) -> tuple[list[str], bool]:
    lines = [""]
    for letter, _emoji in signs(text):
        if lines[-1] and _ems(f"{lines[-1]}{letter}…", heavy) > ems:
            if len(lines) == most_lines:
                return [*lines[:-1], lines[-1].rstrip() + "…"], True
            lines.append("")
        lines[-1] += letter
    return lines, False


@lru_cache(maxsize=512)
def fit(text: str, w: float, h: float, most: int, least: int, leading: float, heavy: bool) -> Fit:
    """As large as fits, broken between words; then narrowed; and only then cut."""
    text = drawable(text)
    words = text.split(" ")
    # Few sizes, as each one opens the font again.
    sizes = [size for size in range(most, least, -1) if size % (4 if size < 96 else 8) == 0]
    tries = [(size, 1.0) for size in (most, *sizes, least)]
    tries += [(least, share / 100) for share in range(95, int(_NARROWEST * 100) - 1, -5)]
    for size, narrowed in tries:
        most_lines = max(1, int(h / (size * leading)))
        if size > least and size > h:
            continue
        lines = _wrap(words, w / size / narrowed, heavy)
        if len(lines) <= most_lines and _widest(lines, heavy) * size * narrowed <= w:
            lines = _evened(words, lines, heavy)
            wide = _widest(lines, heavy) * size
            return Fit(tuple(lines), size, min(wide, w), min(1.0, w / wide) if wide else 1.0)
    lines, cut = _chopped(text, w / least / _NARROWEST, most_lines, heavy)
    wide = _widest(lines, heavy) * least
    return Fit(tuple(lines), least, min(wide, w), min(1.0, w / wide) if wide else 1.0, cut)


def render(line: str, pixels: int, heavy: bool, colour: Colour, wide: int) -> Surface:
    """No wider than asked: hinting makes small text a little wider than it measured."""
    drawn = []
    for run, emoji in _runs(line):
        face = _face(pixels, heavy, emoji)
        if face.size(run)[0]:
            picture = face.render(run, True, colour)
            middle = ascent(pixels, heavy) - _EMOJI_MIDDLE * pixels
            drawn.append((picture, round(middle - picture.get_height() / 2) if emoji else 0))
    surface = _side_by_side(drawn)
    if surface.get_width() > wide:
        return pygame.transform.smoothscale(surface, (max(wide, 1), surface.get_height()))
    return surface


def _side_by_side(drawn: list[tuple[Surface, int]]) -> Surface:
    """Each picture comes with its distance from the top."""
    if len(drawn) == 1 and not drawn[0][1]:
        return drawn[0][0]
    wide = sum(picture.get_width() for picture, _top in drawn)
    high = max((top + picture.get_height() for picture, top in drawn), default=1)
    surface, left = Surface((max(wide, 1), high), pygame.SRCALPHA), 0
    for picture, top in drawn:
        # Copied, as blending with the empty ground would darken the edges.
        surface.blit(picture, (left, top), special_flags=pygame.BLEND_RGBA_MAX)
        left += picture.get_width()
    return surface
