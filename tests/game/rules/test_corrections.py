"""Verdicts of finished turns, and the tie-breaks that hang on them."""

import pytest

from game.rules.awards import Feat, awards
from game.rules.moves import Advance, BreakTie, Correct
from game.rules.refusals import Reason
from game.rules.scores import leaders
from game.rules.state import Phase
from tests.game.rules.table import (
    BOMB,
    EXTENDED,
    FOUL,
    GUESSED,
    after,
    cards,
    finished,
    names,
    on_to,
    scores,
    start,
    take_turn,
    take_turns,
    to_recap,
    waiting,
    why_not,
    with_traitor,
)


def test_any_finished_turn_can_be_corrected_and_no_card_is_replayed():
    before = take_turns(start(), 2, 1)
    state = after(before, Correct(4, GUESSED, turn=0), Correct(0, FOUL, turn=1))
    assert scores(state) == {"Ola": 3, "Kuba": 0, "Żaneta": 0}
    assert (state.phase, state.queue, state.deck) == (before.phase, before.queue, before.deck)


def test_the_traitors_haul_follows():
    state = after(take_turn(with_traitor()), Correct(0, GUESSED, turn=0))
    assert scores(state) == {"Żaneta": 4, "Ola": 1, "Kuba": 0}


def test_at_the_finale_the_winner_and_the_awards_follow():
    state = after(finished(1, 1, bomb_rule=True), Correct(0, BOMB, turn=0))
    assert (state.phase, names(leaders(state))) == (Phase.WINNER, ["Kuba"])
    holders = {award.feat: names(award.players) for award in awards(state)}
    assert holders == {Feat.FASTEST_GUESS: ["Kuba"], Feat.MOST_BOMBS: ["Ola"]}


def test_a_deal_that_has_begun_stays_as_it_is():
    before = after(take_turn(start(variant=EXTENDED)), Advance(), Advance())
    assert after(before, Correct(0, GUESSED, turn=0)).turn == before.turn


def test_nothing_is_corrected_during_a_turn_or_before_its_reveal_is_over():
    running = on_to(take_turn(start()), Phase.CARD)
    revealing = after(to_recap(with_traitor()), Advance())
    for state in (running, revealing):
        assert why_not(state, Correct(0, GUESSED, turn=0)) is Reason.NOT_NOW


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Correct(0, GUESSED, turn=1), Reason.NOT_NOW),
        (Correct(0, GUESSED, turn=-1), Reason.NOT_NOW),
        (Correct(5, GUESSED, turn=0), Reason.NOT_NOW),
        (Correct(0, BOMB, turn=0), Reason.NO_BOMB_RULE),
    ],
)
def test_only_a_played_card_gets_only_a_possible_verdict(move, reason):
    assert why_not(take_turn(start()), move) is reason


@pytest.mark.parametrize("opened", [[], [Advance()]])
def test_a_tie_break_that_has_not_begun_is_taken_back(opened):
    state = after(take_turns(start(2, tie_break=True), 1, 1), *opened)
    state = after(state, Correct(1, GUESSED, turn=1), Advance())
    assert (state.phase, names(leaders(state))) == (Phase.WINNER, ["Kuba"])


def test_a_correction_that_makes_a_tie_brings_the_tie_break():
    state = after(take_turns(start(2, tie_break=True), 2, 1), Correct(1, GUESSED, turn=1))
    assert waiting(state) == ["Ola", "Kuba"]


def test_a_tie_breaks_points_count_only_among_those_who_are_still_tied():
    state = on_to(take_turns(start(tie_break=True), 2, 2, 2, 1, 0, 0), Phase.WINNER)
    assert scores(state) == {"Ola": 3, "Kuba": 2, "Żaneta": 2}
    assert scores(after(state, Correct(0, FOUL, turn=0))) == {"Ola": 1, "Kuba": 2, "Żaneta": 2}
    assert scores(after(state, Correct(0, FOUL, turn=2))) == {"Ola": 3, "Kuba": 2, "Żaneta": 1}


def test_the_finale_offers_a_tie_break_without_the_house_rule():
    state = after(finished(2, 0, 2), BreakTie())
    assert waiting(state) == ["Ola", "Żaneta"]
    state = on_to(take_turns(state, 1, 1, 0, 1), Phase.WINNER)
    assert names(leaders(state)) == ["Żaneta"]


def test_but_not_with_no_tie_or_no_cards():
    assert why_not(finished(2, 1), BreakTie()) is Reason.NO_TIE
    assert why_not(finished(1, 1, deck=cards(11)), BreakTie()) is Reason.NO_TIE
