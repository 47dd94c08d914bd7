import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from game.decks.errors import Refusal
from game.decks.limits import MAX_BYTES
from game.decks.notes import Flaw, Guess, Skipped
from game.resources import ASSETS

CARDS = [["Kot", "mysz"], ["Pies", "kość"]]


def workbook(cells=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for place, value in dict(cells).items():
        book.worksheets[0][place] = value
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def with_part(content, name, part):
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(changed, "w") as new:
        for known in sorted({*old.namelist(), name}):
            new.writestr(known, part if known == name else old.read(known), zipfile.ZIP_DEFLATED)
    return changed.getvalue()


def pairs(reading):
    return [[card.phrase, card.bomb] for card in reading.cards]


def test_the_sheet_with_the_cards_is_read_and_the_others_are_named(read):
    steps = [["Wpisz hasła"], ["Zapisz plik"], ["Graj"]]
    reading = read(workbook(pusty=[], Instrukcja=steps, nasze=CARDS))
    assert (pairs(reading), reading.sheet) == (CARDS, "nasze")
    assert reading.sheets == ("pusty", "Instrukcja", "nasze")
    assert [note.detail for note in reading.notes if note.kind is Guess.SHEET] == ["Instrukcja"]


@pytest.mark.parametrize("sheet", ["DRUGI", "2"])
def test_a_sheet_is_chosen_by_name_or_number(read, sheet):
    assert pairs(read(workbook(pierwszy=[["Lew"]], drugi=CARDS), sheet=sheet)) == CARDS


def test_a_missing_sheet_is_refused_with_those_there_are(read, refusal):
    error = refusal(read, workbook(a=CARDS, b=CARDS), sheet="c")
    assert (error.reason, error.detail) == (Refusal.NO_SUCH_SHEET, "a, b")


def test_a_table_may_start_anywhere(read):
    reading = read(workbook({"C200": "Kot", "D200": "mysz"}, a=[], b=[]))
    assert (pairs(reading), reading.lines) == (CARDS[:1], (200,))


@pytest.mark.parametrize(
    "lines", [["Hasło,Bomba", "Kot,mysz", "Pies,kość"], ["1. Kot - mysz", "2. Pies - kość"]]
)
def test_whole_lines_in_one_column_are_split(read, lines):
    assert pairs(read(workbook(a=[[line] for line in lines]))) == CARDS


def test_titles_in_one_column_stay_whole(read):
    titles = [["Rambo: Pierwsza krew", ""], ["Obcy: Przymierze", ""]]
    assert pairs(read(workbook(a=titles))) == titles


def test_numbers_are_read_as_shown_and_dates_and_formulas_are_reported(read):
    rows = [["Hasło", "Bomba"], [1984, 3.5], [datetime.date(2020, 5, 3)], ["Kot", "=A2"]]
    reading = read(workbook(a=rows))
    assert pairs(reading) == [["1984", "3.5"], ["2020-05-03", ""], ["Kot", ""]]
    assert [(n.kind, n.line) for n in reading.notes] == [(Flaw.DATE, 3), (Skipped.FORMULA, 4)]


def test_a_sheet_with_too_many_cells_is_refused(read, refusal):
    content = workbook({"XFD200": "x"}, a=CARDS)
    assert refusal(read, content).reason is Refusal.TOO_MANY_CELLS


@pytest.mark.parametrize(
    ("part", "reason"),
    [
        (lambda: b" " * MAX_BYTES, Refusal.TOO_BIG_UNPACKED),
        (lambda: b"<worksheet><sheetData><row>", Refusal.BROKEN_WORKBOOK),
        (lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet/>', Refusal.BROKEN_WORKBOOK),
    ],
)
def test_a_swollen_or_damaged_sheet_is_refused(read, refusal, part, reason):
    content = with_part(workbook(a=CARDS), "xl/worksheets/sheet1.xml", part())
    assert refusal(read, content).reason is reason


def test_a_workbook_cut_short_is_refused(read, refusal):
    assert refusal(read, workbook(a=CARDS)[:-200]).reason is Refusal.BROKEN_WORKBOOK


def test_openpyxl_is_loaded_only_for_a_workbook():
    program = (
        "import sys; from game.decks.importing import read_pasted; read_pasted('Kot');"
        "sys.exit('openpyxl' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ASSETS.parent).returncode == 0
