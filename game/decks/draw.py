"""The order in which a game draws its cards: unseen ones first, then the longest unseen."""

from collections.abc import Iterable, Mapping
from random import Random

from game.rules.cards import Card
from game.rules.settings import MOST_PLAYERS, Settings

# For swaps and tie-breaks, on top of what a full table would need.
SPARE_CARDS = 100


def draw_order(
    cards: Iterable[Card], seen: Mapping[str, int], settings: Settings, random: Random
) -> list[Card]:
    """No more than a game could ever need, as a saved game carries them all."""
    order = list({card.key: card for card in cards}.items())
    random.shuffle(order)
    order.sort(key=lambda pair: seen.get(pair[0], -1))
    most = MOST_PLAYERS * settings.cards_in_a_turn * settings.rounds + SPARE_CARDS
    return [card for _key, card in order[:most]]
