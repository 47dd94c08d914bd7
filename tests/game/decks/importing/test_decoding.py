import pytest

from game.decks.errors import DeckProblem
from game.decks.notes import Flaw, Guess

POLISH = ["Żelazko", "Śmigus-dyngus", "Łyżwy", "Źrebak", "Pączek z różą"]


def phrases(reading):
    return [card.phrase for card in reading.cards]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_unicode_needs_no_guess(read, encoding, end):
    reading = read(end.join(POLISH).encode(encoding))
    assert (phrases(reading), reading.lines, reading.notes) == (POLISH, (1, 2, 3, 4, 5), ())


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("windows-1250", POLISH),
        ("iso-8859-2", POLISH),
        ("cp852", POLISH),
        ("mac-latin2", POLISH),
        ("utf-16-le", POLISH),
        ("utf-16-be", POLISH),
        ("windows-1252", ["Piñata", "Jalapeño", "Café"]),
        ("windows-1254", ["Çiçek", "Dağ", "Işık"]),
        ("windows-1251", ["Кошка", "Собака", "Жираф"]),
    ],
)
def test_a_code_page_is_guessed_and_named(read, encoding, words):
    reading = read("\r\n".join(words).encode(encoding))
    assert phrases(reading) == words
    assert [(note.kind, note.text) for note in reading.notes] == [(Guess.ENCODING, encoding)]


def test_a_line_added_in_another_encoding_is_read_and_reported(read):
    reading = read("Żelazko\nŁyżwy\n".encode() + "Pączek z różą".encode("cp1250"))
    assert phrases(reading) == ["Żelazko", "Łyżwy", "Pączek z różą"]
    assert [(note.kind, note.line) for note in reading.notes] == [(Flaw.OTHER_ENCODING, 3)]


def test_a_chosen_encoding_overrules_the_guess(read):
    assert phrases(read(b"W\xb1s", encoding="windows-1250")) == ["W±s"]


def test_a_chosen_encoding_that_does_not_fit_is_refused_with_the_line(read, refusal):
    error = refusal(read, "Kot\nŻaba".encode("cp1250"), encoding="utf-8")
    assert (error.problem, error.line) == (DeckProblem.WRONG_ENCODING, 2)


@pytest.mark.parametrize("name", ["polski", "", "base64", "punycode", "\0"])
def test_an_unknown_encoding_is_refused(read, refusal, name):
    assert refusal(read, "Kot", encoding=name).problem is DeckProblem.UNKNOWN_ENCODING


@pytest.mark.parametrize("word", ["Łoś", "Żaba", "Środa", "Ręka", "Mięso", "Koń", "Ćma", "Łza"])
def test_one_polish_word_is_read_among_borrowed_names(read, word):
    words = ["Pokémon", "Škoda", "Beyoncé", "Café", "Müller", word]
    assert phrases(read("\n".join(words).encode("cp1250"))) == words


@pytest.mark.parametrize(
    "words",
    [
        ["Tête", "Café"],
        ["Cœur", "Œuf", "Crème brûlée"],
        ["¿Qué?", "Niño", "¡Olé!"],
        ["£5 note", "Beyoncé"],
        ["Smørrebrød", "Æble", "Blåbær"],
        ["Pokémon", "Piñata", "Crème", "Müller"],
    ],
)
def test_western_lists_stay_western(read, words):
    assert phrases(read("\n".join(words).encode("cp1252"))) == words
