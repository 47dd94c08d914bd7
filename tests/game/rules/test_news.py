"""The line on the scoreboard."""

import pytest

from game.rules.news import Story, news
from tests.game.rules.table import GUESSED, start, take_turn, take_turns, with_traitor


def told(state):
    return (found := news(state)) and (found.story, found.player.name)


@pytest.mark.parametrize(
    ("points", "line"),
    [
        ((), None),
        ((4,), None),
        ((0, 2), None),
        ((3, 1), None),
        ((5,), (Story.PERFECT_TURN, "Ola")),
        ((2, 5), (Story.PERFECT_LEAD, "Kuba")),
        ((5, 5), (Story.PERFECT_TURN, "Kuba")),
        ((1, 2), (Story.NEW_LEADER, "Kuba")),
        ((2, 2), (Story.LEVEL, "Kuba")),
        ((2, 2, 0, 1), (Story.NEW_LEADER, "Ola")),
        ((2, 1, 0, 3), (Story.BEST_TURN, "Ola")),
        ((2, 1, 0, 1, 0), (Story.LAST_TURN, "Żaneta")),
    ],
)
def test_the_greatest_thing_that_happened_is_told(points, line):
    assert told(take_turns(start(3, rounds=2), *points)) == line


def test_a_team_takes_the_lead_under_its_own_name():
    assert told(take_turns(start(4, teams=2), 1, 2)) == (Story.NEW_LEADER, "Łosie")


def test_a_great_haul_is_three_cards():
    assert told(take_turn(with_traitor(), *[GUESSED] * 2)) == (Story.GREAT_HAUL, "Żaneta")
    assert told(take_turn(with_traitor(), *[GUESSED] * 3)) is None


def test_one_card_makes_no_perfect_turn():
    assert told(take_turns(start(3, cards_in_a_turn=1), 1)) is None
