"""The decks that come with the game.

An own deck may already have the name of a pack that is added later. So such a pack is stored and
played under its full name, as in "built-in:songs". Only the first eight decks have no prefix.
"""

import csv
from functools import cache
from pathlib import Path

from game.languages import ENGLISH
from game.resources import ASSETS
from game.rules.cards import CHILDREN, Card

PREFIX = "built-in:"

CATEGORIES = ("ale-coo", "cooltura", "sport", "zycie-codzienne")
AFTER_DARK = "built-in:after-dark"
PACKS = (
    CHILDREN,
    "animals",
    "food",
    "world",
    "built-in:teens",
    "built-in:act-it-out",
    "built-in:christmas",
    "built-in:songs",
    "built-in:screen",
    "built-in:jobs",
    "built-in:history",
    AFTER_DARK,
)
BUILT_IN = CATEGORIES + PACKS


def short_name(deck: str) -> str:
    """That of a built-in deck's file and picture."""
    return deck.removeprefix(PREFIX)


@cache
def written_in(language: str, deck: str) -> str:
    """The language that a deck comes in: English, if the wanted one lacks it."""
    return language if _file(language, deck).is_file() else ENGLISH.code


@cache
def built_in_cards(language: str, deck: str) -> tuple[Card, ...]:
    with _file(written_in(language, deck), deck).open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file)
        return tuple(Card(row["phrase"], row["bomb"], short_name(deck)) for row in rows)


def _file(language: str, deck: str) -> Path:
    return ASSETS / "decks" / language / f"{short_name(deck)}.csv"
