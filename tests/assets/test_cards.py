"""Holds the built-in cards to the parts of their standard that a program can check.

Every folder in assets/decks is a language. `-k de` selects one of the four; for a code that is
also part of a test's name, write it in brackets: `-k "[it]"`.
"""

import csv
import os
import re
import shutil
import subprocess
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import pytest

from game.decks.checks import shares_stem, weak_cards
from game.decks.font import missing_letters
from game.resources import ASSETS
from game.rules.cards import Card, fold, tidy
from tests.needs import needs

DICTIONARIES = {"pl": "pl_PL", "en": "en_GB", "uk": "uk_UA", "de": "de_DE"}
PLATYPUS = ("dziobak", "platypus", "качкодзьоб", "качконіс", "schnabeltier")
# Known kin, which prove that hunspell's search for changed stems works in that language.
PLANTED = {
    "pl": [("Pogoda pod psem", "Pies"), ("Dwie lewe ręce", "Ręka")],
    "uk": [("Купити кота в мішку", "Кіт"), ("Муха на носі", "Ніс")],
}

CATEGORIES = ("ale-coo", "cooltura", "sport", "zycie-codzienne")
SMALL_PACKS = ("children", "animals", "food", "world")
PACKS = ("teens", "act-it-out", "christmas", "songs", "screen", "jobs", "history", "after-dark")
BASIC_SET = dict.fromkeys(CATEGORIES, 250) | {"children": 150}
FULL_SET = (
    dict.fromkeys(CATEGORIES, 400) | dict.fromkeys(SMALL_PACKS, 150) | dict.fromkeys(PACKS, 200)
)
SIZES = {"pl": FULL_SET, "en": FULL_SET}
# A title is as long as it is.
TITLES = ("songs", "screen")
LONG_PHRASE = 4
LONGEST_WORD = 18
WORD = re.compile(r"[^\W\d]+(?:'[^\W\d]+)*")

DECKS = ASSETS / "decks"
LANGUAGES = sorted({*DICTIONARIES, *(path.parent.name for path in DECKS.glob("*/*.csv"))})
every_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def files(language):
    """Each deck's rows, the heading included."""
    return {
        path.stem: list(csv.reader(path.read_text(encoding="utf-8").splitlines()))
        for path in sorted((DECKS / language).glob("*.csv"))
    }


@cache
def cards(language):
    return [Card(*row[:2], deck) for deck, rows in files(language).items() for row in rows[1:]]


def letters(text):
    return re.sub(r"\W", "", fold(text))


def texts(language):
    return [text for card in cards(language) for text in (card.phrase, card.bomb)]


def words(language):
    return {word for text in texts(language) for word in WORD.findall(text)}


def names(language):
    return Path(__file__).with_name(f"names-{language}.txt").read_text(encoding="utf-8").split()


def hunspell(language, option, words):
    return subprocess.run(
        ["hunspell", "-d", DICTIONARIES[language], "-i", "utf-8", "-p", os.devnull, option],
        input="".join(f"{word}\n" for word in words),
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


@cache
def has_hunspell(language):
    return bool(shutil.which("hunspell")) and hunspell(language, "-l", []).returncode == 0


@cache
def unknown_words(language):
    """Found by what hunspell accepts, so that a run which prints nothing cannot pass."""
    used = words(language)
    return used - set(hunspell(language, "-G", used).stdout.split())


def kin(language, pairs):
    """The pairs of texts in which hunspell finds forms of one word, "w" and the like apart."""
    every_word = {word for pair in pairs for text in pair for word in WORD.findall(fold(text))}
    stems = defaultdict(set)
    for line in hunspell(language, "-s", every_word).stdout.splitlines():
        word, _, stem = line.partition(" ")
        if stem and len(word) > 2:
            stems[word].add(stem)

    def stems_in(text):
        return {stem for word in WORD.findall(fold(text)) for stem in stems[word]}

    return [(one, other) for one, other in pairs if stems_in(one) & stems_in(other)]


@every_language
def test_each_file_has_its_number_of_cards(language):
    sizes = Counter(card.category for card in cards(language))
    assert dict(sizes) == SIZES.get(language, BASIC_SET)


@every_language
def test_every_row_is_a_phrase_and_its_bomb(language):
    for heading, *rows in files(language).values():
        assert heading == ["phrase", "bomb"]
        assert [row for row in rows if len(row) != 2 or not all(row)] == []


@every_language
def test_at_most_one_phrase_in_six_is_long(language):
    long = Counter(
        card.category
        for card in cards(language)
        if card.category not in TITLES and len(card.phrase.split()) >= LONG_PHRASE
    )
    sizes = Counter(card.category for card in cards(language))
    assert {deck: count for deck, count in long.items() if count * 6 > sizes[deck]} == {}


@every_language
def test_no_two_cards_mirror_each_other(language):
    pairs = {(letters(card.phrase), letters(card.bomb)) for card in cards(language)}
    assert sorted(pair for pair in pairs if pair[::-1] in pairs and pair < pair[::-1]) == []


@every_language
def test_no_text_has_stray_spaces_or_invisible_characters(language):
    assert [text for text in texts(language) if text != tidy(text)] == []


@every_language
def test_no_phrase_comes_twice_whatever_its_punctuation(language):
    phrases = Counter(letters(card.phrase) for card in cards(language))
    assert [phrase for phrase, uses in phrases.items() if uses > 1] == []


@every_language
def test_no_bomb_serves_over_one_card_in_a_hundred(language):
    bombs = Counter(fold(card.bomb) for card in cards(language))
    assert [bomb for bomb, uses in bombs.items() if uses > bombs.total() / 100] == []


@every_language
def test_no_bomb_shares_a_word_or_stem_with_its_phrase(language):
    assert [card for card in cards(language) if shares_stem(card.phrase, card.bomb)] == []


@every_language
def test_the_games_own_check_finds_no_weak_card(language):
    assert weak_cards(cards(language)) == []


@every_language
def test_no_word_is_too_long_for_a_line(language):
    assert [word for word in words(language) if len(word) > LONGEST_WORD] == []


@every_language
def test_the_font_has_every_letter(language):
    assert missing_letters(" ".join(texts(language))) == ""


@every_language
def test_no_card_names_the_animal_that_a_helper_may_have_to_say(language):
    assert [text for text in texts(language) if any(word in fold(text) for word in PLATYPUS)] == []


@pytest.mark.parametrize("language", ["pl"])
def test_ski_jumping_has_malysz_as_its_bomb(language):
    assert Card("Skoki narciarskie", "Małysz", "sport") in cards(language)


@pytest.mark.parametrize("language", PLANTED)
def test_no_bomb_is_a_form_of_a_word_in_its_phrase(language):
    needs(has_hunspell(language), "hunspell")
    pairs = [(card.phrase, card.bomb) for card in cards(language)]
    assert kin(language, PLANTED[language] + pairs) == PLANTED[language]


@every_language
def test_every_word_is_in_the_dictionary_or_the_list_of_names(language):
    needs(has_hunspell(language), "hunspell")
    assert sorted(unknown_words(language) - set(names(language))) == []


@every_language
def test_every_listed_name_is_on_a_card(language):
    assert sorted(set(names(language)) - words(language)) == []


@every_language
def test_no_listed_name_is_in_the_dictionary(language):
    needs(has_hunspell(language), "hunspell")
    assert sorted((set(names(language)) & words(language)) - unknown_words(language)) == []


@every_language
def test_the_list_of_names_is_sorted_without_repeats(language):
    assert names(language) == sorted(set(names(language)))
