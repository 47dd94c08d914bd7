import pytest

from game.decks.errors import DeckError, DeckProblem
from game.decks.font import missing_letters
from game.decks.importing import Role
from game.decks.notes import DeckNote, Flaw, Guess, Skipped
from game.decks.words import explain, role_name
from game.i18n import set_language
from game.languages import LANGUAGES

SUBJECTS = [
    *(DeckError(reason, "a\n{b}", "c", 7) for reason in DeckProblem),
    *(DeckNote(kind, 7, "phrase", "c\n{d}", 3) for kind in (*Guess, *Skipped, *Flaw)),
]


def in_language(language):
    set_language(language)
    return [*map(explain, SUBJECTS), *map(role_name, Role)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_has_its_own_line_that_the_font_can_draw(language):
    sentences = in_language(language)
    assert len(set(sentences)) == len(sentences)
    assert missing_letters("".join(sentences)) == ""
    assert all(sentence.isprintable() for sentence in sentences)


def test_everything_is_translated():
    assert set(in_language("pl")).isdisjoint(in_language("en"))


def test_a_note_starts_with_its_line_and_shortens_a_long_text():
    sentence = explain(DeckNote(Skipped.ENDLESS, 12, "a" * 500))
    assert sentence.startswith("Line 12: skipped “" + "a" * 80 + "…”")
