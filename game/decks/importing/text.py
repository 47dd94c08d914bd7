"""Turns plain text into a table, whichever way its list was typed or exported."""

import html
import re
from collections.abc import Iterator

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing import separators
from game.decks.importing.choices import Role, Roles
from game.decks.importing.delimited import delimited_table
from game.decks.importing.headers import is_plain_header, sounds_like_title
from game.decks.importing.labelled import is_labelled, labelled_table, unlabelled
from game.decks.importing.lists import LONG_LIST, are_categories, heap_table, lists_table
from game.decks.importing.log import STRIDE, TABLE_READ, Log
from game.decks.importing.markers import heading_in, is_marked, is_rule, without_markers
from game.decks.importing.outline import Line, group_starts
from game.decks.importing.separators import Separator
from game.decks.importing.table import MAX_ROWS, SAMPLE, Row, Table, gather, share
from game.decks.limits import MAX_CARDS, MAX_CELLS
from game.decks.notes import Flaw, Guess, Skipped

_LINE = re.compile(r"^([^\S\n]*+)(\S[^\n]*)", re.MULTILINE)
_SEP_LINE = re.compile(r'"?sep=([^\n" ])"?[,;\t]*(?=\n)', re.IGNORECASE)
_ANKI_HEAD = re.compile(r"(?:#(?:separator|html|columns|tags|deck|notetype|\w+ column):.*\n){1,9}")
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:+ ]+")
_LISTED = re.compile(r"[,;|/]")


def text_table(text: str, columns: Roles | None, log: Log) -> Table:
    """The text's lines end in \\n."""
    if found := _SEP_LINE.match(text):
        return delimited_table(text[found.end() :], found[1], log)
    if found := _ANKI_HEAD.match(text):
        return _anki(found[0], text[found.end() :], log)
    _refuse_more_lines(text, (LONG_LIST + 1) * MAX_CARDS)
    start = _lines(text[:200_000], Log())[:SAMPLE]
    if any(_MARKDOWN_RULE.fullmatch(line.text[:300]) for line in start[:20]):
        return _markdown(_lines(text, log), log)
    if separator := separators.by_header([line.text[:1000] for line in start]):
        return delimited_table(text, separator.sign, log)
    if is_labelled(start):
        return labelled_table(_lines(text, log), log)

    texts = [line.text[:300] for line in start if heading_in(line.text) is None]
    texts = without_markers(texts, Log())
    if len(start) == 1 and (rows := _cards_on_one_line(text.strip(), start[0].number)):
        return Table(gather(rows))
    if not columns and _runs_on(texts):
        log.note(Guess.SEPARATOR, text=",")
        return heap_table(delimited_table(text, ",", Log()).rows)
    separator, notes = separators.by_lines(texts, columns)
    wanted = len(columns or ()) > 1
    if start and not separator and not group_starts(_listed(start, None, Log()), wanted, Log()):
        # A rule may follow each card.
        _refuse_more_lines(text, 2 * MAX_ROWS)
    if separator and not separator.typed:
        table = delimited_table(text, separator.sign, log)
    elif separator:
        table = _typed(_listed(_lines(text, log), separator, log), separator, log)
    else:
        table = _plain(_listed(_lines(text, log), None, log), wanted, log)
    if separator or not table.lists:
        log.notes[:0] = notes
    return table


def _refuse_more_lines(text: str, most: int) -> None:
    """At once, before any line is looked at."""
    if text.count("\n") > most and re.match(rf"(?:\s*+\S[^\n]*+){{{most + 1}}}+", text):
        raise DeckError(DeckProblem.TOO_MANY_CARDS)


def _runs_on(texts: list[str]) -> bool:
    """Phrases in a sentence: "kot, pies, żaba", on one line or wrapped after a comma."""
    if not texts or any(re.search(r"[:;\t(]| [-–—] ", text) for text in texts):
        return False
    return texts[0].count(", ") > 1 and all(text.endswith(",") for text in texts[:-1])


def _lines(text: str, log: Log) -> list[Line]:
    """The lines that say something."""
    lines: list[Line] = []
    number, counted, last = 1, 0, 0
    # A rule parts groups as an empty line does, unless it underlines a group's first line.
    may_be_underlined = False
    for count, found in enumerate(_LINE.finditer(text)):
        if count % STRIDE == 0:
            log.reach(0.3 * found.start() / len(text))
        number += text.count("\n", counted, found.start())
        counted = found.start()
        if not is_rule(said := found[2].rstrip()):
            lines.append(Line(number, said, len(found[1]), number > last + 1))
            last, may_be_underlined = number, not last or number > last + 1
        elif may_be_underlined and number == last + 1:
            last, may_be_underlined = number, False
    return lines


def _anki(head: str, body: str, log: Log) -> Table:
    """Anki's export of notes as plain text."""
    settings = dict(line[1:].lower().split(":", 1) for line in head.split("\n") if line)
    separator = _ANKI_SEPARATORS.get(settings.get("separator", ""), "\t")
    table = delimited_table("\n" * head.count("\n") + body, separator, log)
    if settings.get("html") == "true":
        for row in table.rows:
            cells = (re.sub(r"<(br|div|li)\b[^<>]*>", "\n", cell) for cell in row.cells)
            row.cells = [html.unescape(re.sub(r"<[^<>]*>", "", cell)) for cell in cells]
        table.rows = gather(table.rows)
    own = {value: name for name, value in settings.items() if name.endswith(" column")}
    fields = iter((Role.PHRASE, Role.BOMB))
    roles = []
    for column in map(str, range(1, table.width() + 1)):
        if column in own:
            roles.append(Role.CATEGORY if own[column] == "deck column" else Role.SKIP)
        else:
            roles.append(next(fields, Role.SKIP))
    table.roles = tuple(roles) if Role.PHRASE in roles else ()
    return table


