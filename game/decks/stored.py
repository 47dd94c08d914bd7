"""The CSV in which own decks are stored and exported."""

import csv
import io
import re
from collections.abc import Iterable

from game.i18n import language
from game.rules.cards import Card, tidy

HEADER = ["phrase", "bomb", "category"]
# Apostrophes count too, or a phrase that really is '=x would come back as =x.
_FORMULA = re.compile(r"'*[=+\-@]")
_NEEDS_QUOTES = re.compile(r'[,;"\r\n]')


def to_csv(cards: Iterable[Card]) -> bytes:
    """An export. Excel takes a file for UTF-8 only by its BOM."""
    separator = language().list_separator
    rows = ([guard(card.phrase), guard(card.bomb), guard(card.category)] for card in cards)
    return "".join(csv_line(row, separator) for row in (HEADER, *rows)).encode("utf-8-sig")


def csv_line(cells: Iterable[str], separator: str) -> str:
    quoted = (
        '"' + text.replace('"', '""') + '"'
        if separator in text or _NEEDS_QUOTES.search(text)
        else text
        for text in cells
    )
    return separator.join(quoted) + "\r\n"


def from_csv(content: bytes) -> tuple[Card, ...] | None:
    """None unless the file is still in the form that `to_csv` gives."""
    try:
        text = io.StringIO(content.decode("utf-8-sig"), newline="")
        header = text.readline().rstrip()
        separator = ";" if ";" in header else ","
        if header.split(separator) != HEADER:
            return None
        rows = [row for row in csv.reader(text, delimiter=separator, strict=True) if row]
    except (UnicodeError, csv.Error):
        return None
    if any(len(row) != len(HEADER) for row in rows):
        return None
    cards = (Card(*(unguard(tidy(cell)) for cell in row)) for row in rows)
    return tuple(card for card in cards if card.phrase)


def unguard(text: str) -> str:
    """Takes off the apostrophe that keeps a spreadsheet from running a text as a formula.

    >>> unguard("'=2+2"), unguard("'Allo 'Allo!")
    ('=2+2', "'Allo 'Allo!")
    """
    return text[1:] if text[:1] == "'" and _FORMULA.match(text) else text


def guard(text: str) -> str:
    text = tidy(text)
    return "'" + text if _FORMULA.match(text) else text
