"""Turns a sheet of an XLSX workbook into a table. Imported only when one is read."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import openpyxl

from game.decks.errors import DeckError, Refusal
from game.decks.importing.headers import is_plain_header, surely_phrase
from game.decks.importing.kinds import ZIP_DAMAGE
from game.decks.importing.log import STRIDE, TABLE_READ, Log
from game.decks.importing.table import MAX_ROWS, Row, Table, gather
from game.decks.limits import MAX_BYTES, MAX_CELLS
from game.decks.notes import Flaw, Guess, Skipped
from game.rules.cards import fold

# openpyxl has no error of its own for a damaged file: it fails wherever the damage leads it.
_DAMAGE = (*ZIP_DAMAGE, LookupError, TypeError, AttributeError, SyntaxError, ArithmeticError)
_FORMULA = re.compile(rb"<(\w+:)?f[ >/]")
_GLANCE = 100
_ABOUT = re.compile("instrukcja|instructions|zasady|rules|read ?me|info", re.IGNORECASE)

# openpyxl's streamed sheets and cells have no public types.
Sheet = Any
Cell = Any


def workbook_table(
    content: bytes, chosen: str | None, log: Log
) -> tuple[Table, tuple[str, ...], str]:
    """The table, the names of all sheets, and the name of the one that was read."""
    # Its warnings are about styles and extensions, of which we read none.
    warnings.filterwarnings("ignore", module="openpyxl")
    has_formulas = _inspect(content)
    log.reach(0.02)
    sheets = _sheets(content, results=True)
    names = tuple(sheet.title for sheet in sheets)
    place = _likeliest(sheets, log) if chosen is None else _named(names, chosen)
    formulas = _formulas(_sheets(content, results=False)[place], log) if has_formulas else {}
    rows = gather(_rows(sheets[place], formulas, log))
    table = Table(rows, marked_header=_starts_bold(sheets[place]))
    if rows and rows[-1].line * table.width() > MAX_CELLS:
        raise DeckError(Refusal.TOO_MANY_CELLS)
    return table, names, names[place]


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise DeckError(Refusal.BROKEN_WORKBOOK) from error


def _inspect(content: bytes) -> bool:
    """Refuses what would grow too large in memory. Returns whether there are formulas."""
    has_formulas = False
    with _damage_refused(), zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MAX_BYTES:
            raise DeckError(Refusal.TOO_BIG_UNPACKED)
        for part in parts:
            # In one bounded read, for a part may be larger than it claims.
            with archive.open(part) as file:
                xml = file.read(part.file_size + 1)
            # Entities multiply as they are read, and no spreadsheet writes any.
            if b"<!ENTITY" in xml.replace(b"\0", b""):
                raise DeckError(Refusal.BROKEN_WORKBOOK)
            if "worksheets/" in part.filename:
                has_formulas = has_formulas or bool(_FORMULA.search(xml))
                if xml.count(b"<row ") > MAX_ROWS and xml.count(b"</row>") > MAX_ROWS:
                    raise DeckError(Refusal.TOO_MANY_CARDS)
    return has_formulas


def _sheets(content: bytes, results: bool) -> list[Sheet]:
    with _damage_refused():
        book = openpyxl.load_workbook(
            io.BytesIO(content), read_only=True, data_only=results, keep_links=False
        )
        sheets: list[Sheet] = list(book.worksheets)
    if not sheets:
        raise DeckError(Refusal.NO_CARDS)
    return sheets


def _cells(sheet: Sheet) -> Iterator[tuple[int, tuple[Cell, ...]]]:
    """Each row with its number. What a sheet says of its own size is often wrong."""
    sheet.reset_dimensions()
    count = 0
    with _damage_refused():
        for number, cells in enumerate(sheet.iter_rows(), 1):
            count += len(cells) or 1
            if count > MAX_CELLS:
                raise DeckError(Refusal.TOO_MANY_CELLS)
            yield number, cells


def _glance(sheet: Sheet) -> list[list[Cell]]:
    """The filled cells of the first rows that have any."""
    rows = (cells for _number, cells in islice(_cells(sheet), 50 * _GLANCE))
    filled = ([cell for cell in cells if cell.value is not None] for cells in rows)
    return list(islice(filter(None, filled), _GLANCE))


def _named(names: tuple[str, ...], chosen: str) -> int:
    folded = [fold(name) for name in names]
    numbers = [str(number) for number in range(1, len(names) + 1)]
    for known in (folded, numbers):
        if fold(chosen) in known:
            return known.index(fold(chosen))
    raise DeckError(Refusal.NO_SUCH_SHEET, chosen, ", ".join(names))


def _likeliest(sheets: list[Sheet], log: Log) -> int:
    """The first visible sheet with a header; failing that, with a list of words."""
    ranks = []
    for sheet in sheets:
        log.reach(0.05)
        rows = [[str(cell.value) for cell in cells] for cells in _glance(sheet)]
        wordy = sum(any(re.search(r"[^\W\d]", cell) for cell in row) for row in rows)
        header = len(rows) > 1 and any(map(is_plain_header, rows[:20]))
        about = any(map(_ABOUT.fullmatch, [sheet.title, *(row[0] for row in rows[:1])]))
        named = len(rows) > 1 and surely_phrase(rows[0][0])
        visible = sheet.sheet_state == "visible"
        ranks.append((bool(rows), visible, header, not about, named, min(wordy, 3)))
    place = ranks.index(max(ranks))
    if others := [one.title for n, one in enumerate(sheets) if ranks[n][0] and n != place]:
        log.note(Guess.SHEET, text=sheets[place].title, detail=", ".join(others))
    return place


def _starts_bold(sheet: Sheet) -> bool:
    rows = _glance(sheet)[:3]
    with _damage_refused():
        bold = [all(cell.font and cell.font.b for cell in cells) for cells in rows]
    return bold == [True, False, False]


def _formulas(sheet: Sheet, log: Log) -> dict[tuple[int, int], str]:
    found = {}
    for number, cells in _cells(sheet):
        if number % STRIDE == 0:
            log.reach(0.05)
        for column, cell in enumerate(cells):
            if cell.data_type == "f":
                found[number, column] = str(getattr(cell.value, "text", cell.value))
    return found


def _rows(sheet: Sheet, formulas: dict[tuple[int, int], str], log: Log) -> Iterator[Row]:
    for number, cells in _cells(sheet):
        if number % STRIDE == 0:
            # The number of rows is not known, so the bar slows down instead.
            log.reach(TABLE_READ * number / (number + 20_000))
        texts = []
        for column, cell in enumerate(cells):
            formula = formulas.get((number, column))
            # An empty text is a result too, and has a type.
            if cell.data_type == "e" or (formula and cell.value is None and cell.data_type == "n"):
                log.note(Skipped.FORMULA, number, formula or str(cell.value))
                texts.append("")
            else:
                texts.append(_shown(cell, number, log))
        yield Row(number, texts)


def _shown(cell: Cell, line: int, log: Log) -> str:
    """The cell as its writer saw it."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return value.replace("_x000D_", "")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        with _damage_refused():
            pattern = cell.number_format or ""
            if pattern.endswith("%"):
                return f"{value * 100:.15g}%"
            return f"{value:.15g}".zfill(len(pattern) if set(pattern) == {"0"} else 0)
    text = str(value)
    if isinstance(value, datetime.datetime | datetime.time):
        text = text.removesuffix(" 00:00:00").removesuffix(":00")
    log.note(Flaw.DATE, line, text)
    return text
