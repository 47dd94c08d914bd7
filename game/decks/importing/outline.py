"""Finds cards that take several lines: nested lists, blocks, and lines under a capital."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from game.decks.importing.headers import are_topics
from game.decks.importing.markers import heading_in, is_marked
from game.decks.importing.table import LONG_LIST, POSSIBLE, SAMPLE, share

# The fits of groups, beside POSSIBLE. Those that are only there for the asking are never offered.
_SURE, _LIKELY, _IF_ASKED = 1.25, 1.1, 0.7
# Where each group starts, and the fit.
Groups = tuple[list[int], float]


@dataclass(slots=True)
class Line:
    number: int
    text: str
    indent: int
    after_gap: bool


def groups(lines: list[Line]) -> Groups:
    found = _nested(lines), _blocks(lines), _by_capitals(lines), _glossary(lines)
    return max(found, key=lambda each: each[1])


def _glossary(lines: list[Line]) -> Groups:
    """A heading with one line under it, again and again, is a phrase and not a category."""
    turns = (bool(heading_in(line.text)) != place % 2 for place, line in enumerate(lines))
    return list(range(0, len(lines), 2)), _LIKELY * (len(lines) > 5 and all(turns))


def _nested(lines: list[Line]) -> Groups:
    """Lines in the style of the first, each with deeper or bulleted lines under it."""

    def marker(line: Line) -> str:
        return ("1" if line.text[0].isdigit() else "-") if is_marked(line.text) else ""

    def is_under(line: Line) -> bool:
        return line.indent > lines[0].indent or (top != "-" and marker(line) not in ("", top))

    top = marker(lines[0])
    heads = [pair for pair in pairwise(lines[:SAMPLE]) if not is_under(pair[0])]
    if len(heads) < 2 or share(is_under(below) for _head, below in heads) < 0.8:
        return [], 0
    if share(head.text[0] in "#[" for head, _below in heads) > 0.5:
        return [], 0
    return [place for place, line in enumerate(lines) if not is_under(line)], _SURE


def _blocks(lines: list[Line]) -> Groups:
    starts = [place for place, line in enumerate(lines) if line.after_gap or not place]
    every = [lines[start:end] for start, end in pairwise([*starts, len(lines)][:SAMPLE])]
    blocks = [block for block in every if len(block) > 1]
    if len(blocks) < max(2, 0.7 * len(every)):
        return [], 0
    if share(heading_in(block[0].text) is not None for block in every) >= 0.5:
        return starts, _IF_ASKED
    if are_topics([block[0].text for block in blocks]):
        return starts, _SURE
    heavier = [[_weight(block[0]) > _weight(line) for line in block[1:]] for block in blocks]
    if share(map(any, heavier)) >= 0.8 and share(one for each in heavier for one in each) >= 0.6:
        return starts, _LIKELY
    # Without a difference in capitals, only many blocks of one size are more than spacing.
    size, count = Counter(map(len, blocks)).most_common(1)[0]
    if count < max(3, 0.8 * len(blocks)) or size > LONG_LIST:
        return starts, _IF_ASKED
    # Three or four capitalised lines may be what each guest has brought.
    lower = share(_weight(line) != 1 for block in blocks for line in block[1:]) >= 0.6
    return starts, _LIKELY if count >= 4 and (lower or size not in (3, 4)) else POSSIBLE


def _by_capitals(lines: list[Line]) -> Groups:
    """With no empty lines to go by: a line that outweighs the next ones, again and again."""
    top, sample = _weight(lines[0]), lines[:SAMPLE]
    heads = [place for place, line in enumerate(sample) if _weight(line) >= top]
    sizes = [end - start for start, end in pairwise([*heads, len(sample)])]
    if len(heads) < 2 or 1 in sizes[:-1] or any(heading_in(line.text) for line in sample):
        return [], 0
    even = len(heads) > 2 and len(set(sizes[:-1] if len(sample) == SAMPLE else sizes)) == 1
    topics = are_topics([lines[place].text for place in heads])
    # Three names among common words fall into such a rhythm by chance.
    chance = len(heads) == 3 and sizes[0] > 2 and top == 1
    fit = _SURE if topics else 0 if not even else POSSIBLE if chance else _LIKELY
    return [place for place, line in enumerate(lines) if fit and _weight(line) >= top], fit


def _weight(line: Line) -> int:
    """CAPITALS outweigh a Capital, which outweighs none."""
    first = next((letter for letter in line.text[:20] if letter.isalpha()), "")
    return line.text.isupper() + first.isupper()
