"""Waiting for another thread or process: for the thing itself, never for a set time."""

import time

# Only a failing test waits this long.
PATIENCE_SECONDS = 60


def eventually(found, what):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (result := found()):
        assert time.monotonic() < give_up, f"never happened: {what}"
        time.sleep(0.02)
    return result
