import pytest

from game.rules.modes import EXERCISE
from game.rules.moves import Advance, EndGame, HideCard, Join, Leave, PutOff, Rename
from game.rules.refusals import Reason
from game.rules.scores import leaders
from game.rules.settings import MOST_PLAYERS
from game.rules.state import Phase
from tests.game.rules.table import (
    EXTENDED,
    KUBA,
    LUKASZ,
    OLA,
    ZANETA,
    after,
    card_up,
    cards,
    names,
    scores,
    start,
    take_turns,
    to_recap,
    waiting,
    why_not,
    with_traitor,
)


@pytest.mark.parametrize("move", [Join("Ewa", OLA), Leave(KUBA), PutOff()])
def test_people_come_and_go_only_between_turns(move):
    paused, over = after(card_up(), HideCard()), after(start(), EndGame())
    for state in (card_up(), paused, to_recap(start()), over):
        assert why_not(state, move) is Reason.NOT_NOW


@pytest.mark.parametrize("move", [Join("Ewa", OLA), Leave(KUBA), PutOff()])
def test_a_change_during_the_deal_deals_afresh_and_costs_no_card(move):
    before = after(start(9, variant=EXTENDED), Advance())
    state = after(before, move)
    assert (state.phase, state.turn.looked) == (Phase.DEAL, ())
    assert len(state.turn.modes) == len(state.present) - 1
    assert state.turn.modes[:7] != before.turn.modes[:7]
    assert (state.turn.plays, state.deck) == (before.turn.plays, before.deck)


def test_a_latecomer_sits_and_guesses_at_their_seat():
    state = after(take_turns(start(), 1), Join("Ewa", after=KUBA))
    assert names(state.players) == ["Ola", "Kuba", "Ewa", "Żaneta"]
    assert waiting(state) == ["Kuba", "Ewa", "Żaneta"]


def test_a_latecomer_whose_seat_was_passed_goes_last_in_that_round():
    state = after(take_turns(start(rounds=2), 1, 1), Join("Ewa", after=OLA))
    assert waiting(state) == ["Żaneta", "Ewa", "Ola", "Ewa", "Kuba", "Żaneta"]


def test_a_latecomer_gets_no_turn_for_a_round_that_is_over():
    state = after(take_turns(start(2, rounds=2), 1, 1), Join("Ewa", after=OLA))
    assert waiting(state) == ["Ola", "Ewa", "Kuba"]


def test_a_round_with_a_turn_put_off_is_still_open_to_a_latecomer():
    state = after(take_turns(start(2, rounds=2), 1), PutOff(), Join("Ewa", after=KUBA))
    assert waiting(state).count("Ewa") == 2


def test_a_latecomer_at_the_last_scoreboard_still_gets_a_turn():
    assert waiting(after(take_turns(start(2), 1, 1), Join("Ewa", after=OLA))) == ["Ewa"]


@pytest.mark.parametrize(
    ("options", "move", "reason"),
    [
        ({}, Join("kuba", OLA), Reason.NAME_TAKEN),
        ({}, Join(" ", OLA), Reason.NAME_EMPTY),
        ({}, Join("Ewa", 7), Reason.NOT_NOW),
        ({"players": 40, "deck": cards(300)}, Join("Ewa", OLA), Reason.TOO_MANY_PLAYERS),
        ({"players": 19, "variant": EXTENDED}, Join("Ewa", OLA), Reason.TOO_MANY_FOR_SECRETS),
        ({"deck": cards(19)}, Join("Ewa", OLA), Reason.TOO_FEW_CARDS),
        ({"deck": cards(50)}, Join("Ewa", OLA, child=True), Reason.TOO_FEW_CHILDRENS_CARDS),
        (
            {"players": 17, "variant": EXTENDED, "modes_off": EXERCISE},
            Join("Ewa", OLA),
            Reason.TOO_FEW_MODES,
        ),
    ],
)
def test_a_latecomer_is_refused_with_the_reason(options, move, reason):
    assert why_not(start(**options), move) is reason


def test_someone_who_leaves_keeps_their_points_and_may_win():
    state = take_turns(after(take_turns(start(), 4), Leave(OLA)), 1, 1)
    assert (scores(state)["Ola"], names(leaders(state))) == (4, ["Ola"])


def test_someone_who_leaves_neither_guesses_nor_helps():
    state = after(start(rounds=2), Leave(OLA))
    assert waiting(state) == ["Kuba", "Żaneta"] * 2
    assert state.turn.helpers == (ZANETA,)
    assert why_not(state, Leave(OLA)) is Reason.NOT_NOW


def test_two_must_stay():
    assert why_not(start(2), Leave(OLA)) is Reason.TOO_FEW_PLAYERS


def test_the_game_is_over_when_the_last_guesser_leaves():
    state = after(take_turns(start(), 1, 2), Advance(), Leave(ZANETA))
    assert after(state, Advance()).phase is Phase.WINNER


def test_someone_who_comes_back_has_their_points_and_no_extra_turn():
    state = after(take_turns(start(rounds=2), 4), Leave(OLA), Join("OLA", after=KUBA))
    assert scores(state) == {"Ola": 4, "Kuba": 0, "Żaneta": 0}
    assert waiting(state) == ["Kuba", "Żaneta", "Kuba", "Ola", "Żaneta"]


def test_whoever_leaves_frees_a_seat_and_no_two_at_the_table_share_a_badge():
    full = start(MOST_PLAYERS, deck=cards(400))
    assert why_not(full, Join("Ewa", OLA)) is Reason.TOO_MANY_PLAYERS
    state = after(full, Leave(LUKASZ), Join("Ewa", OLA))
    assert why_not(state, Join("Łukasz", OLA)) is Reason.TOO_MANY_PLAYERS
    state = after(state, Leave(KUBA), Join("Łukasz", OLA))
    assert len({player.badge for player in state.present}) == MOST_PLAYERS
    assert len({player.id for player in state.players}) == MOST_PLAYERS + 1


def test_a_turn_is_put_off_to_the_end_of_its_round():
    state = after(start(rounds=2), PutOff())
    assert waiting(state) == ["Kuba", "Żaneta", "Ola", "Ola", "Kuba", "Żaneta"]


def test_a_rounds_last_turn_is_put_off_behind_the_next_guesser():
    state = after(take_turns(start(2, rounds=2), 1), PutOff())
    assert waiting(state) == ["Ola", "Kuba", "Kuba"]


def test_putting_off_always_brings_up_someone_else():
    state = take_turns(after(start(2, rounds=2), PutOff()), 1)
    assert waiting(state) == ["Ola", "Ola", "Kuba"]
    assert waiting(after(state, PutOff())) == ["Kuba", "Ola", "Ola"]


@pytest.mark.parametrize("played", [(1,), (1, 1)])
def test_the_last_turn_cannot_be_put_off(played):
    assert why_not(take_turns(start(2), *played), PutOff()) is Reason.NOBODY_TO_GO_FIRST


def test_a_name_can_be_fixed_and_nothing_else_changes():
    before = after(with_traitor(), Advance())
    state = after(before, Rename(OLA, " Aleksandra "))
    assert names(state.players) == ["Aleksandra", "Kuba", "Żaneta"]
    assert after(state, Rename(OLA, "Ola")) == before


def test_a_fixed_name_is_nobody_elses():
    assert why_not(start(), Rename(OLA, "KUBA")) is Reason.NAME_TAKEN
    assert why_not(start(), Rename(9, "Ewa")) is Reason.NOT_NOW
    assert after(start(), Rename(OLA, "OLA")).players[0].name == "OLA"
