"""Text as the signs that a reader sees: a letter with its marks, or one whole emoji."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from pygame.font import Font

from game.decks.font import is_emoji
from game.resources import FONTS

_JOINER, _KEYCAP = "\u200d", "\u20e3"
_SELECTORS = "\ufe0e\ufe0f"
_NO_SELECTORS = dict.fromkeys(map(ord, _SELECTORS))
_FLAG, _TONE = "[\U0001f1e6-\U0001f1ff]{2}", "[\U0001f3fb-\U0001f3ff]"
# What takes a skin tone lies in these blocks.
_PERSON = "[\u261d-\u270d\U0001f385-\U0001faff]"
_PART = re.compile(
    f"(?:{_FLAG}|[0-9#*]\ufe0f?{_KEYCAP}|{_PERSON}\ufe0f?{_TONE}|.)[{_SELECTORS}]*", re.DOTALL
)
# A family of four, or a kiss.
_MOST_PARTS = 4
_MEASURE = 32


class Sign(NamedTuple):
    text: str
    emoji: str = ""  # as the emoji font spells it; empty for a letter

    @property
    def letters(self) -> str:
        """A selector only asks for a look, and has none of its own."""
        return self.text.translate(_NO_SELECTORS)


@lru_cache(maxsize=8)
def emoji_font(pixels: int) -> Font:
    return Font(FONTS / "NotoEmoji-Bold.ttf", max(pixels, 4))


def signs(text: str) -> list[Sign]:
    """Their texts add up to the text. The emoji font is opened only if there is an emoji."""
    parts = _PART.findall(text)
    found: list[Sign] = []
    at = 0
    while at < len(parts):
        sign, count = _first_sign(parts[at : at + _MOST_PARTS])
        if found and not found[-1].emoji and not sign.emoji and _is_mark(sign.text[0]):
            sign = Sign(found.pop().text + sign.text)
        found.append(sign)
        at += count
    return found


def _first_sign(parts: list[str]) -> tuple[Sign, int]:
    """With the number of parts that it takes.

    Stored text has no joiners, so neighbours that the font has one picture for are joined again.
    """
    spelled = []
    for part in parts:
        if not (emoji := _as_emoji(part)):
            break
        spelled.append(emoji)
    for count in range(len(spelled), 0, -1):
        joined = _JOINER.join(spelled[:count])
        if count == 1 or _is_one_picture(joined):
            return Sign("".join(parts[:count]), joined), count
    return Sign(parts[0]), 1


def _as_emoji(part: str) -> str:
    bare = part.translate(_NO_SELECTORS)
    return bare if any(map(is_emoji, bare)) else ""


@lru_cache(maxsize=2048)
def _is_one_picture(emoji: str) -> bool:
    """Every picture is a little over an em wide."""
    return emoji_font(_MEASURE).size(emoji)[0] < 2 * _MEASURE


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter).startswith("M")
