"""Turns the rows of a table into cards, and notes whatever becomes none."""

import re

from game.decks.checks import unfit
from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.choices import Role, Roles
from game.decks.importing.headers import names_forbidden_words, role_named, side_by_side
from game.decks.importing.log import Log
from game.decks.importing.markers import without_markers
from game.decks.importing.signs import LISTED
from game.decks.importing.table import SAMPLE, Row, Table, share
from game.decks.limits import MAX_CARDS, MAX_PHRASE, MAX_TEXT
from game.decks.notes import Flaw, Guess, Skipped
from game.decks.stored import unguard
from game.rules.cards import Card, tidy

_FIRST_LISTED = re.compile(r"""[-•*\s\[{'"]*([^,;|/\n]*)""")
_NOTHING = ("-", "--", "–", "—", "n/a", "#N/A")


def make_cards(table: Table, roles: Roles, log: Log) -> dict[Card, int]:
    """The cards in order, each with its line."""
    phrases, bombs, categories = (
        [column for column, role in enumerate(roles) if role is wanted]
        for wanted in (Role.PHRASE, Role.BOMB, Role.CATEGORY)
    )
    if not phrases:
        raise DeckError(DeckProblem.NO_CARDS)
    _refuse_past_limits(table, every := table.phrase_columns(roles))
    if not table.literal and len(phrases) == 1:
        _strip_markers(table.rows, phrases[0], log)
    if categories and categories[0] < phrases[0] and not table.literal:
        _carry_category(table.rows, categories[0], log)
    listed = bool(bombs) and _lists_forbidden_words(table, bombs[0])
    if listed:
        log.note(Guess.FIRST_FORBIDDEN)
    forbidden = _other_forbidden_columns(table, roles)
    _note_skipped(table, roles, forbidden, log)
    bombs_of = _beside(phrases, bombs, spare=forbidden)
    categories_of = _beside(phrases, categories, spare=[])
    # Columns under names that we do not know are categories side by side.
    known = any(map(role_named, table.header)) or side_by_side(table.header)
    topics = len(phrases) > 1 and not (table.lists or known)
    nothing = () if table.literal else _NOTHING

    cards: dict[Card, int] = {}
    seen: dict[str, int] = {}
    for row in log.through(table.rows, 1.0):
        if not (own := row.cells_in(every)):
            log.note(Skipped.NO_PHRASE, row.line, row.text())
        for column, phrase in own.items():
            line = row.line_of(column)
            bomb = _first(row, bombs_of.get(column, bombs))
            if listed and (found := _FIRST_LISTED.match(bomb)):
                bomb = found[1].rstrip("]}'\" ")
            name = _first(row, categories_of.get(column, categories)) or row.heading
            phrase, bomb, name = ("" if one in nothing else one for one in (phrase, bomb, name))
            name = name or (table.name(column) if topics else "")
            if len(longest := max(phrase, bomb, name, key=len)) > MAX_TEXT:
                log.note(Skipped.ENDLESS, line, longest[:MAX_TEXT])
                continue
            card = Card(unguard(tidy(phrase)), unguard(tidy(bomb)), unguard(tidy(name)))
            key = card.phrase.casefold()
            if not key:
                log.note(Skipped.NO_PHRASE, line, row.text())
            elif key in seen:
                log.note(Skipped.DUPLICATE, line, card.phrase, number=seen[key])
            else:
                cards[card] = seen[key] = line
                log.notes += unfit(card, line)
                if "\n" in phrase + bomb:
                    log.note(Flaw.JOINED_LINES, line, card.phrase if "\n" in phrase else card.bomb)
    if not cards:
        raise DeckError(DeckProblem.NO_CARDS)
    return cards


def _beside(phrases: list[int], columns: list[int], spare: list[int]) -> dict[int, list[int]]:
    """The columns that serve each phrase's. Tables that stand side by side keep to their own."""
    if len(columns) == len(phrases) > 1:
        return {phrase: [column] for phrase, column in zip(phrases, columns, strict=True)}
    return dict.fromkeys(phrases, columns + spare)


def _other_forbidden_columns(table: Table, roles: Roles) -> list[int]:
    """Those after the Bomb's, which stand in where it is empty."""
    after = range(roles.index(Role.BOMB), len(roles)) if Role.BOMB in roles else ()
    return [n for n in after if roles[n] is Role.SKIP and role_named(table.name(n)) is Role.BOMB]


def _first(row: Row, columns: list[int]) -> str:
    return next(filter(None, map(row.cell, columns)), "")


def _refuse_past_limits(table: Table, columns: list[int]) -> None:
    phrases = [phrase for row in table.rows for phrase in row.cells_in(columns).values()]
    if len(phrases) > MAX_CARDS:
        raise DeckError(DeckProblem.TOO_MANY_CARDS)
    if not table.header and share(len(one) > 2 * MAX_PHRASE for one in phrases[:SAMPLE]) > 0.5:
        raise DeckError(DeckProblem.PROSE)


def _note_skipped(table: Table, roles: Roles, forbidden: list[int], log: Log) -> None:
    """A column is told by its first cell. Stray cells are told one by one."""
    lost: dict[int, list[Row]] = {}
    end = len(roles) if table.goes_on(roles) else None
    used = {column for column, role in enumerate(roles) if role is not Role.SKIP}
    for row in table.rows:
        for column, cell in enumerate(row.cells[:end]):
            if cell and column not in used:
                lost.setdefault(column, []).append(row)
    if lost.keys() & forbidden:
        log.note(Guess.FIRST_FORBIDDEN)
    for column in sorted(lost.keys() - forbidden):
        rows = lost[column]
        if table.lists and Role.BOMB in roles and column >= len(roles):
            log.note(Guess.FIRST_FORBIDDEN)
        elif column >= len(table.header) and 5 * len(rows) <= len(table.rows):
            for row in rows:
                log.note(Skipped.CELL, row.line_of(column), row.cells[column])
        else:
            row = rows[0]
            log.note(Skipped.COLUMN, row.line_of(column), row.cells[column], number=column + 1)


def _strip_markers(rows: list[Row], column: int, log: Log) -> None:
    texts = without_markers([row.cell(column) for row in rows], log)
    for row, text in zip(rows, texts, strict=True):
        if column < len(row.cells):
            row.cells[column] = text


def _carry_category(rows: list[Row], column: int, log: Log) -> None:
    """Merged cells, or a category written only beside the first of its phrases."""
    written = [cell for row in rows if (cell := row.cell(column))]
    if not rows[0].cell(column) or not len(set(written)) == len(written) < len(rows):
        return
    log.note(Guess.CATEGORY_CARRIED)
    current = ""
    for row in rows:
        current = row.heading = row.cell(column) or current


def _lists_forbidden_words(table: Table, column: int) -> bool:
    """Whether the Bomb's cell holds several words, as in a list made for Taboo."""
    cells, name = table.column(column), table.name(column)
    mostly = share(map(LISTED.search, cells)) > 0.6
    if not names_forbidden_words(name):
        return mostly and len(cells) > 1 and not (table.literal and role_named(name) is Role.BOMB)
    # One slash proves no list: AC/DC.
    once = any(LISTED.search(row.cell(column).replace("/", "")) for row in table.rows)
    return (mostly or once) and sum(role_named(other) is Role.BOMB for other in table.header) == 1
