"""The lone cells of a table: titles, remarks, and headings that name a category."""

import re
from itertools import pairwise

from game.decks.importing.headers import are_topics, sounds_like_title
from game.decks.importing.log import Log
from game.decks.importing.markers import heading_in
from game.decks.importing.table import SAMPLE, Row, Table, share
from game.decks.notes import Flaw, Guess, Skipped

_REMARK = re.compile(r"//.*|[.…]+")
_MAY_SEPARATE = re.compile(r"[,;:|(\t]|\w-\w| [-–—=] ")
_MAX_TITLE_LINES = 4


def take_remarks(table: Table, log: Log) -> None:
    rows = []
    for row in table.rows:
        if _REMARK.fullmatch(row.cells[0]):
            log.note(Skipped.ROW, row.line, row.text())
        else:
            rows.append(row)
    table.rows = rows


def take_title(table: Table, log: Log) -> None:
    """With no header to go by, a title is lone cells that stand apart."""
    rows = table.rows[:SAMPLE]
    gaps = [row.line > above.line + 1 for above, row in pairwise(rows)]
    lone = next((n for n, row in enumerate(rows) if len(row.filled()) > 1), 0)
    count = lone if 0 < lone <= _MAX_TITLE_LINES and gaps[lone - 1] else 1
    title, rest = rows[:count], rows[count:]
    if len(rest) < 2 or len(title[0].filled()) > 1 or heading_in(title[-1].text()) is not None:
        return
    apart = gaps[count - 1] and share(gaps[count:]) < 0.3
    narrower = all(len(row.filled()) > 1 for row in rest)
    signs = apart + narrower + sounds_like_title(title[0].text())
    # Several lone words may as well be the cards that have no Bomb yet.
    wordy = count == 1 or all(" " in row.text() for row in title)
    if signs >= 2 and wordy:
        for row in title:
            log.note(Skipped.TITLE, row.line, row.text())
        del table.rows[:count]
    elif signs and not _headings_without_signs(rows):
        for row in title:
            log.note(Flaw.MAYBE_TITLE, row.line, row.text())


def take_headings(table: Table, log: Log) -> None:
    headings = [heading_in(row.cells[0]) if len(row.cells) == 1 else None for row in table.rows]
    if headings.count(None) == len(headings) and _headings_without_signs(table.rows):
        headings = [row.cells[0] if len(row.cells) == 1 else None for row in table.rows]
    count = len(headings) - headings.count(None)
    if count == 0 or count > 0.7 * len(headings):
        return
    only_on_top = None not in headings[:count]
    rows = []
    current = ""
    for row, heading, following in zip(table.rows, headings, [*headings[1:], ""], strict=True):
        if heading is None:
            row.heading = current
            rows.append(row)
        elif heading and (following is not None or (only_on_top and _is_remark(row, heading))):
            log.note(Skipped.ROW if rows else Skipped.TITLE, row.line, row.text())
        else:
            current = heading
            if heading:
                log.note(Guess.HEADING, row.line, heading)
    table.rows = rows


def flag_odd_rows(table: Table, log: Log) -> None:
    """Among rows of several cells, a lone one may be a footer or have another separator."""
    if share(len(row.cells) > 1 for row in table.rows[:SAMPLE]) < 0.5:
        return
    for above, row in pairwise(table.rows):
        if len(row.cells) == 1:
            footer = row is table.rows[-1] and row.line > above.line + 1
            if footer or _MAY_SEPARATE.search(row.cells[0]):
                log.note(Flaw.ODD_ROW, row.line, row.text())


def _headings_without_signs(rows: list[Row]) -> bool:
    """Each lone cell tops wider rows, and is in CAPITALS or a category's usual name."""
    lone = [place for place, row in enumerate(rows) if len(row.cells) == 1]
    if len(lone) < 2 or lone[0] or any(b == a + 1 for a, b in pairwise([*lone, len(rows)])):
        return False
    names = [rows[place].cells[0] for place in lone]
    others = share(row.cells[0].isupper() for row in rows[:SAMPLE] if len(row.cells) > 1)
    return are_topics(names[:SAMPLE]) or (all(map(str.isupper, names)) and others < 0.5)


def _is_remark(row: Row, heading: str) -> bool:
    """For a heading with no other below: "# to print" or "My words:" names no category."""
    return row.cells[0].startswith("# ") or sounds_like_title(heading)
