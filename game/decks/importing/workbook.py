"""Turns a sheet of a workbook into a table. Imported only when one is read."""

import re
from collections.abc import Iterator
from itertools import islice

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.headers import is_plain_header, surely_phrase
from game.decks.importing.log import TABLE_READ, Log
from game.decks.importing.ods import ods_sheets
from game.decks.importing.package import Package, damage_refused
from game.decks.importing.table import Row, Table, gather
from game.decks.importing.xlsx import Book, Sheet
from game.decks.limits import MAX_BYTES, MAX_CELLS
from game.decks.notes import Guess, Skipped
from game.rules.cards import fold

# Sheets are compared by this many rows, cells and letters.
_GLANCE = 100
_ABOUT = re.compile("instrukcja|instructions|zasady|rules|read ?me|info", re.IGNORECASE)
# What a note adds to a sheet's size, and each piece that a lone cell may be split into.
_NOTE_BYTES, _PIECE_BYTES = 64, 16


@damage_refused()
def workbook_table(
    package: Package, chosen: str | None, log: Log
) -> tuple[Table, tuple[str, ...], str]:
    """The table, the names of all sheets, and the name of the one that was read."""
    sheets = list(ods_sheets(package)) if "content.xml" in package.parts else Book(package).sheets
    if not sheets:
        raise DeckError(DeckProblem.NO_CARDS)
    names = tuple(sheet.name for sheet in sheets)
    sheet = sheets[_likeliest(sheets, log) if chosen is None else _named(names, chosen)]
    rows = gather(_rows(sheet, log))
    table, bold = Table(rows), [row.marked for row in rows[:3]]
    # Bold sets a header apart only if the rows below are not.
    for row in rows:
        row.marked = row is rows[0] and bold == [True, False, False] and len(row.filled()) > 1
    if rows and rows[-1].line * table.width() > MAX_CELLS:
        raise DeckError(DeckProblem.TOO_MANY_CELLS)
    return table, names, sheet.name


def _named(names: tuple[str, ...], chosen: str) -> int:
    folded = [fold(name) for name in names]
    numbers = [str(number) for number in range(1, len(names) + 1)]
    for known in (folded, numbers):
        if fold(chosen) in known:
            return known.index(fold(chosen))
    raise DeckError(DeckProblem.NO_SUCH_SHEET, chosen, ", ".join(names))


def _likeliest(sheets: list[Sheet], log: Log) -> int:
    """The first visible sheet with a header; failing that, with a list of words."""
    ranks = []
    for sheet in sheets:
        log.reach(0.05)
        filled = islice((cells.values() for _number, cells in sheet.rows() if cells), _GLANCE)
        rows = [[cell.text[:_GLANCE] for cell in islice(cells, _GLANCE)] for cells in filled]
        wordy = sum(any(re.search(r"[^\W\d]", cell) for cell in row) for row in rows)
        header = len(rows) > 1 and any(map(is_plain_header, rows[:20]))
        about = any(map(_ABOUT.fullmatch, [sheet.name, *(row[0] for row in rows[:1])]))
        named = len(rows) > 1 and surely_phrase(rows[0][0])
        ranks.append((bool(rows), sheet.visible, header, not about, named, min(wordy, 3)))
    place = ranks.index(max(ranks))
    if others := [one.name for n, one in enumerate(sheets) if ranks[n][0] and n != place]:
        log.note(Guess.SHEET, text=sheets[place].name, detail=", ".join(others))
    return place


def _rows(sheet: Sheet, log: Log) -> Iterator[Row]:
    size = 0
    for count, (number, cells) in enumerate(sheet.rows()):
        # The number of rows is not known, so the bar slows down instead.
        log.step(TABLE_READ * count / (count + 20_000))
        texts = [""] * (max(cells, default=-1) + 1)
        for column, (text, remark, _bold) in cells.items():
            # A shared text counts each time that it is used. One emoji makes Python keep
            # every letter of its text in four bytes.
            wide = not text.isascii() and max(text) > "\uffff"
            size += len(text) * (4 if wide else 1) + (_NOTE_BYTES if remark else 0)
            if len(cells) == 1:
                size += _PIECE_BYTES * sum(map(text.count, ",;|\t"))
            if size > MAX_BYTES:
                raise DeckError(DeckProblem.TOO_BIG_UNPACKED)
            if remark:
                log.note(remark, number, text)
            if remark is not Skipped.FORMULA:
                texts[column] = text
        yield Row(number, texts, marked=all(cell.bold for cell in cells.values()))
