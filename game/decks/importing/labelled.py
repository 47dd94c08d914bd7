"""Cards whose parts are named one by one, as on a form: "Hasło: Kot", then "Bomba: mysz"."""

import re
from collections.abc import Iterator

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.choices import Role
from game.decks.importing.headers import role_named, surely_phrase
from game.decks.importing.log import TABLE_READ, Log
from game.decks.importing.markers import heading_in, is_marked, without_markers
from game.decks.importing.outline import Line
from game.decks.importing.table import MAX_ROWS, SAMPLE, Row, Table, gather, share
from game.decks.notes import Guess, Skipped

_LABEL = re.compile(r"(?:^|[,;|] ?| [-–—] )\**([^\W\d][\w' -]{1,30}?)\**:\**")
_COLUMNS = {Role.PHRASE: 0, Role.BOMB: 1, Role.CATEGORY: 2}
# No card has longer parts, and the search for labels stops here.
_REACH = 2000


def is_labelled(lines: list[Line]) -> bool:
    texts = without_markers([line.text[:300] for line in lines[:100]], Log())
    labels = [label for text in texts if (label := _parts(text)[0][0])]
    roles = [role_named(label) for label in labels]
    if Role.BOMB not in roles and sum(map(surely_phrase, labels)) < 2:
        return False
    # A single "Bomba: wybuch" among other lines is a card.
    return len(labels) >= max(2, 0.1 * len(texts)) and (
        len(set(labels)) < len(labels) or share(roles) == 1 == len(labels) / len(texts)
    )


def labelled_table(lines: list[Line], log: Log) -> Table:
    """A card starts at its phrase, unless its writer puts another part first."""
    rows: list[Row] = []
    first: Role | None = None
    for line, role, value in _fields(lines, log):
        first = first or role
        starts = role is first or (role is Role.PHRASE and rows[-1].cells[0])
        if starts and (not rows or any(rows[-1].cells)):
            # A category that comes first holds until the next one.
            above = rows[-1].cells[2] or rows[-1].heading if rows else ""
            rows.append(Row(line, ["", "", ""], above if first is Role.CATEGORY else ""))
            if len(rows) > MAX_ROWS:
                raise DeckError(DeckProblem.TOO_MANY_CARDS)
        cells, column = rows[-1].cells, _COLUMNS[role]
        if not cells[column]:
            cells[column] = value.strip()
        elif role is Role.BOMB:
            log.note(Guess.FIRST_FORBIDDEN)
        else:
            log.note(Skipped.ROW, line, value)
    return Table(gather(rows), header=["phrase", "forbidden", "category"])


def _fields(lines: list[Line], log: Log) -> Iterator[tuple[int, Role, str]]:
    """Each part of a card with its line. A label that stands alone names the lines below it."""
    texts = without_markers([line.text for line in lines], log)
    labels = (label for text in texts[:SAMPLE] for label, _value in _parts(text))
    phrases_named = any(role_named(label) is Role.PHRASE for label in labels)
    above = ""
    for line, text in zip(log.through(lines, TABLE_READ), texts, strict=True):
        for label, value in _parts(text):
            goes_on = not line.after_gap and (phrases_named or is_marked(line.text))
            if label or not goes_on:
                above = "" if value.strip() else label
            role = role_named(label or above)
            if not (label or above or phrases_named) and heading_in(value) is None:
                role = Role.PHRASE
            if role in _COLUMNS:
                yield line.number, role, value
            else:
                log.note(Skipped.ROW, line.number, f"{label}:{value}" if label else value)


def unlabelled(text: str) -> str:
    """Takes "Bomba:" or "nie mów:" off a Bomb."""
    label, colon, rest = text.partition(":")
    return rest if colon and role_named(label) is Role.BOMB else text


def _parts(text: str) -> list[tuple[str, str]]:
    """Each label with its text. What comes before the first label has an empty one."""
    labels = [found for found in _LABEL.finditer(text, 0, _REACH) if role_named(found[1])]
    ends = [*(found.start() for found in labels), len(text)]
    parts = [
        (found[1], text[found.end() : end]) for found, end in zip(labels, ends[1:], strict=True)
    ]
    return parts if labels and not ends[0] else [("", text[: ends[0]]), *parts]
