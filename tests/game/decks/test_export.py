import codecs
import csv
import io
from random import Random

import pytest

from game.decks.errors import DeckError, DeckProblem
from game.decks.export import export, export_to_documents
from game.decks.importing import read_file
from game.decks.stored import from_csv
from game.i18n import set_language
from game.rules.cards import Card, tidy

CARDS = (Card("Żelazko", "prasować", "Dom"), Card("Łyżwy"))
PIECES = [*"=+-@'\",;|:#[]{}*_—. \t", "Żółw", "1. ", "phrase", "Bomba", "Hasło: ", "```", "n/a"]


@pytest.mark.parametrize(
    ("language", "separator"), [("pl", ";"), ("en", ","), ("uk", ";"), ("de", ";")]
)
def test_an_export_has_a_bom_and_the_separator_that_excel_expects(tmp_path, language, separator):
    set_language(language)
    export(CARDS, tmp_path / "a.csv")
    text = "phrase,bomb,category\r\nŻelazko,prasować,Dom\r\nŁyżwy,,\r\n".replace(",", separator)
    assert (tmp_path / "a.csv").read_bytes() == codecs.BOM_UTF8 + text.encode()


@pytest.mark.parametrize("text", ["=1+1", "+48", "-5 stopni", "@ola", "\t=A1", "a;=A1", "a,=A1"])
def test_no_cell_starts_like_a_formula(tmp_path, text):
    export([Card(text, text, text)], tmp_path / "a.csv")
    rows = csv.reader(io.StringIO((tmp_path / "a.csv").read_text("utf-8-sig")))
    cells = list(rows)[1]
    assert [cell.removeprefix("'") for cell in cells] == [text.strip()] * 3
    assert not any(cell.startswith(tuple("=+-@\t")) for cell in cells)


@pytest.mark.parametrize("language", ["pl", "en"])
def test_any_deck_imports_back_unchanged(tmp_path, language):
    set_language(language)
    path = tmp_path / "a.csv"
    for seed in range(250):
        random = Random(seed)
        texts = [tidy("".join(random.choices(PIECES, k=random.randint(0, 3)))) for _ in range(18)]
        drawn = [Card(texts[0] or "Kot"), *map(Card, texts[3::3], texts[4::3], texts[5::3])]
        cards = tuple({card.key: card for card in drawn if card.phrase}.values())
        path.unlink(missing_ok=True)
        export(cards, path)
        assert read_file(path).cards == from_csv(path.read_bytes()) == cards, seed


@pytest.mark.parametrize("phrases", [["***", "___"], ["1. Kot", "2. Pies"], ["Dom:", "Kot"]])
def test_phrases_that_look_like_layout_import_back(tmp_path, phrases):
    cards = tuple(map(Card, phrases))
    export(cards, tmp_path / "a.csv")
    assert read_file(tmp_path / "a.csv").cards == cards


def test_an_earlier_export_is_replaced(tmp_path):
    assert not export(CARDS[:1], tmp_path / "a.csv")
    assert export(CARDS, tmp_path / "a.csv")
    assert read_file(tmp_path / "a.csv").cards == CARDS


@pytest.mark.parametrize("content", ["my notes", "phrase,bomb,category\nKot,mysz,\n"])
def test_any_other_file_is_left_alone(tmp_path, refusal, content):
    (tmp_path / "a.csv").write_text(content)
    assert refusal(export, CARDS, tmp_path / "a.csv").problem is DeckProblem.FILE_IN_THE_WAY
    assert (tmp_path / "a.csv").read_text() == content


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", DeckProblem.FOLDER),
        ("no/a.csv", DeckProblem.UNWRITABLE),
        ("a.XLSX", DeckProblem.NOT_A_CSV_NAME),
    ],
)
def test_a_bad_place_is_refused(tmp_path, refusal, name, reason):
    assert refusal(export, CARDS, tmp_path / name).problem is reason
    assert list(tmp_path.iterdir()) == []


@pytest.fixture
def folders(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "Downloads")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    return tmp_path


def test_the_first_of_the_usual_folders_that_exists_gets_the_file(folders):
    for folder in ("", "Downloads", "Documents"):
        (folders / folder).mkdir(exist_ok=True)
        assert export_to_documents(CARDS, "My") == folders / folder / "My.csv"


def test_a_name_that_is_taken_is_numbered(folders):
    (folders / "My.csv").write_bytes(b"")
    (folders / "My (2).csv").mkdir()
    assert export_to_documents(CARDS, "My") == folders / "My (3).csv"
    assert (folders / "My.csv").read_bytes() == b""


@pytest.mark.parametrize(
    ("name", "file"), [("AC/DC?", "AC_DC_"), ("../x", "_._x"), ("Con", "_Con"), ("Żółw", "Żółw")]
)
def test_any_deck_gets_a_name_that_every_system_takes(folders, name, file):
    assert export_to_documents(CARDS, name) == folders / f"{file}.csv"


def test_a_failed_export_leaves_no_empty_file(folders, monkeypatch):
    def full(*_arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("game.decks.export.write_atomically", full)
    with pytest.raises(DeckError):
        export_to_documents(CARDS, "My")
    assert list(folders.iterdir()) == []
