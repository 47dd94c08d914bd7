"""A banished card keeps its verdict, and does not come again in its own game."""

import pytest

from game.rules.moves import Advance, Banish
from game.rules.refusals import Reason
from game.rules.state import Phase
from tests.game.rules.table import (
    GUESSED,
    THREE_ROUNDS,
    after,
    card_up,
    cards,
    on_to,
    scores,
    start,
    to_recap,
    to_the_end,
    why_not,
)


def played_later(recap, *steps):
    over = to_the_end(on_to(after(recap, *steps), Phase.SCOREBOARD))
    return [play.card for turn in over.finished_turns[1:] for play in turn.plays]


@pytest.mark.parametrize(
    "rules",
    [{"variant": THREE_ROUNDS}, {"deck": cards(6), "repeats": True}],
    ids=["pile", "repeats"],
)
def test_it_does_not_come_again_unless_it_is_taken_back(rules):
    recap = to_recap(start(**rules))
    bad = recap.turn.plays[1].card
    assert bad not in played_later(recap, Banish(1))
    assert bad in played_later(recap, Banish(1), Banish(1), Banish(1, banished=False))


def test_a_game_goes_on_with_its_only_card_banished():
    recap = to_recap(start(deck=cards(1), cards_in_a_turn=1, repeats=True))
    assert len(played_later(recap, Banish(0))) == 2


def test_the_point_stays():
    recap = to_recap(start(cards_in_a_turn=1), GUESSED)
    assert scores(after(recap, Banish(0), Advance()))["Ola"] == 1


def test_only_a_card_of_the_recap_can_be_banished():
    assert why_not(card_up(), Banish(0)) is Reason.NOT_NOW
    assert {why_not(to_recap(start()), Banish(place)) for place in (-1, 5)} == {Reason.NOT_NOW}
