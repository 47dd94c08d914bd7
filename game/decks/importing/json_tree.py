"""Parses JSON into a tree that remembers lines, repeated keys and how numbers were spelled.

The json module keeps none of these, and cannot be stopped half-way. This also takes JSON
Lines and what people type by hand: comments, stray commas, single quotes and bare keys.
"""

import json
import re
from dataclasses import dataclass

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.log import STRIDE, Log
from game.decks.limits import MAX_CELLS, MAX_NESTING

_GAP = r"(?:[\s,;\0\x1a]++|//[^\n]*+|/\*(?s:.*?)\*/)*+"
_START = re.compile(
    _GAP
    + r"(?:(?:export +)?(?:(?:const|var|let) +)?\w+ *= *)?"
    + rf"""(?=\{{{_GAP}(?:["'„“”}}]|\w+\s*:)"""
    + rf"""|\[{_GAP}(?:[\[{{"'„“”]|(?:-?[\d.]+|null)\s*,|[\d.]*\s*\]\s*\Z))"""
)
_TOKEN = re.compile(
    _GAP
    + r"""(?:([\[\]{}])|("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|[\w.+-]++)(\s*+:)?|(\Z))"""
)
_NUMBER = re.compile(r"-?\d+(\.\d+)?([eE][+-]?\d+)?|true")
_unescape = json.JSONDecoder(strict=False).decode


@dataclass(slots=True)
class Node:
    """A text if `items` is None, else a list or an object. `key` is its name in its parent."""

    line: int
    key: str = ""
    text: str = ""
    items: "list[Node] | None" = None
    is_object: bool = False


def looks_like_json(text: str) -> bool:
    return bool(_START.match(text))


def parse(text: str, log: Log) -> Node:
    """Several values in a row come back as one list."""
    start = _START.match(text)
    place = start.end() if start else 0
    line, counted = 1, 0
    values: list[Node] = []
    items, parents = values, [Node(1, items=values)]
    key: str | None = None
    for count in range(2 * MAX_CELLS):
        if count % (5 * STRIDE) == 0:
            log.reach(0.45 * place / len(text))
        token = _TOKEN.match(text, place)
        if token is None:
            gap = re.compile(_GAP).match(text, place)
            line += text.count("\n", counted, gap.end() if gap else place)
            break
        bracket, word, colon, end = token.groups()
        place = token.end()
        line += text.count("\n", counted, place)
        counted = place
        in_object = parents[-1].is_object
        if end is not None:
            if len(parents) > 1:
                break
            return values[0] if len(values) == 1 else parents[0]
        if bracket in ("]", "}"):
            if len(parents) == 1 or key is not None or in_object != (bracket == "}"):
                break
            parents.pop()
            items = parents[-1].items or []
        elif colon:
            if not in_object or key is not None:
                break
            key = _text(word, line) if word[0] in "\"'" else word
        elif in_object and key is None:
            break
        elif bracket:
            if len(parents) > MAX_NESTING:
                raise DeckError(DeckProblem.TOO_DEEP)
            inner: list[Node] = []
            parents.append(Node(line, key or "", "", inner, bracket == "{"))
            items.append(parents[-1])
            items, key = inner, None
        else:
            items.append(Node(line, key or "", _text(word, line)))
            key = None
    else:
        raise DeckError(DeckProblem.TOO_MANY_CELLS)
    raise DeckError(DeckProblem.BROKEN_JSON, line=line)


def _text(word: str, line: int) -> str:
    if word[0] not in "\"'":
        if word in ("null", "None", "NaN", "false"):
            return ""
        if _NUMBER.fullmatch(word):
            return word
        raise DeckError(DeckProblem.BROKEN_JSON, line=line)
    if "\\" not in word:
        return word[1:-1]
    if word[0] == "'":
        word = '"' + word[1:-1].replace("\\'", "'").replace('"', '\\"') + '"'
    try:
        return str(_unescape(word))
    except ValueError as error:
        raise DeckError(DeckProblem.BROKEN_JSON, line=line) from error
