"""A card: one phrase and its Bomb."""

import unicodedata
from dataclasses import dataclass

# The category that a child's turn draws from.
CHILDREN = "children"


@dataclass(frozen=True, slots=True)
class Card:
    phrase: str
    bomb: str = ""
    category: str = ""

    @property
    def key(self) -> str:
        """Equal for cards that players would call the same."""
        return fold(self.phrase)

    def tidied(self) -> "Card":
        return Card(tidy(self.phrase), tidy(self.bomb), self.category)


def tidy(text: str) -> str:
    r"""Text as it may be stored and drawn: composed, single-spaced, nothing invisible.

    >>> tidy("  Z\u0307aneta\u200b\t K.\x00")
    'Żaneta K.'
    """
    if not text.isprintable():
        text = "".join(
            letter
            for letter in text
            if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
        )
    return unicodedata.normalize("NFC", " ".join(text.split()))


def fold(text: str) -> str:
    """The form in which names and phrases are compared.

    >>> fold("ŻANETA ") == fold("żaneta")
    True
    """
    return tidy(text).casefold()
