"""Letters without their marks, and in the order of an alphabet."""

import re
import sys
import unicodedata
from functools import cache

from game.i18n import language
from game.languages import LANGUAGES, Language
from game.rules.cards import fold

_MARKS = re.compile("[\u0300-\u036f]")
_APOSTROPHES = re.compile("['’ʼ]")
_AFTER_EVERY_LETTER = chr(sys.maxunicode)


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
    letters = bare(_APOSTROPHES.sub("", fold(text)).translate(_sorting_keys(language())))
    return re.sub(r"\d+", lambda number: number[0].zfill(12), letters), text


@cache
def _sorting_keys(first: Language) -> dict[int, str]:
    """A letter out of Unicode's order sorts just after the one before it in its alphabet.

    A name may be from any of our languages, and the interface's has the last word.
    """
    keys = {}
    for alphabet in (each.alphabet for each in (*LANGUAGES.values(), first)):
        key = ""
        for letter in alphabet:
            in_order = bare(letter) == letter and key < letter <= chr(ord((key or letter)[0]) + 1)
            keys[ord(letter)] = key = letter if in_order else key + _AFTER_EVERY_LETTER
    return keys
