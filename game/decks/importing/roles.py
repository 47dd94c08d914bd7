"""Gives each column of a table its role."""

import re
from itertools import pairwise
from statistics import median

from game.decks.importing.choices import Role, Roles
from game.decks.importing.headers import are_topics, named_roles
from game.decks.importing.lists import LONG_LIST, SHOWN
from game.decks.importing.log import Log
from game.decks.importing.table import SAMPLE, Table, share
from game.decks.notes import Guess

_NUMBER = re.compile(
    r"[#(]?-?\d+([.,]\d+)?(e[+-]\d+)?[.)%]?|\d+[-./]\d+[-./]\d+( [\d:]+)?|[-*•·–]|true|false",
    re.IGNORECASE,
)
_YEAR = re.compile(r"(1\d|20)\d\d")
# Past this width a table is words side by side, and its columns are not looked at one by one.
_WIDE = 40


def give_roles(table: Table, chosen: Roles | None, log: Log) -> Roles:
    """One role for each column; in a table of lists, for the first few."""
    width = table.width()
    if not chosen and not table.header and not table.roles and _is_heap(table):
        table.lists, table.roles = True, (Role.PHRASE,) * min(width, SHOWN)
    if chosen:
        if set(chosen[width:]) - {Role.SKIP}:
            log.note(Guess.UNUSED_CHOICE, text=",".join(chosen[width:]))
        table.lists |= not table.header and len(chosen) > 1 and _is_heap(table)
        roles = chosen
    elif named := named_roles(table.header):
        roles = named
        if roles.count(Role.PHRASE) > 1:
            log.note(Guess.ROLES, text=",".join(roles))
    else:
        roles = table.roles or _guess(table, width)
        if width > 1:
            log.note(Guess.ROLES, text=",".join(roles))
    if table.lists:
        return roles[:width]
    width = max(width, len(table.header))
    return (*roles, *[Role.SKIP] * width)[:width]


def _is_heap(table: Table) -> bool:
    """Phrases side by side: one line of them, or lines too long or too ragged for cards."""
    sizes = [len(row.filled()) for row in table.rows[:SAMPLE]]
    if len(sizes) == 1:
        cells = table.rows[0].filled()
        like_a_card = cells[0][0].isupper() and all(cell[0].islower() for cell in cells[1:])
        return sizes[0] > (6 if like_a_card else 2)
    if not sizes:
        return False
    ragged = max(sizes) - min(sizes) > 2
    return median(sizes) > 12 or (ragged and median(sizes) >= LONG_LIST)


def _guess(table: Table, width: int) -> Roles:
    values = {column: table.column(column) for column in range(min(width, _WIDE))}
    filled = [column for column in values if values[column]] or [width - 1]
    if len(filled) == 1:
        return tuple(Role.PHRASE if column in filled else Role.SKIP for column in range(width))
    words = [column for column in filled if share(map(_NUMBER.fullmatch, values[column])) < 0.8]
    # A number can be a phrase or a Bomb too: 1984, Grunwald 1410.
    if len(words) < 2:
        words = [
            column
            for column in filled
            if column in words
            or (column == filled[0] and not _is_numbering(values[column]))
            or (column != filled[0] and share(map(_YEAR.fullmatch, values[column])) >= 0.9)
        ]
    words = words or filled[-1:]

    roles = dict.fromkeys(range(width), Role.SKIP)
    alike = not table.literal and _are_alike([values[column] for column in words])
    if table.header and (alike or are_topics([name for name in table.header if name])):
        return tuple((roles | dict.fromkeys(words, Role.PHRASE)).values())
    category = _category(words, values)
    if category is not None:
        roles[category] = Role.CATEGORY
        words.remove(category)
    roles.update(zip(words, (Role.PHRASE, Role.BOMB), strict=False))
    return tuple(roles.values())


def _is_numbering(cells: list[str]) -> bool:
    if share(map(_YEAR.fullmatch, cells)) >= 0.9:
        return False
    numbers = [int(found[0]) for cell in cells if (found := re.search(r"\d{1,9}", cell))]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    return not steps or share(0 <= step <= 3 for step in steps) >= 0.7


def _are_alike(columns: list[list[str]]) -> bool:
    """Three or more columns of different words, written the same way: one for each category."""
    capitals = {share(cell[0].isupper() for cell in cells) > 0.5 for cells in columns}
    return len(columns) >= 3 and len(capitals) == 1 and min(map(_variety, columns)) > 0.9


def _category(words: list[int], values: dict[int, list[str]]) -> int | None:
    """The column that repeats itself. Bombs repeat a little too, so theirs must repeat more."""
    if len(words) < 2:
        return None
    variety = {column: _variety(values[column]) for column in words}
    likely = [
        column
        for column in words
        if variety[column] <= (0.5 if column == words[1] else 0.7)
        and len(values[column]) >= 3
        and max(variety.values()) >= 1.3 * variety[column]
    ]
    # Forbidden words repeat in a long list, so among many columns only the outer ones count.
    likely = [column for column in likely if column in (*words[:2], words[-1])]
    likely = [column for column in likely if len(set(values[column])) <= 50 or column == words[0]]
    if not likely and _is_carried(values[words[0]], values[words[1]]):
        return words[0]
    return min(reversed(likely), key=variety.__getitem__, default=None)


def _is_carried(first: list[str], second: list[str]) -> bool:
    """A category written once, beside the first of its phrases."""
    return 2 * len(first) <= len(second)


def _variety(cells: list[str]) -> float:
    return len(set(cells)) / len(cells) if cells else 1.0
