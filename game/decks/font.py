"""Which characters the game's fonts can draw, known without loading them."""

import re
from functools import cache

from game.i18n import _
from game.resources import FONTS
from game.rules.cards import tidy


def missing_letters(text: str) -> str:
    """
    >>> missing_letters("Żółw ★ 龟 ★ 🐢")
    '★龟'
    """
    if is_plain(text):
        return ""
    beyond = dict.fromkeys(_uncovered("coverage.txt").findall(text))
    return "".join(letter for letter in beyond if not is_emoji(letter))


def cannot_draw(text: str) -> str:
    """What to tell whoever gave this text; empty if all of it can be drawn.

    It quotes nothing: the text may be a secret, and the screen could not show those letters.
    """
    if not missing_letters(tidy(text)):
        return ""
    return _(
        "Some characters cannot be shown, and will look like “?”. "
        "The game has Latin and Cyrillic letters, and emoji."
    )


def is_plain(text: str) -> bool:
    """Whether the font of the letters draws all of it."""
    return (text.isascii() and text.isprintable()) or not _uncovered("coverage.txt").search(text)


def is_emoji(letter: str) -> bool:
    """Whether it is left to the emoji font, as an emoji or a part of one."""
    return not is_plain(letter) and not _uncovered("coverage-emoji.txt").match(letter)


@cache
def _uncovered(listing: str) -> re.Pattern[str]:
    lines = (FONTS / listing).read_text(encoding="utf-8").splitlines()
    ranges = (line.split("-") for line in lines if not line.startswith("#"))
    return re.compile("[^" + "".join(rf"\U{a:0>8}-\U{b:0>8}" for a, b in ranges) + "]")
