"""Finds a table's header, title and headings, and leaves only the rows that may be cards."""

import re
from itertools import pairwise
from statistics import median

from game.decks.importing import headers
from game.decks.importing.choices import Role
from game.decks.importing.content import STAMP, YEAR, are_words, capitalised
from game.decks.importing.headers import is_plain_header, is_sure_header, role_named, side_by_side
from game.decks.importing.log import TABLE_READ, Log
from game.decks.importing.markers import heading_in, is_rule
from game.decks.importing.table import LONG_LIST, MOST_FORBIDDEN, SAMPLE, Row, Table, gather, share
from game.decks.notes import Flaw, Guess, Skipped
from game.decks.stored import HEADER

_REMARK = re.compile(r"""//.*|[.…{}\[\]"',;|]+""")
_RUN = re.compile(r"(?:#{2,}|={2,}) ")
# Spares nearly every row the slow look-up of its names.
_PHRASE_STEM = re.compile("has[lł]|s[lł]ow|fraz|wyra|wor[dt]|phras|term|begr|слов", re.IGNORECASE)


def leave_only_cards(table: Table, log: Log) -> Table:
    if table.header or table.lists or not table.rows:
        return table
    # Our own header promises that every cell is meant as it stands.
    table.literal |= table.rows[0].cells[: len(HEADER)] == HEADER
    if not table.literal:
        table.rows = [row for row in table.rows if not all(map(is_rule, row.filled()))]
        _turn_upright(table, log)
    _take_header(table, log)
    if not table.literal:
        _take_strays(table, log)
        if not table.header:
            _take_title(table, log)
        _take_headings(table, log)
    if table.rows and not table.header and not table.roles:
        names = table.column(0)
        if table.width() > 3 and len(set(names)) == len(names) > 1 and headers.are_topics(names):
            table.lists = True
        elif _is_heap(table):
            table.as_heap()
    return table


def _turn_upright(table: Table, log: Log) -> None:
    rows = table.rows
    names = [row.cells[0] for row in rows] if 1 < len(rows) <= MOST_FORBIDDEN else []
    named = all(map(role_named, names)) and is_sure_header(names)
    if named and table.width() > 1 and not is_plain_header(rows[0].filled()):
        log.note(Guess.SIDEWAYS)
        columns = ([row.cell(column) for row in rows] for column in range(table.width()))
        table.rows = gather(Row(rows[0].line, cells) for cells in columns)


def _take_header(table: Table, log: Log) -> None:
    rows = table.rows
    place = next((n for n in range(min(20, len(rows))) if _is_header(rows, n)), None)
    if place is None:
        return
    header, table.rows = rows[place], rows[place + 1 :]
    table.header = header.cells
    if not is_sure_header(header.filled()):
        log.note(Guess.HEADER, header.line, header.text())
    for row in reversed(rows[:place]):
        if header.marked and heading_in(row.text()):
            table.rows.insert(0, row)
        else:
            log.note(Skipped.TITLE, row.line, row.text())


def _is_header(rows: list[Row], place: int) -> bool:
    row, above, below = rows[place], rows[:place], rows[place + 1 : place + 50]
    names = row.filled()
    on_top = all(len(other.filled()) < len(names) for other in above)
    plain = is_plain_header(names) or side_by_side(row.cells)
    if (on_top and plain) or (place <= 3 and is_sure_header(names)):
        return True
    if not below or (place > 3 and not row.marked):
        return False
    if len(names) == 1:
        wide = share(len(other.filled()) > 1 for other in rows[:SAMPLE]) > 0.5
        if wide or heading_in(names[0]) or re.search(r"\d", names[0]):
            return False
        if not above:
            return role_named(names[0]) is Role.PHRASE
        titled = row.line > above[-1].line + 1 or headers.sounds_like_title(rows[0].text())
        return place <= 2 and titled and headers.surely_phrase(names[0])
    # The row above a header may name groups of its columns.
    groups = any(is_sure_header(other.filled()) for other in rows[place + 1 : 4])
    if not on_top or groups or side_by_side(below[0].cells):
        return False
    first = all(heading_in(other.cells[0]) for other in above) or row.line > above[-1].line + 1
    return headers.may_be_header(names) or (first and _stands_apart(row, Table(below)))


def _stands_apart(row: Row, below: Table) -> bool:
    """By its style or capitals, as a program's name, or as a word above numbers or sentences."""
    cells = [cell for other in below.rows for cell in other.filled()]
    capitals = all(name.isupper() and len(name) > 3 for name in row.filled())
    if row.marked or (capitals and share(map(str.isupper, cells)) < 0.1):
        return True
    if len(below.rows) > LONG_LIST and capitalised(row.filled()) == 1 and not capitalised(cells):
        return True
    named = ((name, below.column(n)) for n, name in enumerate(row.cells[:50]) if are_words([name]))
    return headers.written_alike(row.filled()) and any(
        not any(are_words([cell]) or YEAR.fullmatch(cell) for cell in column)
        or (re.fullmatch(r"[^\W_]+_\w+", name) and "_" not in "".join(column))
        or (" " not in name and min(cell.count(" ") for cell in column) > 2)
        for name, column in named
        # One time or address under a word is enough to go by.
        if len(column) > 2 or share(map(STAMP.fullmatch, column)) == 1
    )


