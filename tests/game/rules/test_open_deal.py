"""The open deal, and players who do no exercise."""

from random import Random

import pytest

from game.rules.deal import deal
from game.rules.modes import EXERCISE, Mode
from game.rules.moves import Advance
from game.rules.refusals import Reason
from game.rules.settings import Settings, Sides
from game.rules.state import Phase
from tests.game.rules.table import (
    EXTENDED,
    KUBA,
    ZANETA,
    after,
    cards,
    dealt,
    on_to,
    public_view,
    refused,
    start,
    to_recap,
)

OPEN = Settings(EXTENDED, open_deal=True)
PLAIN = set(Mode) - {Mode.TRAITOR, Mode.ONE_WORD}


def deals(helpers, count, settings=OPEN):
    random = Random(1)
    return [deal(settings, helpers, random) for _turn in range(count)]


@pytest.mark.parametrize("way", [{"open_deal": True}, {"teams": 2}, {"sides": Sides.TOGETHER}])
def test_one_screen_shows_every_helpers_mode_and_no_reveal_follows(way):
    state = start(6, variant=EXTENDED, **way)
    shown = [(helper.id, mode) for helper, mode in public_view(state).turn.open_modes]
    assert state.phase is Phase.OPEN_DEAL
    assert shown == list(zip(state.turn.helpers, state.turn.modes, strict=True))
    assert after(state, Advance()).phase is Phase.GET_READY
    assert after(to_recap(state), Advance()).phase is Phase.SCOREBOARD


def test_the_modes_stay_on_show_beside_the_card():
    state = start(variant=EXTENDED, open_deal=True)
    assert len(public_view(on_to(state, Phase.CARD)).turn.open_modes) == 2


@pytest.mark.parametrize("helpers", [1, 5, 16, 17, 39])
def test_the_traitor_is_left_out_and_modes_repeat_only_when_they_must(helpers):
    for modes in deals(helpers, 50):
        if Mode.ONE_WORD not in modes:
            assert set(modes) <= PLAIN
            assert (len(modes), len(set(modes))) == (helpers, min(helpers, 16))


@pytest.mark.parametrize("helpers", [2, 39])
def test_one_turn_in_eight_is_one_word_at_a_time_whatever_the_table(helpers):
    one_word = [modes for modes in deals(helpers, 4000) if Mode.ONE_WORD in modes]
    assert len(one_word) / 4000 == pytest.approx(1 / 8, abs=0.02)
    assert set(one_word) == {(Mode.ONE_WORD,) * helpers}


@pytest.mark.parametrize("open_deal", [False, True])
def test_one_word_at_a_time_needs_two_helpers(open_deal):
    assert (Mode.ONE_WORD,) not in deals(1, 300, Settings(EXTENDED, open_deal=open_deal))


def test_a_table_of_more_than_19_needs_the_open_deal():
    assert refused(start, 20, variant=EXTENDED).reason is Reason.TOO_MANY_FOR_SECRETS
    assert len(start(40, variant=EXTENDED, open_deal=True, deck=cards(200)).turn.modes) == 39


def test_an_open_deal_needs_one_mode_that_it_can_deal():
    refusal = refused(start, variant=EXTENDED, open_deal=True, modes_off=frozenset(PLAIN))
    assert refusal.reason is Reason.NO_OPEN_MODE


@pytest.mark.parametrize("mode", Mode)
def test_for_a_player_who_does_no_exercise_squats_and_jumping_jacks_mean_telling(mode):
    state = dealt(start(variant=EXTENDED, no_exercise=[KUBA]), mode, Mode.SQUATS)
    assert state.turn.mode_of(state.player(KUBA)) is (Mode.TELLING if mode in EXERCISE else mode)
    assert state.turn.mode_of(state.player(ZANETA)) is Mode.SQUATS


def test_they_are_dealt_like_anyone_else():
    for seed in range(30):
        marked = start(5, variant=EXTENDED, no_exercise=[KUBA, ZANETA], seed=seed)
        assert marked.turn.modes == start(5, variant=EXTENDED, seed=seed).turn.modes
