"""Markdown as its reader saw it. The parser is loaded only for a text that has markup."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from game.decks.limits import MAX_TEXT

# A star inside a word is a letter: M*A*S*H.
_MARKUP = re.compile(r"(?<![\w*])[*_`~]+[^\s*_`~].*[*_`~](?!\w)|\]\(|&#?\w+;|</\w+>|<br|\\[*_|]")


def without_markup(text: str) -> str:
    """
    >>> without_markup("*Pan* [Tadeusz](a.md) &amp; `Zosia`"), without_markup("M*A*S*H")
    ('Pan Tadeusz & Zosia', 'M*A*S*H')
    """
    marked = len(text) <= MAX_TEXT and _MARKUP.search(text)
    return "".join(_parser()(text)) if marked else text


@cache
def _parser() -> Callable[[str], Iterator[str]]:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark").enable("strikethrough")

    def pieces(text: str) -> Iterator[str]:
        for token in parser.parseInline(text)[0].children or []:
            if token.type in ("text", "code_inline"):
                yield token.content
            elif token.type.endswith("break") or token.content.startswith("<br"):
                yield "\n"

    return pieces
