from game.rules.moves import Advance, GuessLate, Join, RunClock, Undo
from game.rules.refusals import Reason
from game.rules.state import Phase
from tests.game.rules.table import (
    FOUL,
    GUESSED,
    OLA,
    PASSED,
    SPRINT,
    TIME_OUT,
    after,
    card_up,
    cards,
    phrases,
    refused,
    scores,
    start,
    take_turn,
    take_turns,
    why_not,
)


def sprint(*arguments, **options):
    return card_up(*arguments, variant=SPRINT, **options)


def test_all_cards_of_a_turn_share_one_clock_of_60_seconds():
    state = after(sprint(), RunClock(10), GUESSED, RunClock(25), FOUL)
    assert (state.card_seconds, state.seconds_used) == (60, 25)
    assert [play.seconds_used for play in state.turn.plays] == [10, 15, 0]
    assert after(take_turn(state), Advance()).seconds_used == 0


def test_passing_is_always_on_and_costs_nothing():
    state = after(sprint(), RunClock(3), GUESSED, PASSED, PASSED, GUESSED)
    assert (state.seconds_used, scores(take_turn(state))["Ola"]) == (3, 2)


def test_the_card_that_is_up_at_zero_ends_the_turn_and_may_be_guessed_late():
    state = after(sprint(), GUESSED, RunClock(60), TIME_OUT, GuessLate())
    assert [play.verdict for play in state.turn.plays] == [GUESSED, GUESSED]
    assert after(state, Advance()).phase is Phase.RECAP


def test_undo_gives_back_no_time_but_leaves_five_seconds():
    state = after(sprint(), RunClock(10), FOUL)
    assert after(state, RunClock(30), Undo()).seconds_used == 30
    assert after(state, RunClock(58), Undo()).seconds_used == 55
    assert after(state, RunClock(60), TIME_OUT, Undo()).seconds_used == 55


def test_a_card_that_undo_interrupted_comes_next_unless_the_time_runs_out():
    state = after(sprint(), FOUL, Undo())
    assert phrases(after(state, GUESSED).turn) == ["sport 0", "sport 1"]
    assert phrases(after(state, RunClock(60), TIME_OUT).turn) == ["sport 0"]


def test_cards_are_drawn_as_they_are_shown():
    state = take_turn(sprint(deck=cards(45)), GUESSED, PASSED)
    assert len(state.deck) == 42
    assert phrases(after(state, Advance()).turn) == ["sport 3"]


def test_the_thirtieth_card_ends_the_turn():
    state = after(sprint(), *[GUESSED] * 29)
    assert not state.turn.complete
    assert after(state, GUESSED, Advance()).phase is Phase.RECAP


def test_a_deck_needs_15_cards_for_each_turn_unless_cards_may_come_again():
    refusal = refused(sprint, deck=cards(44))
    assert (refusal.reason, refusal.needed, refusal.have) == (Reason.TOO_FEW_CARDS, 45, 44)
    assert sprint(deck=cards(4), repeats=True).phase is Phase.CARD


def test_a_deck_that_runs_dry_comes_again_for_the_last_guesser():
    state = take_turns(start(2, variant=SPRINT, deck=cards(30)), 29, 20)
    assert scores(state) == {"Ola": 29, "Kuba": 20}
    assert len(set(phrases(state.finished_turns[1]))) == 21


def test_a_dry_deck_refuses_no_latecomer():
    state = take_turns(start(2, variant=SPRINT, deck=cards(30)), 29)
    assert len(after(state, Join("Ewa", OLA)).queue) == 2


def test_there_is_always_a_clock_and_a_childs_is_longer():
    assert sprint(clock=False).card_seconds == 60
    assert sprint(children=[OLA], repeats=True, seconds=40).card_seconds == 60


def test_a_tie_break_is_one_card_of_30_seconds():
    state = after(take_turns(start(2, variant=SPRINT, tie_break=True), 3, 3), Advance(), Advance())
    assert state.card_seconds == 30
    assert why_not(after(state, GUESSED), GUESSED) is Reason.NOT_NOW
