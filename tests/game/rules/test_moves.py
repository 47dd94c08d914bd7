import math

import pytest

from game.rules.moves import (
    Advance,
    Correct,
    EndGame,
    GuessLate,
    HideCard,
    RunClock,
    SwapCard,
    Undo,
)
from game.rules.refusals import Reason
from game.rules.soundness import is_sound
from game.rules.state import Phase
from game.rules.verdicts import possible_verdicts
from tests.game.rules.table import (
    BOMB,
    FOUL,
    GUESSED,
    PASSED,
    TIME_OUT,
    after,
    card_up,
    cards,
    on_to,
    public_view,
    scores,
    start,
    take_turn,
    to_recap,
    to_the_end,
    why_not,
    with_traitor,
)


def up(state):
    turn, card = public_view(state).turn, public_view(state).card
    return card.phrase, turn.seconds_used


def test_the_next_card_follows_with_a_full_clock():
    assert up(after(card_up(), RunClock(12.5), GUESSED)) == ("sport 1", 0)


def test_the_clock_stops_at_the_cards_time():
    assert up(after(card_up(), RunClock(31))) == ("sport 0", 30)


@pytest.mark.parametrize("seconds", [-1, math.nan])
def test_the_clock_refuses_what_is_no_time(seconds):
    assert why_not(card_up(), RunClock(seconds)) is Reason.NOT_NOW


def test_with_no_clock_no_time_is_too_long_to_save():
    assert is_sound(after(card_up(clock=False), RunClock(math.inf)))


@pytest.mark.parametrize("step", [GUESSED, RunClock(1), GuessLate(), HideCard()])
def test_a_cards_moves_need_a_card_that_is_up(step):
    hidden = after(card_up(), TIME_OUT, HideCard())
    for state in (with_traitor(), start(), hidden, to_recap(start()), take_turn(start())):
        assert why_not(state, step) is Reason.NOT_NOW


def test_a_late_guess_counts_for_the_card_that_ran_out():
    state = after(card_up(), TIME_OUT, GuessLate())
    assert public_view(state).turn.verdicts == (GUESSED, None, None, None, None)


def test_a_late_guess_counts_for_the_last_card_too():
    assert scores(take_turn(after(card_up(), *[TIME_OUT] * 5, GuessLate())))["Ola"] == 1


@pytest.mark.parametrize("before", [(), (FOUL,), (TIME_OUT, FOUL), (TIME_OUT, GuessLate())])
def test_a_late_guess_follows_only_a_time_out(before):
    assert why_not(after(card_up(), *before), GuessLate()) is Reason.NOT_NOW


def test_undo_returns_to_the_card_with_the_time_it_had_left():
    before = after(card_up(), RunClock(12))
    assert after(before, FOUL, Undo()) == before


@pytest.mark.parametrize(("seconds", "used"), [(30, 25), (3, 0)])
def test_undo_leaves_at_least_five_seconds_or_the_whole_clock(seconds, used):
    state = after(card_up(seconds=seconds), RunClock(seconds), TIME_OUT, Undo())
    assert up(state) == ("sport 0", used)


def test_the_card_interrupted_by_undo_keeps_its_place_and_its_time():
    assert up(after(card_up(), FOUL, RunClock(7), Undo(), GUESSED)) == ("sport 1", 7)


def test_undo_goes_back_as_far_as_the_turns_first_card():
    state = on_to(with_traitor(), Phase.CARD)
    assert after(state, *[GUESSED] * 5, *[Undo()] * 5) == state
    assert why_not(state, Undo()) is Reason.NOTHING_TO_UNDO


def test_undo_in_a_pause_shows_no_card():
    view = public_view(after(card_up(), FOUL, HideCard(), Undo()))
    assert (view.phase, view.turn.judged, view.card) == (Phase.GET_READY, 0, None)


def test_undo_repeats_the_last_helpers_look_and_never_redeals():
    state = after(with_traitor(), Advance())
    assert after(state, Advance(), Undo()) == state
    assert why_not(with_traitor(), Undo()) is Reason.NOTHING_TO_UNDO


def test_cards_shown_in_the_recap_are_never_replayed():
    assert why_not(to_recap(start()), Undo()) is Reason.NOT_NOW


def test_a_hidden_card_comes_back_with_its_time():
    state = after(card_up(), GUESSED, RunClock(9))
    hidden = after(state, HideCard())
    assert "sport 1" not in repr(public_view(hidden))
    assert after(hidden, Advance()) == state


def test_a_pause_after_the_last_verdict_leads_to_the_recap():
    assert after(card_up(), *[FOUL] * 5, HideCard(), Advance()).phase is Phase.RECAP


def test_a_swap_gives_a_new_card_and_a_full_clock():
    state = after(card_up(), GUESSED, RunClock(9), HideCard(), SwapCard(), Advance())
    assert up(state) == ("sport 5", 0)
    assert "'sport 1'" not in repr(to_the_end(state))


def test_a_swap_never_takes_a_card_that_a_later_turn_needs():
    state = after(card_up(deck=cards(16)), HideCard(), SwapCard())
    assert why_not(state, SwapCard()) is Reason.NO_SPARE_CARD


def test_only_a_hidden_card_can_be_swapped():
    for state in (start(), card_up(), after(card_up(), *[FOUL] * 5, HideCard())):
        assert why_not(state, SwapCard()) is Reason.NOT_NOW


def test_the_recap_shows_the_turns_cards():
    recap = public_view(to_recap(start(), GUESSED)).turn.recap
    assert [play.card for play in recap] == cards(5)


def test_scores_follow_a_corrected_verdict():
    state = after(to_recap(with_traitor()), Correct(2, GUESSED), Advance())
    assert scores(state) == {"Ola": 1, "Kuba": 0, "Żaneta": 4}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Correct(-1, GUESSED), Reason.NOT_NOW),
        (Correct(5, GUESSED), Reason.NOT_NOW),
        (Correct(0, BOMB), Reason.NO_BOMB_RULE),
        (Correct(0, PASSED), Reason.NO_PASSING),
    ],
)
def test_a_correction_keeps_to_the_games_rules(move, reason):
    assert why_not(to_recap(start()), move) is reason


def test_the_verdicts_on_offer_follow_the_games_rules():
    card = cards(1)[0]
    assert possible_verdicts(start().settings, card) == (GUESSED, FOUL, TIME_OUT)
    no_clock = start(bomb_rule=True, clock=False).settings
    assert possible_verdicts(no_clock, card) == (GUESSED, FOUL, BOMB, PASSED)


def test_verdicts_are_final_once_the_traitor_is_known():
    state = after(to_recap(with_traitor()), Advance())
    assert why_not(state, Correct(0, GUESSED)) is why_not(state, Undo()) is Reason.NOT_NOW


def test_ending_early_keeps_the_standings_as_they_are():
    state = after(take_turn(start(), GUESSED), Advance(), EndGame())
    assert (state.phase, len(state.finished_turns)) == (Phase.WINNER, 1)
    assert scores(state) == {"Ola": 1, "Kuba": 0, "Żaneta": 0}
    assert why_not(state, EndGame()) is Reason.NOT_NOW


def test_ending_in_mid_turn_counts_only_the_cards_with_a_verdict():
    state = after(on_to(with_traitor(), Phase.CARD), GUESSED, FOUL, EndGame())
    assert scores(state) == {"Ola": 1, "Kuba": 0, "Żaneta": 1}
