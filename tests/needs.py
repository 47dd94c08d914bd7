import ctypes
import os
import sys

import pytest


def wine_fault(reason):
    """Marks a test that Wine fails through a fault of its own. It still runs on Windows."""
    wine = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
    return pytest.mark.skipif(wine, reason=reason)


def needs(present, what):
    """Skips a test whose program is missing, except in CI on Linux, which must have everything."""
    if not present and sys.platform != "linux":
        pytest.skip(f"{what} is set up only on Linux, where this test runs")
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")
