"""Rows of CSV and its kin.

The csv module would let one stray quote swallow the lines after it, and strip the quotes
from a phrase that only starts with one.
"""

import re
from collections.abc import Iterator

from game.decks.errors import DeckError, Refusal
from game.decks.importing.log import STRIDE, TABLE_READ, Log
from game.decks.importing.table import Row
from game.decks.limits import MAX_CELLS

_FILLED = re.compile(r"[^\n]+")


def delimited_rows(text: str, separator: str, log: Log) -> Iterator[Row]:
    if text.count(separator) > MAX_CELLS:
        raise DeckError(Refusal.TOO_MANY_CELLS)
    sign = re.escape(separator)
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *(?={sign}|\n|\Z)|[^\n{sign}]*')
    line, counted, end, count = 1, 0, 0, 0
    while found := _FILLED.search(text, end):
        start, end = found.span()
        line += text.count("\n", counted, start)
        counted = start
        if count % STRIDE == 0:
            log.reach(TABLE_READ * start / len(text))
        count += 1
        if '"' not in found[0]:
            yield Row(line, found[0].split(separator))
            continue
        cells = []
        while part := cell.match(text, start):
            cells.append(part[0] if part[1] is None else part[1].replace('""', '"'))
            end = part.end()
            if not text.startswith(separator, end):
                break
            start = end + 1
        yield Row(line, cells)
