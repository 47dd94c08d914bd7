"""The cells of a stored deck's text, and its header, wherever sorting has put it."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from game.decks.letters import alphabetical
from game.decks.sheet import Cells, cell
from game.decks.stored import csv_line

# Rows by the line on which each starts.
Lines = dict[int, Cells]
_MAX_TITLES = 3


@dataclass(frozen=True)
class Grid:
    separator: str
    titles: Lines
    header: Cells
    rows: Lines
    # Nothing was mended or moved.
    faithful: bool


def split(text: str, separator: str) -> tuple[Lines, bool]:
    """Also tells whether it was proper CSV. A stray quote spoils no line but its own."""
    lines = io.StringIO(text, newline="").readlines()
    rows, proper, start = {}, True, 0
    while start < len(lines):
        first = start
        rest = map(lines.__getitem__, range(first, len(lines)))
        reader = csv.reader(rest, delimiter=separator, strict=True)
        try:
            for cells in reader:
                rows[start + 1] = tuple(cells)
                start = first + reader.line_num
        except csv.Error:
            rows[start + 1] = tuple(lines[start].rstrip("\r\n").split(separator))
            proper, start = False, start + 1
    return rows, proper


def find_grid(text: str, word: str, is_header: Callable[[Cells], bool]) -> Grid | None:
    """`word` is a pattern that the header's line must hold."""
    for separator, header in _candidates(text, word):
        if is_header(header):
            return _grid(text, separator, header)
    return None


def _candidates(text: str, word: str) -> Iterator[tuple[str, Cells]]:
    wanted = re.compile(word, re.IGNORECASE)
    for line in io.StringIO(text, newline=""):
        if len(line) < 20_000 and wanted.search(line):
            signs = dict.fromkeys(re.findall(r"[^\w\"' \r\n]", line))
            for sign in sorted(signs, key=lambda sign: sign not in ",;\t"):
                cells = split(line, sign)[0][1]
                yield sign, _unwrapped(cells, sign)


def _unwrapped(cells: Cells, separator: str) -> Cells:
    """A spreadsheet that opened the deck in one column saves each row as one cell."""
    return split(cells[0], separator)[0][1] if len(cells) == 1 and cells[0] else cells


def _mended(cells: Cells, separator: str, width: int) -> Cells:
    if len(cells) == 1 and "\n" not in cells[0] and "\r" not in cells[0]:
        inner = _unwrapped(cells, separator)
        if len(inner) == width and not any(text.startswith(" ") for text in inner):
            return inner
    elif len(cells) > width and separator == ",":
        # Typed without its quotes: Raz, dwa, trzy,liczyć,
        starts = [at for at, text in enumerate(cells) if not (at and text.startswith(" "))]
        if len(starts) == width:
            return tuple(",".join(cells[one:other]) for one, other in pairwise([*starts, None]))
    return cells


def _grid(text: str, separator: str, header: Cells) -> Grid:
    found, faithful = split(text, separator)
    names = [name.strip() for name in header]
    named = set(filter(None, names))
    above: Lines | None = None
    rows: Lines = {}
    order: list[int] = []
    for line, written in found.items():
        cells = _mended(written, separator, len(header))
        if line == 1 and re.fullmatch(r"sep=.?\W*", csv_line(cells, separator), re.IGNORECASE):
            faithful = False
        elif {text.strip() for text in cells} - {""} == named:
            # A second list, pasted under the first, may have its columns in another order.
            again = [text.strip() for text in cells]
            moved = again != names and sorted(again) == sorted(named) == sorted(names)
            order = [again.index(name) for name in names] if moved else []
            if above is None:
                above, rows = rows, {}
            else:
                faithful = False
        else:
            rows[line] = (*(cell(cells, at) for at in order), *cells[len(order) :])
        faithful &= cells == written
    above = above or {}
    if _are_titles(above, header, rows):
        return Grid(separator, above, header, rows, faithful)
    return Grid(separator, {}, header, above | rows, False)


def _are_titles(above: Lines, header: Cells, below: Lines) -> bool:
    """A few lone cells that no sorting has put above the header. Anything else there is cards."""
    filled = [cells for cells in above.values() if any(cells)]
    if not filled:
        return True
    if len(filled) > _MAX_TITLES or any(sum(map(bool, cells)) > 1 for cells in filled):
        return False
    rows = [*filled, header, *[cells for cells in below.values() if any(cells)][:50]]
    for column in range(len(header)):
        if column and not any(cell(cells, column) for cells in rows[len(filled) + 1 :]):
            continue
        keys = [alphabetical(cell(cells, column))[0] for cells in rows]
        for way in (keys, keys[::-1]):
            # Each spreadsheet has its own place for signs and digits.
            if 5 * sum(one > other for one, other in pairwise(way)) < len(way) - 1:
                return False
    return True
