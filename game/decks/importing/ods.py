"""The filled cells of an ODS workbook, which stores each as its writer saw it."""

from collections.abc import Iterator

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.package import Package
from game.decks.importing.table import MAX_ROWS
from game.decks.importing.xlsx import MOST_COLUMNS, Cell, Sheet
from game.decks.limits import MAX_CELLS
from game.decks.notes import Flaw

# What these stand for in the middle of a text.
_INLINE = {"span": "", "a": "", "s": " ", "tab": "\t", "line-break": "\n"}


class OpenBook:
    """Use it under `damage_refused`."""

    def __init__(self, package: Package) -> None:
        self.sheets: list[Sheet] = []
        # Repeats are kept as ranges, and spelled out only for the sheet that is read.
        self._rows: list[list[tuple[range, list[tuple[range, Cell]]]]] = [[]]
        cells: list[tuple[range, Cell]] = []
        texts: list[str] = []
        number = column = count = 0
        for parent, tag, named, text in package.elements("content.xml", _INLINE):
            given = {name.rpartition(":")[2]: value for name, value in named.items()}
            times = int(given.get("number-columns-repeated", given.get("number-rows-repeated", 1)))
            times = max(1, times)
            if tag == "p" and parent == "table-cell":
                texts.append(text)
            elif tag.endswith("table-cell"):
                if said := "\n".join(texts).strip():
                    remark = Flaw.DATE if given.get("value-type") in ("date", "time") else None
                    places = range(column, min(column + times, MOST_COLUMNS))
                    cells.append((places, Cell(said, remark, False)))
                column, texts = column + times, []
            elif tag == "table-row":
                count += times * (cells[-1][0].stop if cells else 0)
                if count > MAX_CELLS or (cells and times > MAX_ROWS):
                    raise DeckError(DeckProblem.TOO_MANY_CELLS)
                self._rows[-1] += [(range(number + 1, number + times + 1), cells)] * bool(cells)
                number, column, cells = number + times, 0, []
            elif tag == "table":
                self.sheets.append(Sheet(given.get("name", ""), True, str(len(self.sheets))))
                self._rows.append([])
                number = 0

    def rows(self, sheet: Sheet) -> Iterator[tuple[int, dict[int, Cell]]]:
        for numbers, runs in self._rows[int(sheet.part)]:
            cells = {column: cell for columns, cell in runs for column in columns}
            yield from ((number, cells) for number in numbers)
