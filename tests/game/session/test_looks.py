"""A helper says "OK", and the host ends the look with a key that is pressed blind."""

import pytest

from game.rules.modes import Mode
from game.rules.moves import Undo
from game.rules.refusals import Reason
from game.rules.state import Phase
from game.session.beats import Beat
from game.session.commands import GoOn
from tests.game.rules.table import KUBA, ZANETA, with_traitor
from tests.game.session.party import Party


def looking(delay=0.0, helper=KUBA):
    party = Party(with_traitor(), delay)
    party.go_on_until(lambda: party.beat is Beat.SECRET and party.tv.timing.looker == helper)
    return party


def ended_early(delay=0.0, helper=KUBA):
    party = looking(delay, helper)
    party.wait(1.55 + delay)
    assert party.send(GoOn()) is None
    return party


@pytest.mark.parametrize("helper", [KUBA, ZANETA], ids=["singer", "traitor"])
@pytest.mark.parametrize("delay", [0, 2])
def test_the_key_is_taken_only_after_the_secret_has_been_seen_for_1_5_seconds(delay, helper):
    party = looking(delay, helper)
    party.wait(1.45 + delay)
    assert (party.send(GoOn()), party.beat) == (Reason.TOO_SOON, Beat.SECRET)
    party.wait(0.1)
    assert (party.send(GoOn()), party.tv.mode) == (None, None)


def test_without_the_key_a_look_lasts_its_whole_time():
    party = looking()
    began = party.now
    party.until(lambda: party.beat is not Beat.SECRET)
    assert party.now - began == pytest.approx(6, abs=0.06)


@pytest.mark.parametrize("delay", [0, 2])
def test_the_chime_waits_until_the_secret_has_left_a_late_picture(delay):
    party = ended_early(delay)
    pressed = party.now
    party.until(lambda: "chime" in party.heard)
    assert party.now - pressed == pytest.approx(delay + 0.3, abs=0.06)


@pytest.mark.parametrize(("helper", "phase"), [(KUBA, Phase.DEAL), (ZANETA, Phase.GET_READY)])
@pytest.mark.parametrize("delay", [0, 2])
def test_a_second_press_starts_neither_the_next_look_nor_the_count_in(delay, helper, phase):
    party = ended_early(delay, helper)
    until = party.now + 1.25 + 2 * delay
    while party.now < until:
        assert party.send(GoOn()) is not None
        party.wait(0.05)
    assert (party.tv.phase, party.beat) == (phase, Beat.WAITING)
    party.wait(0.2)
    assert party.send(GoOn()) is None


def test_undo_repeats_a_look_that_was_ended_early():
    party = ended_early()
    party.calmly(Undo())
    party.go_on_until(lambda: party.beat is Beat.SECRET)
    assert (party.tv.timing.looker, party.tv.mode) == (KUBA, Mode.SINGING)