def _take_strays(table: Table, log: Log) -> None:
    """Remarks, and a header that was sorted in among the cards or that begins a second list."""
    rows, order = [], []
    for row in log.through(table.rows, TABLE_READ + 0.05):
        named = 1 < len(row.cells) <= MOST_FORBIDDEN and _PHRASE_STEM.search(" ".join(row.cells))
        if _REMARK.fullmatch(row.cells[0]) and (len(row.cells) == 1 or row.cells[0][0] in "/.…"):
            log.note(Skipped.ROW, row.line, row.text())
        elif (
            row.marked
            or row.cells == table.header
            or (named and all(map(role_named, row.filled())) and is_sure_header(row.cells))
        ):
            log.note(Guess.HEADER, row.line, row.text())
            # Its columns go under the first header's, if it has them all.
            old, new = ([role_named(n) or n for n in h[:50]] for h in (table.header, row.cells))
            whole = set(old) <= set(new) and len(set(old)) == len(old)
            order = [new.index(name) for name in old] if whole else []
            order += [n for n in range(len(new)) if order and n not in order]
        else:
            if order and heading_in(row.text()) is None:
                row.cells[: len(order)] = [row.cell(column) for column in order]
            rows.append(row)
    table.rows = rows


def _take_title(table: Table, log: Log) -> None:
    """With no header to go by, a title is up to four lone cells that stand apart."""
    rows = table.rows[:SAMPLE]
    gaps = [row.line > above.line + 1 for above, row in pairwise(rows)]
    lone = next((n for n, row in enumerate(rows) if len(row.filled()) > 1), 0)
    count = lone if 0 < lone <= 4 and gaps[lone - 1] else 1
    title, rest = rows[:count], rows[count:]
    if len(rest) < 2 or len(title[0].filled()) > 1 or heading_in(title[-1].text()) is not None:
        return
    apart = gaps[count - 1] and share(gaps[count:]) < 0.3
    narrower = all(len(row.filled()) > 1 for row in rest)
    topic = not narrower and headers.are_topics(title[0].cells)
    signs = apart + narrower + (topic or headers.sounds_like_title(title[0].text()))
    # Several lone words may as well be the cards that have no Bomb yet.
    sure = signs >= 2 and (count == 1 or all(" " in row.text() for row in title))
    for row in title if sure or (signs and not _headings_without_signs(rows)) else ():
        log.note(Skipped.TITLE if sure else Flaw.MAYBE_TITLE, row.line, row.text())
    del table.rows[: count * sure]


def _take_headings(table: Table, log: Log) -> None:
    # No phrase starts with "## " or "== ", so what stands beside such a heading only describes it.
    headings = [
        heading_in(row.cells[0]) if len(row.cells) == 1 or _RUN.match(row.cells[0]) else None
        for row in table.rows
    ]
    if headings.count(None) == len(headings) and _headings_without_signs(table.rows):
        headings = [row.cells[0] if len(row.cells) == 1 else None for row in table.rows]
    count = len(headings) - headings.count(None)
    if count == 0 or count > 0.7 * len(headings):
        return
    only_on_top = None not in headings[:count]
    rows, current = [], ""
    for row, heading, following in zip(table.rows, headings, [*headings[1:], ""], strict=True):
        if heading is None:
            row.heading = current
            rows.append(row)
            continue
        # With no other heading below, "# to print" or "My words:" names no category.
        remark = only_on_top and (row.cells[0][:2] == "# " or headers.sounds_like_title(heading))
        if heading and (following is not None or remark):
            log.note(Skipped.ROW if rows else Skipped.TITLE, row.line, row.text())
        elif current := heading:
            log.note(Guess.HEADING, row.line, heading)
            for cell in row.filled()[1:]:
                log.note(Skipped.CELL, row.line, cell)
    table.rows = rows


def _headings_without_signs(rows: list[Row]) -> bool:
    """Each lone cell tops wider rows, and is in CAPITALS or a category's usual name."""
    lone = [place for place, row in enumerate(rows) if len(row.cells) == 1]
    if len(lone) < 2 or lone[0] or any(b == a + 1 for a, b in pairwise([*lone, len(rows)])):
        return False
    names = [rows[place].cells[0] for place in lone]
    others = share(row.cells[0].isupper() for row in rows[:SAMPLE] if len(row.cells) > 1)
    return headers.are_topics(names[:SAMPLE]) or (all(map(str.isupper, names)) and others < 0.5)


def _is_heap(table: Table) -> bool:
    """Phrases side by side: one line of them, or lines too long or too ragged for cards."""
    sizes = [len(row.filled()) for row in table.rows[:SAMPLE]]
    if len(sizes) == 1:
        first, *rest = table.rows[0].filled()
        return sizes[0] > (6 if first[0].isupper() and not capitalised(rest) else 2)
    return median(sizes) >= (LONG_LIST if max(sizes) - min(sizes) > 2 else MOST_FORBIDDEN + 1)
