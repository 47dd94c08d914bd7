"""For slow tests: every language has a run, but only two are among the quick tests."""

import pytest

from game.languages import LANGUAGES

QUICK = ("pl", "en")
every_language = pytest.mark.parametrize(
    "language",
    [pytest.param(code, marks=() if code in QUICK else pytest.mark.long) for code in LANGUAGES],
)
