"""The door to importing: a file or a pasted text goes in, and a reading comes out."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from game.decks.errors import DeckError, DeckProblem
from game.decks.files import read_bytes
from game.decks.importing.cards import make_cards
from game.decks.importing.choices import Choices, Role, Roles
from game.decks.importing.decoding import decode
from game.decks.importing.json_table import json_table
from game.decks.importing.json_tree import looks_like_json
from game.decks.importing.kinds import is_workbook, refuse_unless_plain
from game.decks.importing.layout import leave_only_cards
from game.decks.importing.log import Log, Progress
from game.decks.importing.roles import give_roles
from game.decks.importing.table import Table
from game.decks.importing.text import text_table
from game.decks.importing.wrapped import split_single_column, unfenced
from game.decks.limits import MAX_BYTES, MAX_TEXT
from game.decks.notes import DeckNote, Guess
from game.rules.cards import Card, tidy

PREVIEW_ROWS = 20
_NO_CHOICES = Choices()
_LINE_END = re.compile("\r\r\n|\r\n?|[\x0b\x0c\x85\u2028\u2029]")


@dataclass(frozen=True, slots=True)
class Reading:
    """What a file gives, and how it was understood. Nothing has been stored yet."""

    cards: tuple[Card, ...]
    # The line of each card.
    lines: tuple[int, ...]
    # Those about the whole file first, then by line.
    notes: tuple[DeckNote, ...]
    roles: Roles
    # The header, if there is one, and the first rows: each has one cell for each role.
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    # A workbook has sheets, and any other file an encoding.
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    encoding: str | None = None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Its sweeps over a large table free nothing, and each stalls the window's thread."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


@_collector_paused()
def read_file(
    path: Path, choices: Choices = _NO_CHOICES, progress: Progress | None = None
) -> Reading:
    """Raises DeckError. `progress` is told a share from 0 to 1, and may raise to cancel."""
    _need_a_phrase(choices.columns)
    log = Log(progress)
    log.reach(0)
    content = read_bytes(path)
    if is_workbook(content, path.suffix.lower()):
        from game.decks.importing.workbook import workbook_table

        if choices.encoding is not None:
            log.note(Guess.UNUSED_CHOICE, text=choices.encoding)
        table, sheets, sheet = workbook_table(content, choices.sheet, log)
        table = split_single_column(table, choices.columns, log)
        return replace(_read(table, choices.columns, log), sheets=sheets, sheet=sheet)
    if choices.sheet is not None:
        log.note(Guess.UNUSED_CHOICE, text=choices.sheet)
    text, encoding = decode(content, choices.encoding, log)
    table = _table(text, choices.columns, log)
    return replace(_read(table, choices.columns, log), encoding=encoding)


def read_pasted(
    text: str, columns: Roles | None = None, progress: Progress | None = None
) -> Reading:
    """Raises DeckError."""
    if len(text) > MAX_BYTES:
        raise DeckError(DeckProblem.TOO_BIG)
    _need_a_phrase(columns)
    log = Log(progress)
    return _read(_table(text, columns, log), columns, log)


def _need_a_phrase(columns: Roles | None) -> None:
    if columns is not None and Role.PHRASE not in columns:
        raise DeckError(DeckProblem.NO_PHRASE_COLUMN)


def _table(text: str, columns: Roles | None, log: Log) -> Table:
    text = _LINE_END.sub("\n", text.replace("\ufeff", "")).rstrip("\0\x1a")
    refuse_unless_plain(text)
    text = unfenced(text, log)
    if looks_like_json(text):
        return json_table(text, log)
    table = text_table(text, columns, log)
    return split_single_column(table, columns, log) if text.startswith('"') else table


def _read(table: Table, columns: Roles | None, log: Log) -> Reading:
    leave_only_cards(table, log)
    if not table.rows:
        raise DeckError(DeckProblem.NO_CARDS)
    roles = give_roles(table, columns, log)
    cards = make_cards(table, roles, log)
    log.reach(1)

    def shown(cells: list[str]) -> tuple[str, ...]:
        if table.lists and len(cells) > len(roles):
            # The last role goes on to the end of each list.
            last = len(roles) - 1
            cells = [*cells[:last], ", ".join(filter(None, cells[last : last + PREVIEW_ROWS]))]
        return tuple(tidy(cell[:MAX_TEXT]) for cell in (cells + [""] * len(roles))[: len(roles)])

    return Reading(
        cards=tuple(cards),
        lines=tuple(cards.values()),
        notes=tuple(sorted(dict.fromkeys(log.notes), key=lambda note: note.line)),
        roles=roles,
        header=shown(table.header) if table.header else (),
        rows=tuple(shown(row.cells) for row in table.rows[:PREVIEW_ROWS]),
    )
