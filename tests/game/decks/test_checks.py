import pytest

from game.decks.checks import shares_stem, weak_cards
from game.decks.notes import Flaw
from game.rules.cards import Card


@pytest.mark.parametrize(
    ("phrase", "bomb", "shared"),
    [
        ("Skoki narciarskie", "Małysz", False),
        ("Skoki narciarskie", "skok", True),
        ("Żółw", "ZOLW", True),
        ("Snowman", "snow", True),
        ("Running", "run", True),
        ("Lord of the Rings", "the hobbit", False),
        ("Kotlet", "kot", False),
    ],
)
def test_a_shared_word_or_stem(phrase, bomb, shared):
    assert shares_stem(phrase, bomb) is shared


def test_weak_cards_are_told_with_their_lines():
    cards = [Card("Kot", "mysz"), Card("KOT", "ogon"), Card("Pies"), Card("Lew", "lew")]
    notes = weak_cards(cards, [2, 3, 5, 8])
    found = [(note.kind, note.line) for note in notes]
    assert found == [(Flaw.REPEATED, 3), (Flaw.NO_BOMB, 5), (Flaw.SHARED_STEM, 8)]


@pytest.mark.parametrize(
    ("size", "uses", "told"), [(9, 2, []), (9, 3, [3]), (400, 4, []), (400, 5, [5])]
)
def test_a_bomb_may_serve_two_cards_or_one_in_a_hundred(size, uses, told):
    cards = [Card(f"a{n}", "woda" if n < uses else f"b{n}") for n in range(size)]
    assert [note.number for note in weak_cards(cards) if note.kind is Flaw.OVERUSED_BOMB] == told
