"""Which characters the game's font can draw, known without loading it."""

import re
from functools import cache

from game.resources import FONTS


def missing_letters(text: str) -> str:
    """
    >>> missing_letters("Żółw ★ 龟 ★")
    '★龟'
    """
    return "".join(dict.fromkeys(_uncovered().findall(text)))


@cache
def _uncovered() -> re.Pattern[str]:
    lines = (FONTS / "coverage.txt").read_text(encoding="utf-8").splitlines()
    ranges = (line.split("-") for line in lines if not line.startswith("#"))
    return re.compile("[^" + "".join(rf"\U{a:0>8}-\U{b:0>8}" for a, b in ranges) + "]")
