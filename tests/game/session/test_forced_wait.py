"""The benchmark's targets for the wait between turns. They are game time, so no test is timed."""

from itertools import islice

import pytest

from game.session import beats
from tools.bench.forced_wait import CASES, waits


@pytest.mark.parametrize(
    "case", [each for each in CASES if each.target], ids=lambda c: c.name.strip("… ")
)
def test_the_wait_between_turns_meets_its_target(case):
    found = list(islice(waits(case), 7))
    assert len(found) == min(7, case.players - 1)
    assert beats.COUNT_IN_SECONDS < min(found) <= max(found) <= case.target


def test_on_phones_the_wait_does_not_grow_with_the_table():
    four, nineteen = (case for case in CASES if case.on_phones)
    among_four = max(wait for seed in range(5) for wait in waits(four, seed))
    assert max(islice(waits(nineteen), 7)) <= among_four <= four.target
