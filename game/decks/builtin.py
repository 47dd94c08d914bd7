"""The decks that come with the game."""

import csv
from functools import cache

from game.resources import ASSETS
from game.rules.cards import CHILDREN, Card

CATEGORIES = ("ale-coo", "cooltura", "sport", "zycie-codzienne")
PACKS = (CHILDREN, "animals", "food", "world")
BUILT_IN = CATEGORIES + PACKS


@cache
def built_in_cards(language: str, deck: str) -> tuple[Card, ...]:
    with (ASSETS / "decks" / language / f"{deck}.csv").open(encoding="utf-8", newline="") as file:
        return tuple(Card(row["phrase"], row["bomb"], deck) for row in csv.DictReader(file))
