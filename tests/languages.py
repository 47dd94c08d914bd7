"""For slow tests: every language has a run, but only Polish is among the quick tests."""

import pytest

from game.languages import LANGUAGES


def marks(language):
    return () if language == "pl" else pytest.mark.long


every_language = pytest.mark.parametrize(
    "language", [pytest.param(code, marks=marks(code)) for code in LANGUAGES]
)
