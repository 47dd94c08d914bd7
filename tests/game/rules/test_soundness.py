from dataclasses import replace

import pytest

from game.rules.cards import Card
from game.rules.modes import Mode
from game.rules.soundness import is_sound
from game.rules.state import Phase, Play, Slot
from tests.game.rules.table import (
    EXTENDED,
    GUESSED,
    KUBA,
    OLA,
    ZANETA,
    after,
    dealt,
    on_to,
    take_turn,
    to_the_end,
    with_traitor,
)

# Kuba has guessed one card of the second turn.
SECOND_DEAL = dealt(on_to(take_turn(with_traitor()), Phase.DEAL), Mode.NOUNS, Mode.SEATED)
GAME = after(on_to(SECOND_DEAL, Phase.CARD), GUESSED)
NEW_CARD = Card("Żuk", "", "sport")


def turn(**changes):
    return {"turn": replace(GAME.turn, **changes)}


def last_player(**changes):
    return {"players": (*GAME.players[:2], replace(GAME.players[2], **changes))}


def one_more(card):
    return {"deck": (*GAME.deck, card)}


FAULTS = {
    "no players": {"players": ()},
    "an id twice": last_player(id=OLA),
    "a name that cannot be drawn": last_player(name="Ża\x00neta"),
    "a helper who left": last_player(present=False),
    "a stranger in the queue": {"queue": (Slot(9, 1),)},
    "a card that cannot be drawn": one_more(Card("Żuk", "\x00", "sport")),
    "a card with no phrase": one_more(Card("", "", "sport")),
    "a card up with no turn": {"turn": None},
    "a reveal of nothing": {"turn": None, "finished_turns": (), "phase": Phase.REVEAL},
    "a deal after the looks": {"phase": Phase.DEAL},
    "a recap in mid-turn": {"phase": Phase.RECAP},
    "a winner in mid-turn": {"phase": Phase.WINNER},
    "a finished turn that is not": {"turn": None, "finished_turns": (GAME.turn,)},
    "a card up before the looks": turn(looked=(ZANETA,)),
    "a guesser who helps": turn(helpers=(ZANETA, KUBA)),
    "a helper with no mode": turn(modes=(Mode.NOUNS,), looked=(ZANETA,)),
    "two Traitors": turn(modes=(Mode.TRAITOR, Mode.TRAITOR)),
    "a turn with no cards": turn(plays=()),
    "a gap in the verdicts": turn(plays=GAME.turn.plays[::-1]),
    "time below zero": turn(plays=(Play(NEW_CARD, -1),)),
    "a verdict before the start": turn(started=False) | {"phase": Phase.GET_READY},
}
# A release with other rules could have saved these.
OTHER_RULES = {
    "a name twice": last_player(name="OLA"),
    "two turns in a round": {"queue": (Slot(OLA, 1),)},
    "a round after the last": {"queue": (Slot(ZANETA, 2),)},
    "too few cards": {"deck": GAME.deck[:4]},
    "a card twice in the deck": one_more(GAME.deck[0]),
    "a played card in the deck": one_more(Card("SPORT 0", "", "sport")),
    "too few modes": {"settings": replace(GAME.settings, modes_off=frozenset(Mode))},
    "no cards left": {"deck": ()},
    "a long name": last_player(name="Ż" * 99),
}


def test_a_game_that_was_really_played_is_sound():
    assert GAME.settings.variant is EXTENDED
    assert is_sound(GAME)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_state_that_no_moves_lead_to_is_unsound(fault):
    assert not is_sound(replace(GAME, **FAULTS[fault]))


@pytest.mark.parametrize("rule", OTHER_RULES)
def test_a_game_is_not_judged_by_todays_rules_and_plays_to_the_end(rule):
    state = replace(GAME, **OTHER_RULES[rule])
    assert is_sound(state)
    assert to_the_end(state).phase is Phase.WINNER
