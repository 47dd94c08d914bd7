"""Holds the built-in cards to the parts of their standard that a program can check."""

import csv
import os
import re
import shutil
import subprocess
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import pytest

from game.decks.builtin import BUILT_IN, CATEGORIES, built_in_cards
from game.decks.checks import shares_stem, weak_cards
from game.decks.font import missing_letters
from game.resources import ASSETS
from game.rules.cards import fold, tidy
from tests.needs import needs

DICTIONARIES = {"pl": "pl_PL", "en": "en_GB"}
LONGEST_WORD = 18
WORD = re.compile(r"[^\W\d]+(?:'[^\W\d]+)*")

every_language = pytest.mark.parametrize("language", DICTIONARIES)


def cards(language):
    return [card for deck in BUILT_IN for card in built_in_cards(language, deck)]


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


def polish_kin(pairs):
    """The pairs of texts in which hunspell finds forms of one word, "w" and the like apart."""
    every_word = {word for pair in pairs for text in pair for word in WORD.findall(fold(text))}
    stems = defaultdict(set)
    for line in hunspell("pl", "-s", every_word).stdout.splitlines():
        word, _, stem = line.partition(" ")
        if stem and len(word) > 2:
            stems[word].add(stem)

    def stems_in(text):
        return {stem for word in WORD.findall(fold(text)) for stem in stems[word]}

    return [(one, other) for one, other in pairs if stems_in(one) & stems_in(other)]


@every_language
@pytest.mark.parametrize("deck", BUILT_IN)
def test_a_category_has_400_cards_and_a_pack_150(language, deck):
    assert len(built_in_cards(language, deck)) == (400 if deck in CATEGORIES else 150)


@every_language
@pytest.mark.parametrize("deck", BUILT_IN)
def test_every_row_is_a_phrase_and_its_bomb(language, deck):
    with (ASSETS / "decks" / language / f"{deck}.csv").open(encoding="utf-8", newline="") as file:
        assert [row for row in csv.reader(file) if len(row) != 2 or not all(row)] == []


@every_language
def test_no_text_has_stray_spaces_or_invisible_characters(language):
    assert [text for text in texts(language) if text != tidy(text)] == []


@every_language
def test_no_phrase_comes_twice_even_with_other_punctuation(language):
    phrases = Counter(re.sub(r"\W", "", card.key) for card in cards(language))
    assert [phrase for phrase, uses in phrases.items() if uses > 1] == []


@every_language
def test_no_bomb_serves_over_one_percent_of_the_cards(language):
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


@pytest.mark.parametrize(("language", "word"), [("pl", "dziobak"), ("en", "platypus")])
def test_no_card_has_the_word_that_the_platypus_mode_makes_a_helper_say(language, word):
    assert [text for text in texts(language) if word in fold(text)] == []


def test_ski_jumping_has_malysz_as_its_bomb():
    sport = {card.phrase: card.bomb for card in built_in_cards("pl", "sport")}
    assert sport["Skoki narciarskie"] == "Małysz"


def test_no_polish_bomb_is_a_form_of_a_word_in_its_phrase():
    needs(has_hunspell("pl"), "hunspell")
    planted = [("Pogoda pod psem", "Pies"), ("Dwie lewe ręce", "Ręka")]
    assert polish_kin(planted + [(card.phrase, card.bomb) for card in cards("pl")]) == planted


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
