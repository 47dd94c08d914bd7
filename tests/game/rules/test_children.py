import pytest

from game.rules.cards import CHILDREN
from game.rules.moves import Advance, HideCard, Join, RunClock, SwapCard, Undo
from game.rules.refusals import Reason
from tests.game.rules.table import (
    EXTENDED,
    KUBA,
    OLA,
    TIME_OUT,
    after,
    card_up,
    cards,
    refused,
    start,
    take_turn,
    take_turns,
    to_the_end,
    why_not,
)


def packs(turn):
    return {play.card.category for play in turn.plays}


def test_only_a_childs_turn_draws_from_the_childrens_pack():
    state = to_the_end(start(children=[KUBA], deck=cards(20, CHILDREN) + cards(20)))
    assert [packs(turn) for turn in state.finished_turns] == [{"sport"}, {CHILDREN}, {"sport"}]


@pytest.mark.parametrize(
    ("rules", "child", "adult"),
    [
        ({}, 45, 30),
        ({"variant": EXTENDED}, 112.5, 75),
        ({"seconds": 20}, 30, 20),
        ({"clock": False}, None, None),
    ],
)
def test_a_childs_clock_is_half_as_long_again(rules, child, adult):
    state = start(children=[OLA], **rules)
    assert state.card_seconds == child
    assert after(take_turn(state), Advance()).card_seconds == adult


def test_undo_goes_by_the_childs_clock():
    state = after(card_up(children=[OLA]), RunClock(45), TIME_OUT, Undo())
    assert state.turn.plays[0].seconds_used == 40


def test_a_childs_swap_and_tie_break_draw_from_the_childrens_pack():
    assert packs(after(card_up(children=[OLA]), HideCard(), SwapCard()).turn) == {CHILDREN}
    state = take_turns(start(2, children=[OLA], tie_break=True), 1, 1)
    assert packs(after(state, Advance()).turn) == {CHILDREN}


def test_a_child_may_come_late():
    state = after(take_turn(start()), Join("Jaś", after=OLA, child=True), Advance())
    assert (packs(state.turn), state.card_seconds) == ({CHILDREN}, 45)


def test_too_few_childrens_cards_is_caught_before_play():
    refusal = refused(start, children=[OLA, KUBA], deck=cards(50) + cards(9, CHILDREN))
    assert (refusal.reason, refusal.needed, refusal.have) == (Reason.TOO_FEW_CHILDRENS_CARDS, 10, 9)


def test_adults_who_chose_the_childrens_pack_leave_enough_for_the_children():
    deck = cards(6, CHILDREN) + cards(4)
    state = card_up(2, children=[KUBA], deck=deck, categories=[CHILDREN, "sport"])
    assert why_not(after(state, HideCard()), SwapCard()) is Reason.NO_SPARE_CARD
    assert [len(turn.plays) for turn in to_the_end(state).finished_turns] == [5, 5]
