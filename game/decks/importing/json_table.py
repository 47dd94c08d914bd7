"""Turns JSON into a table: lists of phrases, of rows or of objects, and maps of all those."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.choices import Role
from game.decks.importing.headers import (
    is_plain_header,
    is_sure_header,
    named_roles,
    role_named,
    surely_phrase,
)
from game.decks.importing.json_tree import Node, parse
from game.decks.importing.lists import are_categories, lists_table
from game.decks.importing.log import TABLE_READ, Log
from game.decks.importing.table import MAX_ROWS, SAMPLE, Row, Table, gather
from game.decks.letters import bare
from game.decks.limits import MAX_CELLS
from game.decks.notes import Skipped

_HOLDS_CARDS = re.compile(
    r"(taboo|tabu)?_?(cards|words|word_?list|phrases|terms|items|entries|data|list|rows|records"
    r"|results|values|deck|decks|categories|karty|hasla|slowa|lista|dane|talia|talie|kategorie)"
)
_NAMES_COLUMNS = ("columns", "header", "headers")
# Objects with more fields than this are maps from a phrase to its Bomb.
_MAX_FIELDS = 40


def json_table(text: str, log: Log) -> Table:
    found = _Found(parse(text, log), log)
    found.take(found.root, "")
    return found.table()


class _Found:
    """What a walk through the tree has met so far."""

    def __init__(self, root: Node, log: Log) -> None:
        self.root = root
        self.log = log
        self.rows: list[Row] = []
        self.lists: list[Row] = []
        self.records: list[Row] = []
        # A field's name and its place in that field's list, to its column.
        self.columns: dict[tuple[str, int], int] = {}

    def take(self, node: Node, heading: str) -> None:
        if node.items is None:
            self._add(self.rows, Row(node.line, [node.text], heading))
        elif node.is_object:
            self._take_object(node, node.items, heading)
        else:
            self._take_list(node.items, heading)

    def table(self) -> Table:
        if self.lists and not self.rows and not self.records:
            return lists_table(self.lists)
        if are_categories(self.lists):
            for row in self.lists:
                for column, cell in enumerate(row.cells[1:], 1):
                    self._add(self.rows, Row(row.line_of(column), [cell], row.cells[0]))
        else:
            self.rows += self.lists
        header = [name for name, _place in self.columns]
        if header and self.rows:
            self._widen_rows(header)
        rows = sorted(self.records + self.rows, key=lambda row: row.line)
        return Table(gather(self.log.through(rows, TABLE_READ)), header, literal=True)

    def _widen_rows(self, header: list[str]) -> None:
        """Puts bare phrases in the column where the objects beside them have theirs."""
        roles = named_roles(header)
        if Role.PHRASE in roles:
            for row in self.rows:
                row.cells[:0] = [""] * roles.index(Role.PHRASE)
                row.lines = None

    def _add(self, rows: list[Row], row: Row) -> None:
        rows.append(row)
        if len(rows) > MAX_ROWS:
            raise DeckError(DeckProblem.TOO_MANY_CARDS)

    def _take_list(self, items: list[Node], heading: str) -> None:
        objects = [item.items for item in items[:SAMPLE] if item.is_object and item.items]
        # The same fields again and again are columns, whatever they are called.
        alike = len(objects) > 1 and len({fields[0].key for fields in objects}) <= len(objects) / 2
        for item in self.log.through(items, 0.55):
            if item.items is None:
                self.take(item, heading)
            elif item.is_object:
                if alike and not _card_holders(item.items):
                    self._take_record(item.line, item.items, heading)
                else:
                    self.take(item, heading)
            elif any(part.is_object for part in item.items):
                self.take(item, heading)
            else:
                self._add(self.rows, Row(item.line, [one.text for one in _leaves(item)], heading))

    def _take_object(self, node: Node, fields: list[Node], heading: str) -> None:
        names = [field.key for field in fields[:_MAX_FIELDS]]
        if len(fields) > 1 and all(map(_is_column, fields)) and is_plain_header(names):
            for cells in zip_longest(*(field.items or [] for field in fields)):
                record = [
                    Node(cell.line, field.key, cell.text)
                    for field, cell in zip(fields, cells, strict=True)
                    if cell
                ]
                self._take_record(record[0].line, record, heading)
        elif holders := _card_holders(fields):
            for field in fields:
                role = role_named(field.key) if field.items is None else None
                # The name of the whole file is a title, not a category.
                if role is Role.CATEGORY or (role is Role.PHRASE and node is not self.root):
                    heading = field.text
            for field in fields:
                if any(field is holder for holder in holders):
                    self.take(field, heading)
                elif field.key in _NAMES_COLUMNS and _is_flat_list(field):
                    self.rows.insert(0, Row(node.line, [item.text for item in field.items or []]))
                elif not (field.items is None and field.text == heading):
                    self.log.note(Skipped.ROW, field.line, field.key)
        # A whole file is seldom one card: {"Kot": "mysz", "Hasło": "login"} is two.
        elif _is_record(fields) and (
            node is not self.root or all(map(role_named, names)) or is_sure_header(names)
        ):
            self._take_record(node.line, fields, heading)
        else:
            self._take_map(fields, heading)

    def _take_map(self, fields: list[Node], heading: str) -> None:
        for field in self.log.through(fields, 0.55):
            inner = field.items
            if inner is None:
                self._add(self.rows, Row(field.line, [field.key, field.text], heading))
            elif _is_flat_list(field):
                cells = [field.key, *(item.text for item in inner)]
                lines = [field.line, *(item.line for item in inner)]
                self._add(self.lists, Row(field.line, cells, heading, lines))
            elif field.is_object and _is_record(inner) and not _card_holders(inner):
                self._take_record(field.line, inner, heading)
            elif field.is_object and _describes_its_key(inner):
                self._take_record(
                    field.line, [Node(field.line, "phrase", field.key), *inner], heading
                )
            else:
                self.take(field, heading if field.key.isdigit() else field.key)

    def _take_record(self, line: int, fields: list[Node], heading: str) -> None:
        cells = {}
        places: dict[str, int] = {}
        # Whatever the order of the keys, a phrase comes before a list of forbidden words.
        for field in sorted(_flattened(fields), key=lambda field: field.items is not None):
            for leaf in _leaves(field):
                place = places[field.key] = places.get(field.key, 0) + 1
                cells[self.columns.setdefault((field.key, place), len(self.columns))] = leaf.text
        width = len(self.columns)
        if width * (len(self.records) + 1) > MAX_CELLS:
            raise DeckError(DeckProblem.TOO_MANY_CELLS)
        self._add(self.records, Row(line, [cells.get(n, "") for n in range(width)], heading))


def _is_flat_list(node: Node) -> bool:
    return (
        node.items is not None
        and not node.is_object
        and all(item.items is None for item in node.items)
    )


def _is_column(node: Node) -> bool:
    """A list of texts, or an object that numbers them as pandas does."""
    return node.items is not None and all(
        item.items is None and (item.key.isdigit() or not node.is_object) for item in node.items
    )


def _card_holders(fields: list[Node]) -> list[Node]:
    """The fields that hold the cards, if the object is a wrapper such as {"cards": […]}."""
    if len(fields) > _MAX_FIELDS:
        return []
    nested = [field for field in fields if field.items is not None]
    if not nested or any(field.items is None and surely_phrase(field.key) for field in fields):
        return []
    named = [field for field in nested if _HOLDS_CARDS.fullmatch(bare(field.key[:30]))]
    # Beside other lists of words, "Karty" is one more phrase or category.
    if named and not (len(nested) > 2 and all(map(_is_flat_list, fields))):
        return [field for field in named if role_named(field.key) is not Role.BOMB]
    rich = [
        field
        for field in nested
        if not field.is_object and field.items and field.items[0].items is not None
        if role_named(field.key) is not Role.BOMB
    ]
    return rich if len(rich) == 1 and len(nested) < len(fields) else []


def _is_record(fields: list[Node]) -> bool:
    if len(fields) > _MAX_FIELDS:
        return False
    roles = [role_named(field.key) for field in fields]
    has_phrase = any(
        role is Role.PHRASE and field.items is None
        for field, role in zip(fields, roles, strict=True)
    )
    return has_phrase and 2 * sum(role is not None for role in roles) >= len(fields)


def _describes_its_key(fields: list[Node]) -> bool:
    """As in {"Żelazko": {"bomb": "prasować"}}."""
    roles = [role_named(field.key) for field in fields[:_MAX_FIELDS]]
    known = sum(role is not None for role in roles)
    return 2 * known >= len(fields) and not _card_holders(fields)


def _flattened(fields: list[Node]) -> Iterator[Node]:
    for field in fields:
        if field.is_object and role_named(field.key) is None:
            yield from _flattened(field.items or [])
        else:
            yield field


def _leaves(node: Node) -> list[Node]:
    if node.items is None:
        return [node]
    if node.is_object:
        named = [item for item in node.items if role_named(item.key) is Role.PHRASE]
        if named:
            return _leaves(named[0])
    return [leaf for item in node.items for leaf in _leaves(item)]
