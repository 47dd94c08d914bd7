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
    assert len(found) == 7
    assert beats.COUNT_IN_SECONDS < min(found) <= max(found) <= case.target
