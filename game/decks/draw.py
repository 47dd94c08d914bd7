"""The order in which a game draws its cards: unseen ones first, then the longest unseen."""

from collections.abc import Iterable, Mapping
from itertools import chain, zip_longest
from random import Random

from game.rules.cards import Card


def draw_order(cards: Iterable[Card], seen: Mapping[str, int], random: Random) -> list[Card]:
    order = list({card.key: card for card in cards}.items())
    random.shuffle(order)
    order.sort(key=lambda pair: seen.get(pair[0], -1))
    return [card for _key, card in order]


def mixed(decks: Iterable[Iterable[Card]], most: int) -> list[Card]:
    """One from each in turn until it runs out. A phrase stays with the first deck to reach it."""
    cards: dict[str, Card] = {}
    for card in chain.from_iterable(zip_longest(*decks)):
        if len(cards) == most:
            break
        if card:
            cards.setdefault(card.key, card)
    return list(cards.values())
