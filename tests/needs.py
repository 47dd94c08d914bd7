import os

import pytest


def needs(present, what):
    """Skips a test whose program is missing, except in CI, which must have everything."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")
