import pytest

from game.decks.errors import DeckProblem
from game.decks.limits import MAX_CARDS, MAX_NAME
from game.decks.sheet import Sheet
from game.decks.shelf import Shelf
from game.rules.cards import Card
from tests.needs import wine_fault

CARDS = (Card("Żelazko", "prasować", "Dom"), Card("Łyżwy"))


def test_a_deck_is_there_after_a_restart_whatever_the_case_of_its_name(shelf):
    assert shelf.create("  Urodziny  Żanety ", CARDS) == "Urodziny Żanety"
    assert Shelf(shelf.folder).cards("URODZINY ŻANETY") == CARDS


def test_names_come_in_polish_order(shelf):
    assert shelf.names() == []
    for name in ("Zofia", "Łukasz", "lato 10", "Lato 9"):
        shelf.create(name)
    assert shelf.names() == ["Lato 9", "lato 10", "Łukasz", "Zofia"]


def test_saving_replaces_the_cards(shelf):
    shelf.create("Dom", CARDS)
    assert shelf.cards("Dom") == CARDS
    shelf.write("Dom", Sheet().adding(CARDS[::-1]))
    assert shelf.cards("Dom") == CARDS[::-1]


@pytest.mark.parametrize(
    "name",
    ["../obok", "..", ".", "/a", "a/b", "a\\b", "C:x", "CON", "nul", "~$a", "%2F", "bin", "a.csv"],
)
def test_a_name_never_becomes_a_path(shelf, tmp_path, name):
    def files():
        return [path for path in tmp_path.rglob("*") if path.is_file()]

    shelf.create("Dom", CARDS)
    shelf.rename("Dom", name)
    shelf.restore(shelf.delete(name))
    assert (shelf.names(), shelf.cards(name)) == ([name], CARDS)
    assert [path.parent for path in files()] == [shelf.folder]
    assert files()[0].stem.upper() not in ("CON", "NUL")
    assert not set(files()[0].stem) & set('./\\:*?"<>|')


def test_a_file_beside_the_shelf_is_no_deck(shelf, refusal):
    shelf.create("Dom")
    (shelf.folder.parent / "obok.csv").write_text("Kot")
    assert refusal(shelf.cards, "../obok").problem is DeckProblem.NO_SUCH_DECK


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" \u200b", DeckProblem.NAME_EMPTY),
        ("a" * (MAX_NAME + 1), DeckProblem.NAME_TOO_LONG),
        ("DOM", DeckProblem.NAME_TAKEN),
        ("Sport", DeckProblem.NAME_TAKEN),
    ],
)
def test_a_bad_name_is_refused_and_nothing_changes(shelf, refusal, name, reason):
    shelf.create("Dom", CARDS)
    shelf.create("Las")
    assert refusal(shelf.create, name).problem is reason
    assert refusal(shelf.rename, "Las", name).problem is reason
    assert (shelf.names(), shelf.cards("Dom")) == (["Dom", "Las"], CARDS)


@pytest.mark.parametrize("wanted", ["", "sport", "Dom", "ż" * 99])
def test_a_free_name_can_always_be_created(shelf, wanted):
    for _ in range(3):
        shelf.create(shelf.free_name(wanted))
    assert len(shelf.names()) == 3


@wine_fault("Wine 8 ignores a rename that changes only the case")
def test_renaming_may_change_only_the_case(shelf):
    shelf.create("dom", CARDS)
    assert shelf.rename("dom", "Dom") == "Dom"
    assert (shelf.names(), shelf.cards("Dom")) == (["Dom"], CARDS)


def test_deleting_can_be_undone_even_when_the_name_was_used_again(shelf):
    shelf.create("Dom", CARDS)
    first = shelf.delete("dom")
    shelf.create("Dom", CARDS[:1])
    second = shelf.delete("Dom")
    assert shelf.names() == []
    assert (shelf.restore(second), shelf.restore(first)) == ("Dom", "Dom (2)")
    assert (shelf.cards("Dom"), shelf.cards("Dom (2)")) == (CARDS[:1], CARDS)


def test_a_deck_saved_again_by_a_spreadsheet_still_plays(shelf):
    shelf.create("Dom", CARDS[:1])
    assert shelf.cards("Dom") == CARDS[:1]
    text = "phrase;bomb;category\r\nŻelazko;prasować;Dom\r\nŁyżwy;;\r\n"
    (shelf.folder / "Dom.csv").write_bytes(text.encode("cp1250"))
    assert shelf.cards("Dom") == CARDS


def test_a_file_put_there_by_hand_never_hides_a_built_in_deck(shelf):
    shelf.folder.mkdir(parents=True)
    (shelf.folder / "sport.csv").write_text("Kot\nPies\n")
    assert shelf.names() == ["sport (2)"]
    assert shelf.cards("sport (2)") == (Card("Kot"), Card("Pies"))


def test_too_many_cards_leave_no_deck_behind(shelf, refusal):
    assert refusal(shelf.create, "Dom", CARDS[:1] * (MAX_CARDS + 1)).problem is (
        DeckProblem.TOO_MANY_CARDS
    )
    assert shelf.names() == []


def test_a_folder_that_cannot_be_made_is_a_refusal(shelf, home, refusal):
    home.write_text("a file in its place")
    assert shelf.names() == []
    assert refusal(shelf.create, "Dom").problem is DeckProblem.UNWRITABLE
