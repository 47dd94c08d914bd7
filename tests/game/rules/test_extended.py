from collections import Counter

import pytest

from game.rules.modes import Mode
from game.rules.moves import Advance, Look, Undo
from game.rules.refusals import Reason
from game.rules.scores import standings
from game.rules.state import Phase
from game.session.beats import Beat
from game.session.views import Timing, Views
from tests.game.rules.table import (
    BOMB,
    EXTENDED,
    FOUL,
    GUESSED,
    KUBA,
    OLA,
    TIME_OUT,
    ZANETA,
    after,
    cards,
    dealt,
    names,
    on_to,
    public_view,
    scores,
    start,
    take_turn,
    to_recap,
    why_not,
    with_traitor,
)


def reveal(state, *verdicts):
    return public_view(after(to_recap(state, *verdicts), Advance())).reveal


def test_a_card_lasts_75_seconds():
    assert start(variant=EXTENDED).card_seconds == 75


def test_18_game_modes_serve_18_helpers():
    modes = start(19, variant=EXTENDED).turn.modes
    assert len(modes) == 18
    assert set(modes) == set(Mode)


def test_each_helper_knows_their_own_mode_and_the_guesser_draws_none():
    state = with_traitor()
    modes = [state.turn.mode_of(state.player(each)) for each in (OLA, KUBA, ZANETA)]
    assert modes == [None, Mode.SINGING, Mode.TRAITOR]


def test_each_helper_looks_before_the_turn():
    state = after(with_traitor(), Advance())
    assert (state.phase, len(state.turn.looked)) == (Phase.DEAL, 1)
    assert after(state, Advance()).phase is Phase.GET_READY


def test_a_mode_binds_its_holder_for_the_whole_turn():
    state = start(5, variant=EXTENDED)
    assert to_recap(state, GUESSED, TIME_OUT).turn.modes == state.turn.modes


def test_all_18_are_shuffled_afresh_before_each_turn():
    first = start(19, variant=EXTENDED)
    second = after(take_turn(first), Advance())
    assert second.turn.modes != first.turn.modes
    assert set(second.turn.modes) == set(Mode)


def test_the_same_seed_deals_the_same():
    one, same, other = (start(9, variant=EXTENDED, seed=seed) for seed in (7, 7, 8))
    assert one.turn.modes == same.turn.modes != other.turn.modes


@pytest.fixture(scope="module")
def two_deals():
    """The first two turns of 1,800 games of five."""
    games = (
        start(5, variant=EXTENDED, cards_in_a_turn=1, deck=cards(5), seed=seed)
        for seed in range(1800)
    )
    return [(game.turn, after(take_turn(game), Advance()).turn) for game in games]


def test_each_deal_is_uniform(two_deals):
    held = Counter(pair for turn, _next in two_deals for pair in enumerate(turn.modes))
    assert len(held) == 4 * 18
    assert all(60 < count < 140 for count in held.values())


@pytest.mark.parametrize("had_one", [True, False])
def test_4_turns_in_18_have_a_traitor_whatever_came_before(two_deals, had_one):
    turns = [second for first, second in two_deals if (first.traitor is not None) == had_one]
    share = sum(turn.traitor is not None for turn in turns) / len(turns)
    assert share == pytest.approx(4 / 18, abs=0.06)


def test_the_traitor_takes_every_card_not_guessed_fouls_and_bombs_too():
    state = take_turn(with_traitor(bomb_rule=True), GUESSED, FOUL, BOMB, TIME_OUT, GUESSED)
    rows = [(row.player.name, row.guessed, row.traitor) for row in standings(state)]
    assert rows == [("Żaneta", 0, 3), ("Ola", 2, 0), ("Kuba", 0, 0)]


def test_the_traitor_scores_only_when_the_turn_ends():
    state = to_recap(with_traitor())
    assert scores(state)["Żaneta"] == 0
    assert scores(after(state, Advance()))["Żaneta"] == 5


def test_the_reveal_names_the_traitor_the_haul_and_every_mode():
    shown = reveal(with_traitor(), GUESSED)
    assert (shown.traitor.name, shown.haul) == ("Żaneta", 4)
    assert [(player.name, mode) for player, mode in shown.modes] == [
        ("Kuba", Mode.SINGING),
        ("Żaneta", Mode.TRAITOR),
    ]


def test_a_turn_without_a_traitor_has_a_reveal_too():
    shown = reveal(dealt(with_traitor(), Mode.SINGING, Mode.NOUNS))
    assert (shown.traitor, shown.haul) == (None, 0)


def test_one_word_at_a_time_is_announced_after_the_last_helper_has_looked():
    state = dealt(with_traitor(), Mode.ONE_WORD, Mode.TRAITOR)
    steps = [public_view(after(state, *[Advance()] * count)) for count in range(4)]
    assert [(view.phase, view.turn.one_word) for view in steps] == [
        (Phase.DEAL, False),
        (Phase.DEAL, False),
        (Phase.ONE_WORD, True),
        (Phase.GET_READY, True),
    ]


def test_one_word_at_a_time_starts_on_the_guessers_left():
    state = after(take_turn(start(4, variant=EXTENDED)), Advance())
    state = on_to(dealt(state, Mode.NOUNS, Mode.ONE_WORD, Mode.SEATED), Phase.ONE_WORD)
    assert names(public_view(state).turn.helpers) == ["Żaneta", "Łukasz", "Ola"]


def test_under_one_word_at_a_time_the_traitor_scores_and_the_other_modes_stay_secret():
    shown = reveal(dealt(with_traitor(), Mode.ONE_WORD, Mode.TRAITOR), GUESSED, GUESSED)
    assert (shown.traitor.name, shown.haul, shown.modes) == ("Żaneta", 3, ())


def test_the_guesser_does_not_know_the_card():
    state = on_to(with_traitor(), Phase.CARD)
    phones = Views(state, Timing(beat=Beat.CARD)).of_phones([OLA, KUBA])
    assert (phones[OLA].card, phones[KUBA].card) == (None, cards(1)[0])


@pytest.mark.parametrize("phase", [Phase.DEAL, Phase.ONE_WORD, Phase.GET_READY])
def test_no_phrase_is_public_before_its_card_is_up(phase):
    state = on_to(dealt(with_traitor(), Mode.ONE_WORD, Mode.TRAITOR), phase)
    assert "sport 0" not in repr(public_view(state))
    assert "sport 0" in repr(public_view(on_to(state, Phase.CARD)))


def test_helpers_may_look_in_any_order_and_undo_repeats_the_latest_look():
    state = after(start(4, variant=EXTENDED), Look(3), Advance())
    assert (state.turn.looked, state.turn.yet_to_look) == ((3, KUBA), (ZANETA,))
    assert after(state, Undo()).turn.looked == (3,)
    assert why_not(state, Look(3)) is why_not(state, Look(OLA)) is Reason.NOT_NOW
