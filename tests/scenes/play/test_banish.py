"""Banishing a card at the recap, and bringing it back in Settings."""

import pytest

from game.rules.cards import Card
from game.session.commands import Command, GoOn

JOKES = [Card(f"Joke {number}") for number in range(8)]


@pytest.fixture
def recap(room):
    room.shelf.create("Us", JOKES)
    room.start(category="Us", cards_in_a_turn=2).to_card().judge("space", "f")
    return room


def dealt(room):
    state = room.start(category="Us", cards_in_a_turn=2).session.state
    cards = (*state.deck, *(play.card for play in state.turn.plays))
    return {card.phrase for card in cards if card.category == "Us"}


def test_a_banished_card_stays_away_until_settings_bring_it_back(recap, open_room):
    bad = recap.turn.plays[1].card.phrase
    recap.choose("banish", "card 1", "Banish it")
    assert (recap.screen, recap.selected) == ("recap", "continue")
    assert recap.verdicts == ["guessed", "foul"]

    room = open_room()
    assert dealt(room) == {card.phrase for card in JOKES} - {bad}
    assert list(room.shelf.cards("Us")) == JOKES
    room.to_title()
    room.choose("settings", "cards")
    assert bad in room.texts
    room.choose("card 0")
    assert bad in dealt(open_room())


@pytest.mark.parametrize("key", ["return", "space", "page down"])
def test_no_run_of_presses_on_one_key_banishes_a_card(recap, key):
    recap.choose("banish", "card 0")
    recap.press(*[key] * 6)
    assert recap.store.banished.phrases() == []


def test_the_wrong_card_is_brought_back_on_the_spot(recap):
    recap.choose("banish", "card 0", "Banish it", "banish", "card 0")
    assert (recap.store.banished.phrases(), recap.session.state.banished) == ([], ())


def test_the_mouse_and_the_pad_banish_too(recap):
    first, second = (play.card.phrase for play in recap.turn.plays)
    for words in ("Banish a card", first, "Banish it"):
        recap.click(words)
    recap.button("dpad_right", "a", "dpad_up", "a", "dpad_down", "a")
    assert recap.store.banished.phrases() == [second, first]


def test_nothing_is_banished_once_a_player_has_gone_on(recap):
    recap.choose("banish", "card 0")
    recap.wait(2.1)
    recap.session.handle(Command(GoOn(), recap.timing.moment, who=1))
    recap.choose("Banish it")
    recap.send()
    assert (recap.screen, recap.store.banished.phrases()) == ("scoreboard", [])


class TestSettings:
    @pytest.fixture(autouse=True)
    def many(self, room):
        for card in JOKES:
            room.store.banished.banish(card.phrase)
        room.choose("settings", "cards")

    def test_a_double_press_never_reaches_the_next_card(self, room):
        room.choose("card 0", "card 0")
        assert len(room.store.banished.phrases()) == len(JOKES)

    def test_the_oldest_is_on_the_last_page(self, room):
        room.choose("page", "card 7")
        assert "joke 0" not in set(room.store.banished.keys())

    def test_all_come_back_only_after_a_question(self, room):
        room.choose("banished")
        room.press("return")
        assert len(room.store.banished.phrases()) == len(JOKES)
        room.choose("banished", "Bring them back")
        assert room.store.banished.phrases() == []
        assert room.shows("None so far")
