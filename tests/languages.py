"""For slow tests: every language has a run, but only two are among the quick tests."""

import pytest

from game.languages import LANGUAGES


def marks(language):
    return () if language in ("pl", "en") else pytest.mark.long


every_language = pytest.mark.parametrize(
    "language", [pytest.param(code, marks=marks(code)) for code in LANGUAGES]
)
