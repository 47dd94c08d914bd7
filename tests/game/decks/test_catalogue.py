from random import Random

from game.decks.builtin import built_in_cards
from game.decks.catalogue import cards_of, find_category, game_deck
from game.decks.errors import Refusal
from game.i18n import set_language
from game.rules.cards import CHILDREN, Card
from game.rules.settings import Settings


def test_a_category_is_a_built_in_or_an_own_deck(shelf, refusal):
    shelf.create("Nasze")
    assert (find_category(shelf, "SPORT"), find_category(shelf, "nasze")) == ("sport", "Nasze")
    assert refusal(find_category, shelf, "inne").reason is Refusal.NO_SUCH_DECK


def test_built_in_cards_follow_the_language(shelf):
    set_language("pl")
    assert cards_of(shelf, "sport") == built_in_cards("pl", "sport")


def test_a_game_names_cards_after_their_deck_and_brings_the_childrens_pack(shelf):
    shared = built_in_cards("en", CHILDREN)[0].phrase
    shelf.create("Nasze", [Card("Wujek Staszek", "wąsy", CHILDREN), Card(shared)])
    deck = game_deck(shelf, ["Nasze"], {"wujek staszek": 0}, Settings(), Random(0))
    assert deck[:2] == [Card(shared, "", "Nasze"), Card("Wujek Staszek", "wąsy", "Nasze")]
    assert {card.category for card in deck[2:]} == {CHILDREN}
    assert len({card.key for card in deck}) == len(deck)


def test_the_childrens_pack_comes_once_when_it_is_chosen(shelf):
    deck = game_deck(shelf, [CHILDREN], {}, Settings(), Random(0))
    assert len(deck) == len(set(deck)) == len(built_in_cards("en", CHILDREN))
