"""Finds a table's header, and leaves below it only the rows that may be cards."""

import re

from game.decks.importing.choices import Role
from game.decks.importing.headers import (
    is_plain_header,
    is_sure_header,
    may_be_header,
    role_named,
    sounds_like_title,
    surely_phrase,
)
from game.decks.importing.headings import flag_odd_rows, take_headings, take_remarks, take_title
from game.decks.importing.log import TABLE_READ, Log
from game.decks.importing.markers import heading_in, is_rule
from game.decks.importing.table import SAMPLE, Row, Table, gather, share
from game.decks.notes import Guess, Skipped
from game.decks.stored import HEADER

# A table on its side has no more rows than a card has parts.
_MAX_PARTS = 12
# Spares nearly every row the slow look-up of its names.
_PHRASE_STEM = re.compile("has[lł]|s[lł]ow|fraz|wyra|word|phras|term", re.IGNORECASE)


def leave_only_cards(table: Table, log: Log) -> None:
    if table.header or table.lists or not table.rows:
        return
    # Our own header promises that every cell is meant as it stands.
    table.literal |= table.rows[0].cells[: len(HEADER)] == HEADER
    if not table.literal:
        table.rows = [row for row in table.rows if len(row.cells) > 1 or not is_rule(row.cells[0])]
        _turn_upright(table, log)
    place = _header_place(table)
    if place is not None:
        _take_header(table, place, log)
    if table.literal:
        return
    _take_later_headers(table, log)
    take_remarks(table, log)
    if place is None:
        take_title(table, log)
    take_headings(table, log)
    flag_odd_rows(table, log)


def _turn_upright(table: Table, log: Log) -> None:
    rows = table.rows
    names = [row.cells[0] for row in rows[: _MAX_PARTS + 1]]
    if not (1 < len(rows) <= _MAX_PARTS and all(map(role_named, names)) and is_sure_header(names)):
        return
    if table.width() > 1 and not is_plain_header(rows[0].filled()):
        log.note(Guess.SIDEWAYS)
        table.rows = gather(
            Row(rows[0].line, [row.cell(column) for row in rows]) for column in range(table.width())
        )


def _header_place(table: Table) -> int | None:
    rows = table.rows
    for place, row in enumerate(rows[:20]):
        filled = row.filled()
        narrower = all(len(above.filled()) < len(filled) for above in rows[:place])
        if narrower and is_plain_header(filled):
            return place
        if place <= 3 and is_sure_header(filled):
            return place
        if len(filled) > 1:
            # The row above a header may name groups of its columns.
            grouping = any(is_sure_header(below.filled()) for below in rows[place + 1 : 4])
            if narrower and not grouping and _is_likely_header(table, place):
                return place
        elif role_named(filled[0]) is Role.PHRASE and _is_lone_header(rows, place):
            return place
    return None


def _is_likely_header(table: Table, place: int) -> bool:
    """For a row with one known name or none."""
    cells = table.rows[place].filled()
    below = [cell for row in table.rows[place + 1 : place + 50] for cell in row.cells if cell]
    if not below or place > 3:
        return False
    if may_be_header(cells):
        return True
    if place and not all(heading_in(row.cells[0]) for row in table.rows[:place]):
        return False
    capitals = all(cell.isupper() and len(cell) > 3 for cell in cells)
    return table.marked_header or (capitals and share(map(str.isupper, below)) < 0.1)


def _is_lone_header(rows: list[Row], place: int) -> bool:
    name = rows[place].filled()[0]
    if share(len(row.filled()) > 1 for row in rows[:SAMPLE]) > 0.5 or heading_in(name):
        return False
    if any(letter.isdigit() for letter in name):
        return False
    if place == 0:
        return len(rows) > 1
    titled = rows[place].line > rows[place - 1].line + 1 or sounds_like_title(rows[0].text())
    return place <= 2 and titled and surely_phrase(name)


def _take_header(table: Table, place: int, log: Log) -> None:
    above, header, below = table.rows[:place], table.rows[place], table.rows[place + 1 :]
    table.header = header.cells
    if not is_sure_header(header.filled()):
        log.note(Guess.HEADER, header.line, header.text())
    table.rows = []
    for row in above:
        if table.marked_header and heading_in(row.text()):
            table.rows.append(row)
        else:
            log.note(Skipped.TITLE, row.line, row.text())
    table.rows += below


def _take_later_headers(table: Table, log: Log) -> None:
    """A header that was sorted in among the cards, or that begins a second list."""
    rows = []
    order: list[int] = []
    for row in log.through(table.rows, TABLE_READ + 0.05):
        if row.cells == table.header or _is_all_names(row):
            log.note(Guess.HEADER, row.line, row.text())
            order = _order(table.header, row.cells)
        else:
            if order:
                row.cells[: len(order)] = [row.cell(column) for column in order]
            rows.append(row)
    table.rows = rows


def _is_all_names(row: Row) -> bool:
    if not (1 < len(row.cells) <= _MAX_PARTS and _PHRASE_STEM.search(" ".join(row.cells))):
        return False
    cells = row.filled()
    return all(map(role_named, cells)) and is_sure_header(cells)


def _order(first: list[str], later: list[str]) -> list[int]:
    """Where the later header has each column of the first, if it only reorders them."""
    wanted, roles = list(map(role_named, first)), list(map(role_named, later))
    if set(wanted) != set(roles) or not len(set(roles)) == len(roles) == len(wanted):
        return []
    return [roles.index(role) for role in wanted]
