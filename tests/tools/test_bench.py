"""Those of the phones' figures that are the same on any machine, and the sum behind another."""

import json

from tools.bench import phones
from tools.bench.crowd import Notes


def test_the_page_is_light():
    assert 50_000 < phones.page_bytes() <= phones.MOST_PAGE_BYTES


def test_a_change_has_arrived_once_the_last_phone_has_it_or_a_later_one():
    def got(at, moment):
        return at, json.dumps({"moment": f"7.{moment}"})

    quick, slow = [got(10.5, 1), got(20.5, 2), got(21.5, 3)], [(0, "{}"), got(11, 1), got(24, 3)]
    assert Notes([quick, slow]).delays({1: 10, 2: 20, 3: 21}) == [1, 4, 3]
