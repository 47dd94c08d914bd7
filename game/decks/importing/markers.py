"""The numbering, bullets, headings and markup of a typed list."""

import re
from functools import cache
from typing import TYPE_CHECKING

from game.decks.importing.log import Log
from game.decks.importing.table import SAMPLE, share
from game.decks.limits import MAX_TEXT
from game.decks.notes import Guess

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_BOX = r"(?:\[[ xX]?\]\s+)"
_BULLET = rf"(?:[•·▪◦‣●○■□►➤✓✔☐\uf0b7\uf0a7]\s*|[-*–—]\s+(?=\D)){_BOX}?|{_BOX}"
# A phrase may start like this too, so these count only where they are the rule.
_NUMBER = r"\(?\d{1,6}(?:\.\)|\)|\.(?!\d))\s*|\[\d+\]\s*|#\d+[.:]?\s+|[a-zA-Z]\)\s+"
_LETTER = r"(?:[a-z]|[IVXL]{1,7})\.\s+|o\t"
_SIGN = r"[-*–—+>]\s+|[-–](?=[^\W\d])|\*(?=[^\W\d][^*]*$)"
_ALWAYS = re.compile(_BULLET)
_ANY = re.compile(f"{_BULLET}|{_NUMBER}|{_LETTER}|{_SIGN}")
_COUNT = re.compile(r"(\d{1,6})(?: [-–—]|:)? +(?=[^\W_])")
_HEADING = re.compile(
    r"#+(?![\da-ząćęłńóśźż])(.*)|#(.*:)|\[([^\[\]]+)\]:?|[=*_-]{2,}([^=*_]*[^=*_-])[=*_-]{2,}:?"
    r"|={2,} ([^=;|\t]+)|(?i:kategoria|category): *([^,;\t]+)|(?:[^;\t]*:)?([^:;\t]+):"
)
_RULE = re.compile(r":?[-=_*~–— ]{3,}:?|```\w*")
_EMOJI = re.compile(r"[^\w\x00-\u2100]+ *")
# A star inside a word is a letter: M*A*S*H.
_MARKUP = re.compile(r"(?<![\w*])[*_`~]+[^\s*_`~].*[*_`~](?!\w)|\]\(|&#?\w+;|</\w+>|<br|\\[*_|]")


def is_marked(text: str) -> bool:
    return bool(_ANY.match(text))


def is_rule(text: str) -> bool:
    """A line drawn across the list."""
    return bool(_RULE.fullmatch(text))


def heading_in(text: str) -> str | None:
    """The category that a line announces; empty if it ends one.

    >>> [heading_in(text) for text in ("#DOM:", "[Dom]", "== Dom ==", "Dom:", "#", "#metoo")]
    ['DOM', 'Dom', 'Dom', 'Dom', '', None]
    """
    if len(text) > 200 or not (found := _HEADING.fullmatch(text)):
        return None
    return found[found.lastindex or 0].strip(" \t#:*=")


def without_markers(texts: list[str], log: Log) -> list[str]:
    sample = [text for text in texts[:SAMPLE] if text and heading_in(text) is None]
    marker = _ALWAYS
    if share(map(is_marked, sample)) >= 0.5 and not _is_lone_number(sample):
        marker = _ANY
    elif _is_counted(sample):
        marker = _COUNT
    elif len(sample) > 1 and (emoji := _EMOJI.match(sample[-1])):
        same = share(text.startswith(emoji[0]) for text in sample) > 0.5
        marker = re.compile(re.escape(emoji[0])) if same else marker
    bare = [text[found.end() :] if (found := marker.match(text)) else text for text in texts]
    if bare != texts:
        log.note(Guess.MARKERS)
    return [without_markup(text) if re.search(r"[*`]|^_|\]\(", text) else text for text in bare]


def without_markup(text: str) -> str:
    """
    >>> without_markup("*Pan* [Tadeusz](a.md) &amp; `Zosia`"), without_markup("M*A*S*H")
    ('Pan Tadeusz & Zosia', 'M*A*S*H')
    """
    if len(text) > MAX_TEXT or not _MARKUP.search(text):
        return text
    shown = []
    for token in _markdown().parseInline(text)[0].children or []:
        if token.type in ("text", "code_inline"):
            shown.append(token.content)
        elif token.type.endswith("break") or token.content.startswith("<br"):
            shown.append("\n")
    return "".join(shown)


@cache
def _markdown() -> "MarkdownIt":
    """Loaded only for a text that has markup."""
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")


def _is_lone_number(texts: list[str]) -> bool:
    """One line proves no numbering: "3. Maja"."""
    marked = [text for text in texts if is_marked(text)]
    return len(marked) == 1 and bool(re.match(r"\(?(?!1\D)\d|\w+\.(?<!\d\.)", marked[0]))


def _is_counted(texts: list[str]) -> bool:
    """Bare numbers are numbering only if they count the lines: "101 dalmatyńczyków" stays."""
    numbers = [int(found[1]) for text in texts if (found := _COUNT.match(text))]
    enough = len(numbers) >= max(3, 0.7 * len(texts))
    return enough and share(n == place for place, n in enumerate(numbers, 1)) >= 0.8
