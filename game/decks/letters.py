"""Letters without their marks, and in the order of the Polish alphabet."""

import re
import unicodedata

from game.rules.cards import fold

_MARKS = re.compile("[\u0300-\u036f]")
_POLISH = dict(
    zip("ąćęłńóśźż", ("a~", "c~", "e~", "l~", "n~", "o~", "s~", "z~", "z~~"), strict=True)
)
_AFTER_THEIR_BASE = str.maketrans(_POLISH)


def bare(text: str) -> str:
    """
    >>> bare("Żółć")
    'zolc'
    """
    return _MARKS.sub("", unicodedata.normalize("NFD", text.casefold())).replace("ł", "l")


def alphabetical(text: str) -> tuple[str, str]:
    """A key for sorting, with numbers by their value.

    >>> sorted(["Zofia", "Łukasz", "lw 10", "Lw 9"], key=alphabetical)
    ['Lw 9', 'lw 10', 'Łukasz', 'Zofia']
    """
    letters = bare(fold(text).translate(_AFTER_THEIR_BASE))
    return re.sub(r"\d+", lambda number: number[0].zfill(12), letters), text
