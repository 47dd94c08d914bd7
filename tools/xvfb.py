"""A virtual X server, for the tests, the benchmark and the Wine build."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def xvfb(*screens: str) -> Iterator[str]:
    """Yields the value for DISPLAY. Each screen is a size such as "1280x720"."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    for number, size in enumerate(screens):
        command += ["-screen", str(number), f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
