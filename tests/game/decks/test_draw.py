from random import Random

from game.decks.draw import draw_order
from game.rules.cards import Card
from game.rules.settings import MOST_PLAYERS, Settings

CARDS = [Card(f"Kot {number}") for number in range(1000)]


def drawn(cards, seen, seed=0, **settings):
    return draw_order(cards, seen, Settings(**settings), Random(seed))


def test_unseen_cards_come_first_and_then_the_longest_unseen():
    order = drawn(CARDS[:10], {"kot 3": 2, "kot 7": 0, "kot 0": 1})
    assert order[7:] == [CARDS[7], CARDS[0], CARDS[3]]
    assert set(order) == set(CARDS[:10])


def test_the_last_unseen_card_of_a_large_deck_is_drawn():
    seen = {card.key: number for number, card in enumerate(CARDS[:-1])}
    assert drawn(CARDS, seen)[0] == CARDS[-1]


def test_the_seed_decides_the_order():
    assert drawn(CARDS, {}, 1) == drawn(CARDS, {}, 1) != drawn(CARDS, {}, 2)


def test_a_phrase_comes_once_whatever_its_case():
    assert len(drawn([Card("Kot", "mysz"), Card("KOT", "ogon")], {})) == 1


def test_a_game_takes_enough_for_a_full_table_but_not_the_whole_deck():
    assert MOST_PLAYERS * 5 * 3 < len(drawn(CARDS, {}, rounds=3)) < len(CARDS)
