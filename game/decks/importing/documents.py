"""HTML, DOCX and Markdown. A document is read for its tables, or else as the text that it shows."""

import re
from html.parser import HTMLParser

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.log import TABLE_READ, Log
from game.decks.importing.markers import heading_in, without_markup
from game.decks.importing.package import WORD_TEXT, Package, damage_refused
from game.decks.importing.table import Row, Table, gather
from game.decks.limits import MAX_CARDS, MAX_CELLS
from game.decks.notes import Skipped

MARKDOWN_RULE = re.compile(r"^(?=[^|\n]{0,300}\|)(?=[^-\n]{0,300}-)[-|:+ ]+$", re.MULTILINE)
_UNSEEN = ("script", "style", "title", "nav", "footer", "button", "svg")
_BLOCK = re.compile("p|div|br|hr|li|d[dt]|h[1-6]|[uo]l|t[rdh]|table|section|pre|option")
_LONGEST_TAG = 50_000


class _Document:
    """Paragraphs are spelled as in a typed list: "## " before a heading, "- " before an item."""

    def __init__(self) -> None:
        self.rows: list[Row] = []

    def add(self, cells: list[str], marked: bool = False) -> None:
        self.rows.append(Row(len(self.rows) + 1, cells, marked=marked))
        if len(self.rows) > 10 * MAX_CARDS:
            raise DeckError(DeckProblem.TOO_MANY_CARDS)

    def read(self, log: Log) -> Table | str:
        lone = [row for row in self.rows if len(row.cells) == 1 and row.cells[0].strip()]
        prose = {row.line: row for row in lone if heading_in(row.cells[0]) is None}
        if sum(len(row.cells) for row in self.rows if len(row.cells) > 1) <= len(prose):
            lines = ("\t".join(row.cells).replace("\n", " ") for row in self.rows)
            return "\n".join(lines)
        for row in prose.values():
            log.note(Skipped.ROW, row.line, row.cells[0])
        return Table(gather(row for row in self.rows if row.line not in prose))


def markdown(text: str, log: Log) -> Table | str:
    """Rows are split here: the library's own tables would take a kilobyte for each cell."""
    if text.count("|") > 2 * MAX_CELLS:
        raise DeckError(DeckProblem.TOO_MANY_CELLS)
    document = _Document()
    for line in log.through(text.split("\n"), TABLE_READ):
        if MARKDOWN_RULE.match(line) and document.rows:
            document.rows[-1].marked = True
            line = ""
        cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|")) if "|" in line else []
        # A row of links leads to other pages.
        if not cells or all(re.fullmatch(r"\s*\[[^\]]*\]\(\S*\)\s*", cell) for cell in cells):
            document.add([line])
        else:
            document.add([without_markup(cell.strip()) for cell in cells])
    return document.read(log)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.document = _Document()
        self._text: list[str] = []
        self._cells: list[str] = []
        self._prefix = self._unseen = ""
        self._depth = self._heads = 0

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._text.append(re.sub(r"\s+", " ", data))

    def handle_starttag(self, tag: str, _attributes: object) -> None:
        self._unseen = self._unseen or (tag if tag in _UNSEEN else "")
        self._depth += tag in ("ul", "ol")
        self._end_block(tag)
        if tag in ("td", "th", "dt", "dd"):
            self._cells.append("")
            self._heads += tag == "th"
        elif tag == "li":
            self._prefix = "  " * min(self._depth, 9) + "- "
        elif re.fullmatch("h[1-6]", tag):
            self._prefix = "#" * int(tag[1]) + " "

    def handle_endtag(self, tag: str) -> None:
        self._unseen = "" if tag == self._unseen else self._unseen
        self._depth -= tag in ("ul", "ol")
        self._end_block("" if tag == "dt" else "tr" if tag in ("dd", "dl") else tag)

    def _end_block(self, tag: str) -> None:
        if self._cells and tag not in ("tr", "table", "td", "th", "dt", "dd"):
            self._text += ["\n"] * bool(_BLOCK.fullmatch(tag))
        elif _BLOCK.fullmatch(tag):
            text, self._text = "".join(self._text).strip(), []
            if self._cells:
                self._cells[-1] += text
            elif text:
                self.document.add([self._prefix + text])
                self._prefix = ""
            if self._cells and tag in ("tr", "table"):
                self.document.add(self._cells, self._heads == len(self._cells))
                self._cells, self._heads = [], 0


def _page(text: str, log: Log) -> _Document:
    if text.count("<") > MAX_CELLS:
        raise DeckError(DeckProblem.TOO_MANY_CELLS)
    # Only a picture makes a tag long.
    page, text = _Page(), re.sub(r";base64,[\w+/=\s]*", "", text)
    # It is never closed: that takes quadratic time over tags that do not end.
    for start in range(0, len(text), _LONGEST_TAG):
        log.reach(0.3 * start / len(text))
        page.feed(text[start : start + _LONGEST_TAG])
        # A tag that has not ended is scanned again with each piece.
        if len(page.rawdata) > _LONGEST_TAG and re.match("<[a-zA-Z]", page.rawdata):
            raise DeckError(DeckProblem.BROKEN_FILE, "HTML")
    page.feed("</table>")
    return page.document


@damage_refused(DeckProblem.BROKEN_FILE, "HTML")
def html(text: str, log: Log) -> Table | str:
    return _page(text, log).read(log)


@damage_refused(DeckProblem.BROKEN_FILE, "HTML")
def html_text(text: str) -> str:
    return "\n".join(row.text() for row in _page(text, Log()).rows)


@damage_refused(DeckProblem.BROKEN_FILE, "DOCX")
def docx(package: Package, log: Log) -> Table | str:
    document = _Document()
    runs: list[str] = []
    cell: list[str] = []
    cells: list[str] = []
    prefix, marked = "", False
    for parent, tag, given, text in package.elements(WORD_TEXT):
        value = next((value for key, value in given.items() if key.endswith(":val")), "")
        if parent == "r":
            runs += {"t": [text], "tab": "\t", "br": "\n", "noBreakHyphen": "-"}.get(tag, [])
        elif tag == "pStyle" and re.match("Heading|Nag.?.?wek|.?berschrift|T[iy]t[lue]", value):
            prefix = "## " if value[-1].isdigit() else "# "
        elif tag == "ilvl" and not prefix:
            prefix = "  " * int(value[:1]) + "- "
        elif tag == "p":
            if parent == "tc":
                cell.append("".join(runs))
            for line in "".join(runs).split("\n") if parent != "tc" else ():
                document.add([line and prefix + line])
            runs, prefix = [], ""
        elif tag == "tc":
            cells.append("\n".join(cell))
            cell = []
        elif tag == "tr":
            document.add(cells, marked)
            cells, marked = [], False
        marked |= tag == "tblHeader" and value not in ("0", "false")
    return document.read(log)
