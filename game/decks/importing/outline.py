"""Finds cards that take several lines: blocks, nested lists, and lines under a capital."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from game.decks.importing.headers import are_topics
from game.decks.importing.lists import LONG_LIST
from game.decks.importing.log import Log
from game.decks.importing.markers import heading_in, is_marked
from game.decks.importing.table import SAMPLE, share
from game.decks.notes import Guess


@dataclass(slots=True)
class Line:
    number: int
    text: str
    indent: int
    after_gap: bool


def group_starts(lines: list[Line], wanted: bool, log: Log) -> list[int]:
    """Where each group begins; empty if the lines stand alone.

    `wanted` says that the host has asked for several columns.
    """
    return _nested(lines) or _blocks(lines, wanted, log) or _by_capitals(lines)


def _style(line: Line) -> tuple[int, str]:
    if not is_marked(line.text):
        return line.indent, ""
    return line.indent, "1" if line.text[0].isdigit() else "-"


def _nested(lines: list[Line]) -> list[int]:
    """Lines in the style of the first, each with deeper or bulleted lines under it."""
    top = _style(lines[0])
    styles = [_style(line) for line in lines[:SAMPLE]]
    heads = [place for place, style in enumerate(styles[:-1]) if style == top]
    if len(heads) < 2 or share(_is_under(styles[place + 1], top) for place in heads) < 0.8:
        return []
    if share(lines[place].text.startswith(("#", "[")) for place in heads) > 0.5:
        return []
    return [place for place, line in enumerate(lines) if not _is_under(_style(line), top)]


def _is_under(style: tuple[int, str], top: tuple[int, str]) -> bool:
    return style[0] > top[0] or (style[1] not in ("", top[1]) and top[1] != "-")


def _blocks(lines: list[Line], wanted: bool, log: Log) -> list[int]:
    starts = [place for place, line in enumerate(lines) if line.after_gap or not place]
    ends = [*starts[1:], len(lines)]
    blocks = [lines[start:end] for start, end in zip(starts[:SAMPLE], ends, strict=False)]
    if len(blocks) < 2 or share(len(block) > 1 for block in blocks) < 0.7:
        return []
    if wanted:
        return starts
    if share(heading_in(block[0].text) is not None for block in blocks) >= 0.5:
        return []
    blocks = [block for block in blocks if len(block) > 1]
    if len(blocks) < 2:
        return []
    if are_topics([block[0].text for block in blocks]):
        return starts
    if share(_weight(block[0]) > min(map(_weight, block[1:])) for block in blocks) >= 0.8 and (
        share(_weight(block[0]) > _weight(line) for block in blocks for line in block[1:]) >= 0.6
    ):
        return starts
    # Without a difference in capitals, only many blocks of one size are more than spacing.
    size, count = Counter(map(len, blocks)).most_common(1)[0]
    lower = share(_weight(line) != 1 for block in blocks for line in block[1:]) >= 0.6
    if count < max(3, 0.8 * len(blocks)) or size > LONG_LIST:
        return []
    # Three or four capitalised lines may be what each guest has brought.
    if count >= 4 and (lower or size not in (3, 4)):
        return starts
    log.note(Guess.NO_BLOCKS)
    return []


def _by_capitals(lines: list[Line]) -> list[int]:
    """With no empty lines to go by: a line that outweighs the next ones, again and again."""
    top = _weight(lines[0])
    sample = lines[:SAMPLE]
    heads = [place for place, line in enumerate(sample) if _weight(line) >= top]
    sizes = [end - start for start, end in pairwise([*heads, len(sample)])]
    if len(heads) < 2 or 1 in sizes[:-1] or any(heading_in(line.text) for line in sample):
        return []
    even = len(heads) > 2 and len(set(sizes[:-1] if len(lines) > SAMPLE else sizes)) == 1
    if not (even or are_topics([lines[place].text for place in heads])):
        return []
    return [place for place, line in enumerate(lines) if _weight(line) >= top]


def _weight(line: Line) -> int:
    """CAPITALS outweigh a Capital, which outweighs none."""
    first = next((letter for letter in line.text[:20] if letter.isalpha()), "")
    return line.text.isupper() + first.isupper()
