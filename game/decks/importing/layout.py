"""Takes out of a table the rows that are no cards: titles, headers and headings."""

from game.decks.importing.choices import Role
from game.decks.importing.headers import (
    is_plain_header,
    role_named,
    sounds_like_title,
    surely_phrase,
)
from game.decks.importing.log import Log
from game.decks.importing.markers import heading_in
from game.decks.importing.table import SAMPLE, Row, Table, share
from game.decks.notes import Flaw, Guess, Skipped
from game.decks.stored import HEADER


def leave_only_cards(table: Table, log: Log) -> None:
    if table.header or table.lists or not table.rows:
        return
    place = _header_place(table)
    if place is not None:
        _take_header(table, place, log)
    if table.literal:
        return
    if place is None:
        _take_title(table, log)
    _take_headings(table, log)


def _header_place(table: Table) -> int | None:
    rows = table.rows
    for place, row in enumerate(rows[:20]):
        filled = row.filled()
        narrower = all(len(above.filled()) < len(filled) for above in rows[:place])
        if is_plain_header(filled) and (narrower or place <= 3):
            return place
        if len(filled) > 1:
            if narrower and _is_likely_header(table, place):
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
    if any(map(surely_phrase, cells)):
        # "Hasło, komputer" is a card; a header's names are all written alike.
        return len({cell[0].isupper() for cell in cells if cell[0].isalpha()}) == 1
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
    # Our own header promises that every cell is meant as it stands.
    table.literal |= place == 0 and header.cells[: len(HEADER)] == HEADER
    if not is_plain_header(header.filled()):
        log.note(Guess.HEADER, header.line, header.text())
    table.rows = []
    for row in above:
        if table.marked_header and heading_in(row.text()):
            table.rows.append(row)
        else:
            log.note(Skipped.TITLE, row.line, row.text())
    for row in below:
        if row.cells == header.cells and not table.literal:
            log.note(Guess.HEADER, row.line, row.text())
        else:
            table.rows.append(row)


def _take_title(table: Table, log: Log) -> None:
    """With no header to go by, a title is a lone cell that stands apart."""
    first, *rest = table.rows[:SAMPLE]
    if len(rest) < 2 or len(first.filled()) > 1 or heading_in(first.text()) is not None:
        return
    gaps = [row.line > above.line + 1 for above, row in zip(table.rows, rest, strict=False)]
    apart = gaps[0] and share(gaps[1:]) < 0.3
    narrower = all(len(row.filled()) > 1 for row in rest)
    if apart + narrower + sounds_like_title(first.text()) >= 2:
        log.note(Skipped.TITLE, first.line, first.text())
        del table.rows[0]
    elif apart or narrower:
        log.note(Flaw.MAYBE_TITLE, first.line, first.text())


def _take_headings(table: Table, log: Log) -> None:
    headings = [heading_in(row.cells[0]) if len(row.cells) == 1 else None for row in table.rows]
    count = len(headings) - headings.count(None)
    if count == 0 or count > 0.7 * len(headings):
        return
    rows = []
    current = ""
    for row, heading, following in zip(table.rows, headings, [*headings[1:], ""], strict=True):
        if heading is None:
            row.heading = current
            rows.append(row)
        elif heading and (following is not None or (count == 1 and _is_remark(row, heading))):
            log.note(Skipped.ROW if rows else Skipped.TITLE, row.line, row.text())
        else:
            current = heading
            if heading:
                log.note(Guess.HEADING, row.line, heading)
    table.rows = rows


def _is_remark(row: Row, heading: str) -> bool:
    """For the only heading in a file: "# to print" or "My words:" names no category."""
    return row.cells[0].startswith("# ") or sounds_like_title(heading)