def _markdown(lines: list[Line], log: Log) -> Table:
    def rows() -> Iterator[Row]:
        for line in log.through(lines, TABLE_READ):
            if "|" not in line.text and heading_in(line.text) is None:
                log.note(Skipped.ROW, line.number, line.text)
            elif not _MARKDOWN_RULE.fullmatch(line.text[:300]):
                cells = re.split(r"(?<!\\)\|", line.text.removeprefix("|"), maxsplit=MAX_CELLS)
                cells = [re.sub(r"\*\*|`", "", cell).replace("\\|", "|") for cell in cells]
                yield Row(line.number, cells)

    return Table(gather(rows()), marked_header=True)


def _cards_on_one_line(text: str, line: int) -> list[Row]:
    """Quizlet can put a semicolon between cards, and a comma or a tab inside them."""
    cards = text.removesuffix(";").split(";", MAX_ROWS)
    for inner in ("\t", " - ", ","):
        if len(cards) > 1 and all(card.count(inner) == 1 for card in cards[:SAMPLE]):
            return [Row(line, card.split(inner, 1)) for card in cards]
    return []


def _listed(lines: list[Line], separator: Separator | None, log: Log) -> list[Line]:
    """Without the title above a list, and the words around a numbered one."""
    if len(lines) < 3:
        return lines
    first, *rest = lines[:SAMPLE]
    last = lines[-1]

    def is_bare(line: Line) -> bool:
        split = separator and separator.place(line.text[:300]) >= 0
        return not (split or is_marked(line.text) or heading_in(line.text) is not None)

    numbered = all(is_marked(line.text) for line in rest if line is not last)
    if numbered and len(lines) > 3 and is_bare(last):
        log.note(Skipped.ROW if last.after_gap else Flaw.ODD_ROW, last.number, last.text)
        lines = lines[:-1] if last.after_gap else lines
    numbered = numbered and is_marked(lines[-1].text)
    if is_bare(first) and (numbered or (rest[0].after_gap and sounds_like_title(first.text))):
        log.note(Skipped.TITLE, first.number, first.text)
        return lines[1:]
    return lines


def _plain(lines: list[Line], wanted: bool, log: Log) -> Table:
    starts = group_starts(lines, wanted, log) if lines else []
    if not starts and len(lines) > MAX_ROWS:
        raise DeckError(DeckProblem.TOO_MANY_CARDS)
    texts = [line.text for line in lines]
    if not starts:
        texts = without_markers(texts, log)
        lines_and_texts = zip(log.through(lines, TABLE_READ), texts, strict=True)
        return Table(gather(Row(line.number, [_unquoted(text)]) for line, text in lines_and_texts))
    log.note(Guess.BLOCKS)
    texts = without_markers(texts, log)
    rows = []
    for start, end in zip(log.through(starts, TABLE_READ), [*starts[1:], len(lines)], strict=True):
        numbers = [line.number for line in lines[start:end]]
        name = heading_in(texts[start]) or texts[start]
        rows.append(Row(numbers[0], [name, *texts[start + 1 : end]], lines=numbers))
    return lists_table(rows)


def _unquoted(text: str) -> str:
    """A spreadsheet quotes some cells even when it saves a single column."""
    if text[:1] == '"' and re.fullmatch(r'"(?:[^"]++|"")*+"', text):
        return text[1:-1].replace('""', '"')
    return text


def _typed(lines: list[Line], separator: Separator, log: Log) -> Table:
    """Lines such as "Żelazko: prasować, para"."""
    if len(lines) > MAX_ROWS:
        raise DeckError(DeckProblem.TOO_MANY_CARDS)
    texts = without_markers([line.text for line in lines], log)
    rows = gather(
        Row(line.number, _split(text, separator))
        for line, text in zip(log.through(lines, 0.5), texts, strict=True)
    )
    if rows and is_plain_header(rows[0].cells):
        return Table(rows)
    tails = [row.cells[1] for row in rows[:SAMPLE] if len(row.cells) == 2]
    if len(tails) < share(len(row.cells) > 1 for row in rows[:SAMPLE]) * len(rows[:SAMPLE]) / 2:
        return Table(rows)
    between = _LISTED
    if len(tails) > 2 and share("-" in tail for tail in tails) >= 0.8:
        between = _LISTED if share(map(_LISTED.search, tails)) >= 0.5 else re.compile("-")
    elif share(map(_LISTED.search, tails)) < 0.3:
        return Table(rows)
    for row in rows:
        if len(row.cells) == 2:
            row.cells[1:] = between.split(unlabelled(row.cells[1]), MAX_ROWS)
    rows = gather(rows)
    return lists_table(rows) if are_categories(rows) else Table(rows)


def _split(text: str, separator: Separator) -> list[str]:
    if separator.typed is None or heading_in(text) is not None:
        return [text]
    cells = separator.typed.split(text, MAX_ROWS)
    if len(cells) == 2 and separator is separators.BRACKETS:
        cells[1] = cells[1][:-1]
    if len(cells) == 2:
        cells[1] = unlabelled(cells[1])
    return [_unquoted(cell.strip()) for cell in cells]
