"""JSON, YAML and XML, parsed into one kind of tree. Numbers stay as they were spelled."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.parsers import expat

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.log import Log
from game.decks.limits import MAX_BYTES, MAX_CELLS, MAX_NESTING

_GAP = r"(?:[\s,;\0\x1a]++|//[^\n]*+|/\*(?s:.*?)\*/)*+"
# A script's list may have a name: const words = [
JSON_START = re.compile(
    rf"{_GAP}(?:export +default +|(?:export +)?(?:(?:const|var|let) +)?[\w.]+ *= *)?"
    rf"""(?=\{{{_GAP}(?:["'„“”}}]|\w+\s*:)"""
    rf"""|\[{_GAP}(?:[\[{{"'„“”]|(?:-?\d+(?:\.\d+)?|null)\s*,|[\d.]*\s*\]\s*\Z))"""
)
_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_TOKEN = re.compile(rf"""({_GAP})({_STRING}|'(?:[^'\\\n]++|\\.)*+'|[\w.+-]++(\s*+:)?|.|\Z)""")
# What a typed list would not have: keys within keys, values in quotes or brackets, anchors.
YAML_SIGN = re.compile(
    r"""^(?:[^\s#][^\n:]*+: *\n(?:#.*\n|\n)*+ *(?:- +| )|- .*:\s(?:.*\n  )+?)[^\s:-][^\n:]*+:\s"""
    r"""|^ *(?:- |[^\n:]++: +)(?:".*"|'.*'|\[.*\]) *$|^[^\s:]++: +#.*\n *- |\A---\n\w+:"""
    r"|: &\w+\s",
    re.MULTILINE,
)
_NOTHING = ("null", "None", "NaN", "false", "~")


@dataclass(slots=True)
class Node:
    """A text if `items` is None, else a list or an object. `key` is its name in its parent."""

    line: int
    key: str = ""
    text: str = ""
    items: "list[Node] | None" = None
    is_object: bool = False


def _refuse_past_limits(depth: int, count: int) -> None:
    if depth > MAX_NESTING:
        raise DeckError(DeckProblem.TOO_DEEP)
    if count > 2 * MAX_CELLS:
        raise DeckError(DeckProblem.TOO_MANY_CELLS)


def json_tree(text: str, log: Log) -> Node:
    _refuse_past_limits(0, sum(map(text.count, ",[{")))
    decode = json.JSONDecoder(object_pairs_hook=tuple, strict=False).decode
    try:
        try:
            value = decode(text)
        except ValueError:
            values = decode(text := f"[{''.join(_as_strict_json(text, log))}]")
            value = values[0] if len(values) == 1 else values
    except RecursionError as error:
        raise DeckError(DeckProblem.TOO_DEEP) from error
    except ValueError as error:
        raise DeckError(DeckProblem.BROKEN_JSON, line=getattr(error, "lineno", 1)) from error
    # The json module tells no lines or spellings, but its keys and values come in this order.
    spelled = re.finditer(r'"(?:[^"\\]++|\\.)*+"|[\w.+-]+', text)
    line_at = log.follow(text, 0.5)

    def node(value: object, key: str, depth: int) -> Node:
        if not isinstance(value, list | tuple):
            word = next(spelled)
            said = value if isinstance(value, str) else _plain(word[0])
            return Node(line_at(word.start()), key, said)
        _refuse_past_limits(depth + 1, 0)
        log.step(0)
        if isinstance(value, list):
            items = [node(item, "", depth + 1) for item in value]
        else:
            items = [node(item, node(name, "", 0).text, depth + 1) for name, item in value]
        line = items[0].line if items else line_at(0)
        return Node(line, key, "", items, isinstance(value, tuple))

    return node(value, "", 0)


def _plain(word: str) -> str:
    return "" if word in _NOTHING else word


def _as_strict_json(text: str, log: Log) -> Iterator[str]:
    """Respells JSON Lines, and what people type: comments, stray commas, bare keys, 'quotes'."""
    start, after_value, depth = JSON_START.match(text), False, 0
    yield "\n" * (start[0].count("\n") if start else 0)
    for count, token in enumerate(_TOKEN.finditer(text, start.end() if start else 0)):
        gap, word, colon = token.groups()
        depth += (word in ("[", "{")) - (word in ("]", "}"))
        _refuse_past_limits(depth, count // 2)
        log.step(0.2 * token.start() / len(text))
        yield "," * (after_value and word not in ("", ":", "]", "}")) + "\n" * gap.count("\n")
        after_value = not colon and word not in (":", "[", "{")
        if word == '"' or (word and not depth and word not in ("]", "}")):
            word = "?"  # a text that does not end, or one outside all brackets
        elif word[1:] and word[0] == "'":
            word = '"' + word[1:-1].replace("\\'", "'").replace('"', '\\"') + '"'
        elif colon:
            word = f'"{word.removesuffix(colon)}"{colon}'
        yield {"None": "null", "True": "true", "False": "false"}.get(word, word)


def yaml_tree(text: str, log: Log) -> Node | None:
    """None if the text is not YAML."""
    import yaml

    events = enumerate(yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
    # An alias counts in full each time that it is used.
    anchors: dict[str | None, tuple[Node, int]] = {}
    size, most = 0, min(MAX_BYTES, 10_000 + 10 * len(text))

    def items(depth: int, anchored: bool) -> Iterator[Node]:
        """The nodes up to the end of the list or object that has just begun."""
        nonlocal size
        for count, event in events:
            _refuse_past_limits(depth, count)
            if isinstance(event, yaml.CollectionEndEvent):
                return
            if not (isinstance(event, yaml.NodeEvent) and (mark := event.start_mark)):
                continue
            log.step(0.5 * mark.index / len(text))
            node, anchor, before = Node(mark.line + 1), event.anchor, size
            if isinstance(event, yaml.AliasEvent):
                (node, weight), anchor = anchors[anchor or ""], None
                # One within an anchor would multiply the tree, and nest it past any limit.
                size += most if anchored else weight
            elif isinstance(event, yaml.ScalarEvent):
                node.text = event.value if event.style else _plain(event.value)
            else:
                inner = items(depth + 1, anchored or bool(anchor))
                node.is_object = isinstance(event, yaml.MappingStartEvent)
                keyed = (replace(next(inner), key=key.text) for key in inner)
                node.items = list(keyed if node.is_object else inner)
            if (size := size + len(node.text) + 1) > most:
                raise DeckError(DeckProblem.SWELLS)
            anchors[anchor] = node, size - before
            yield node

    try:
        documents = list(items(0, False))
    except (yaml.YAMLError, UnicodeError, KeyError):  # the last is an alias with no anchor
        return None
    return documents[0] if len(documents) == 1 else Node(1, items=documents)


def xml_tree(text: str, log: Log) -> Node:
    """Attributes are fields, and elements of one name are a list."""
    stack: list[tuple[int, list[Node], list[str]]] = [(1, [], [])]
    parser = expat.ParserCreate()

    def start(_tag: str, given: dict[str, str]) -> None:
        line = parser.CurrentLineNumber
        stack.append((line, [Node(line, *one) for one in given.items() if "xml" not in one[0]], []))
        _refuse_past_limits(len(stack) - 1, 0)
        log.step(0.4 * parser.CurrentByteIndex / len(text))

    def end(tag: str) -> None:
        (line, children, texts), tag = stack.pop(), tag.rpartition(":")[2]
        own = Node(line, tag, "".join(texts).strip())
        named: dict[str, list[Node]] = {}
        for child in [own, *children] if own.text else children:
            named.setdefault(child.key, []).append(child)
        fields = [
            same[0] if len(same) == 1 else Node(same[0].line, name, "", same)
            for name, same in named.items()
        ]
        lone = len(fields) == 1 and fields[0].items is not None
        whole = replace(fields[0], key=tag) if lone else Node(line, tag, "", fields, True)
        stack[-1][1].append(whole if children else own)

    def refuse(*_entity: object) -> None:
        raise DeckError(DeckProblem.SWELLS)

    _refuse_past_limits(0, text.count("<") + 2 * text.count("="))
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda data: stack[-1][2].append(data)
    # Both would be copied wherever they are used.
    parser.EntityDeclHandler, parser.specified_attributes = refuse, True
    try:
        parser.Parse(text.lstrip(), True)
    except (expat.ExpatError, UnicodeError) as error:
        raise DeckError(DeckProblem.BROKEN_XML, line=parser.ErrorLineNumber) from error
    return stack[0][1][0]
