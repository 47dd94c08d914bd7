"""Turns a tree into a table: lists of phrases, of rows or of objects, and maps of all those."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.choices import Role
from game.decks.importing.content import are_words
from game.decks.importing.headers import (
    is_plain_header,
    is_sure_header,
    key_of,
    named_roles,
    surely_phrase,
)
from game.decks.importing.headers import role_named as role
from game.decks.importing.log import TABLE_READ, Log
from game.decks.importing.nodes import Node
from game.decks.importing.roles import are_categories
from game.decks.importing.table import MAX_ROWS, SAMPLE, Row, Table, gather
from game.decks.limits import MAX_CELLS
from game.decks.notes import Skipped

_HOLDS_CARDS = re.compile(
    "(taboo|tabu)?(cards|words?|wordlist|phrases?|terms|items?|entries|data|list|rows|records"
    "|results|values|decks?|categories|questions|prompts|karty|hasla|slowa|lista|dane|tali[ae]"
    "|kategorien?|karten|worter|begriffe|слова|картки)"
)
# Objects with more fields than this are maps from a phrase to its Bomb.
_MAX_FIELDS = 40


def tree_table(root: Node, log: Log) -> Table:
    walk = _Walk(root, log)
    walk.take(root, "")
    rows, lists, records = walk.rows, walk.lists, walk.records
    if lists and not rows:
        return Table(gather(lists), literal=True, lists=True)
    if are_categories([row.cells for row in lists[:SAMPLE]]):
        places = ((row, n) for row in lists for n in range(1, len(row.cells)))
        lists = [Row(row.line_of(n), [row.cells[n]], row.cells[0]) for row, n in places]
    rows += lists
    # Whatever the order of the keys, a phrase comes before a list of forbidden words.
    found = dict.fromkeys(column for _row, cells in records for column in cells)
    columns = sorted(found, key=lambda column: column[1] > 0)
    if len(columns) * len(records) > MAX_CELLS:
        raise DeckError(DeckProblem.TOO_MANY_CELLS)
    header = [name for name, _place in columns]
    if header and Role.PHRASE in (roles := named_roles(header)):
        for row in rows:  # bare phrases go where the objects beside them have theirs
            row.cells, row.lines = [""] * roles.index(Role.PHRASE) + row.cells, None
    for row, cells in records:
        row.cells = [cells.get(column, "") for column in columns]
    rows.sort(key=lambda row: row.line)
    table = Table(gather(log.through(rows, TABLE_READ)), header, literal=True)
    # A name beside one list, and nothing to say whether that holds forbidden words or cards.
    listed = [name for name, place in columns if place == 1]
    told = any(surely_phrase(name) or role(name) in (Role.BOMB, Role.CATEGORY) for name in header)
    if len(listed) == 1 and not told and (start := columns.index((listed[0], 1))):
        table.lists, table.header = True, header[: start + 1]
    return table


class _Walk:
    def __init__(self, root: Node, log: Log) -> None:
        self.root, self.log = root, log
        self.rows: list[Row] = []
        self.lists: list[Row] = []
        # Cells go by their field's name, and their place if that field is a list.
        self.records: list[tuple[Row, dict[tuple[str, int], str]]] = []

    def take(self, node: Node, heading: str, alike: bool = False) -> None:
        """`alike` says that its neighbours have the same fields, which makes those columns."""
        if len(self.rows) > MAX_ROWS:
            raise DeckError(DeckProblem.TOO_MANY_CARDS)
        if node.items is None:
            self.rows.append(Row(node.line, [node.text], heading))
        elif node.is_object:
            self._take_object(node, node.items, heading, alike)
        else:
            alike = _are_alike(node.items)
            for item in self.log.through(node.items, 0.55):
                if item.items and not any(one.is_object for one in (item, *item.items)):
                    self.rows.append(Row(item.line, [one.text for one in _leaves(item)], heading))
                else:
                    self.take(item, heading, alike)

    def _take_object(self, node: Node, fields: list[Node], heading: str, alike: bool) -> None:
        names = [field.key for field in fields[:_MAX_FIELDS]]
        if len(fields) > 1 and all(map(_is_column, fields)) and is_plain_header(names):
            for cells in zip_longest(*(field.items or [] for field in fields)):
                row = [replace(c, key=f.key) for f, c in zip(fields, cells, strict=True) if c]
                self._take_record(row, heading)
        elif holders := _card_holders(fields, alike):
            texts = [f for f in fields if f.items is None and are_words([f.text])]
            # The name of the whole file is a title, not a category.
            wanted = [Role.CATEGORY, Role.PHRASE, None][: 1 if node is self.root else 3]
            wanted = wanted[:2] if heading and node.key == heading else wanted
            named = (field.text for one in wanted for field in texts if role(field.key) is one)
            heading = next(named, heading)
            for field in fields:
                if any(field is holder for holder in holders):
                    self.take(field, heading)
                elif field.key in ("columns", "header", "headers") and _is_column(field):
                    self.rows.insert(0, Row(node.line, [one.text for one in _leaves(field)]))
                elif field.items or (field.text != heading and field in texts):
                    self.log.note(Skipped.ROW, field.line, field.key)
        # A whole file is seldom one card: {"Kot": "mysz", "Hasło": "login"} is two.
        elif alike or (
            _is_record(fields)
            and (node is not self.root or all(map(role, names)) or is_sure_header(names))
        ):
            self._take_record(fields, heading)
        else:
            self._take_map(fields, heading)

    def _take_map(self, fields: list[Node], heading: str) -> None:
        alike = _are_alike(fields)
        for field in self.log.through(fields, 0.55):
            inner = field.items or []
            named = 2 * sum(bool(role(one.key)) for one in inner[:_MAX_FIELDS]) >= len(inner) > 0
            card = field.is_object and (named or (alike and any(n.items is None for n in inner)))
            if field.items is None:
                self.rows.append(Row(field.line, [field.key, field.text], heading))
            elif not field.is_object and all(one.items is None for one in inner):
                cells = [field.key, *(one.text for one in inner)]
                self.lists.append(
                    Row(field.line, cells, heading, [o.line for o in (field, *inner)])
                )
            elif card and not _card_holders(inner, True):
                # Its key is the phrase if it has no other: {"Żelazko": {"bomb": "prasować"}}.
                key = [] if _is_record(inner) else [Node(field.line, "name", field.key)]
                self._take_record(key + inner, heading)
            else:
                self.take(field, heading if field.key.isdigit() else field.key)

    def _take_record(self, fields: list[Node], heading: str) -> None:
        cells = {
            (field.key, place): leaf.text
            for field in _flattened(fields)
            for place, leaf in enumerate(_leaves(field), field.items is not None)
        }
        self.rows.append(Row(fields[0].line if fields else 0, [], heading))
        self.records.append((self.rows[-1], cells))


def _are_alike(nodes: list[Node]) -> bool:
    firsts = [node.items[0].key for node in nodes[:SAMPLE] if node.is_object and node.items]
    return len(firsts) > 1 and len(set(firsts)) <= len(firsts) / 2


def _is_column(node: Node) -> bool:
    """A list of texts, or an object that numbers them as pandas does."""
    return node.items is not None and all(
        item.items is None and (item.key.isdigit() or not node.is_object) for item in node.items
    )


def _card_holders(fields: list[Node], alike: bool) -> list[Node]:
    """The fields that hold the cards, if the object is a wrapper such as {"cards": […]}."""
    texts = [field for field in fields if field.items is None]
    if len(fields) > _MAX_FIELDS or any(surely_phrase(field.key) for field in texts):
        return []
    nested = [f for f in fields if f.items is not None and role(f.key) is not Role.BOMB]
    named = [field for field in nested if _HOLDS_CARDS.fullmatch(key_of(field.key))]
    # Beside other lists of words, "Karty" is one more phrase or category.
    if named and not (len(nested) > 2 and all(map(_is_column, fields))):
        return named
    # Or the one list beside what describes a deck.
    lists = [field for field in nested if not field.is_object and field.items]
    described = not alike and any(role(f.key) or not are_words([f.text]) for f in texts)
    lists = [field for field in lists if not _is_column(field)] or lists * described
    return lists if len(lists) == 1 and texts and len(texts + nested) == len(fields) else []


def _is_record(fields: list[Node]) -> bool:
    known = [field for field in fields[:_MAX_FIELDS] if role(field.key)]
    has_phrase = any(field.items is None and role(field.key) is Role.PHRASE for field in known)
    return has_phrase and 2 * len(known) >= len(fields)


def _flattened(fields: list[Node]) -> Iterator[Node]:
    for field in fields:
        inner = field.is_object and role(field.key) is None
        yield from _flattened(field.items or []) if inner else [field]


def _leaves(node: Node) -> list[Node]:
    if node.items is None:
        return [node]
    named = [one for one in node.items if node.is_object and role(one.key) is Role.PHRASE]
    return [leaf for item in named[:1] or node.items for leaf in _leaves(item)]
