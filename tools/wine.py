"""A Windows Python on Linux, under Wine, for the Windows build and for the tests.

Run as a module, it gives its arguments to pytest there: python tools/run.py test --wine
"""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from game.resources import ROOT
from tools.xvfb import xvfb

# 3.12 aborts under Wine 8.
_PYTHON = "3.11"
_HOME = ROOT / "build" / "wine"
# pip reads markers for the system that it runs on, and would leave these out of each extra.
_WINDOWS_ONLY = {"build": ["pefile", "pywin32-ctypes"], "test": ["colorama"]}
_MOST_SECONDS = 1800


class WineMissing(OSError):
    pass


@contextmanager
def running() -> Iterator[dict[str, str]]:
    """The environment for `wine`: a Windows of its own, on a screen that nobody sees."""
    missing = [name for name in ("wine", "Xvfb", "micromamba") if not shutil.which(name)]
    if missing:
        raise WineMissing(f"--wine needs {' and '.join(missing)}; see docs/builds.md.")
    _HOME.mkdir(parents=True, exist_ok=True)
    with xvfb("1280x720") as display:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(_HOME),
            "CI": os.environ.get("CI", ""),
            "LC_ALL": "C.UTF-8",
            "DISPLAY": display,
            "WINEPREFIX": str(_HOME / "prefix"),
            "WINEDEBUG": "-all",
            # No offer to install Mono or Gecko, no menu entries, and no debugger that waits.
            # No XInput either: Wine's has a thread that may crash once SDL has unloaded it.
            "WINEDLLOVERRIDES": (
                "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;"
                "xinput1_4,xinput1_3,xinput9_1_0=d"
            ),
        }
        try:
            _wine(["winecfg", "-v", "win10"], environment).check_returncode()
            yield environment
        finally:
            # Ends the programs of this prefix, and of no other.
            subprocess.run(["wineserver", "--kill"], env=environment, check=False)


def python(
    extra: str, arguments: list[str], environment: dict[str, str]
) -> subprocess.CompletedProcess[bytes]:
    """Runs a Windows Python that has the game's libraries and one extra of pyproject.toml."""
    folder = _windows_python(extra)
    search = ";".join(f"Z:{path}".replace("/", "\\") for path in (folder, folder / "Library/bin"))
    # Microsoft's C library comes with this Python. Wine 8's own lacks functions that NumPy calls.
    overrides = environment["WINEDLLOVERRIDES"] + ";ucrtbase=n,b"
    environment = environment | {"WINEPATH": search, "WINEDLLOVERRIDES": overrides}
    return _wine([str(folder / "python.exe"), *arguments], environment)


def _windows_python(extra: str) -> Path:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"][extra]
    wanted += _WINDOWS_ONLY[extra]
    folder = _HOME / f"python-{extra}"
    # Written last, so that an install that was cut short is made again.
    record, installed = folder / "installed.txt", "\n".join([_PYTHON, *wanted])
    if record.exists() and record.read_text(encoding="utf-8") == installed:
        return folder

    shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder)]
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, *source, f"python={_PYTHON}"], check=True)
    # micromamba lays pip out for Linux, and Windows would confuse that folder with Lib.
    shutil.rmtree(folder / "lib", ignore_errors=True)

    install = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wheels = ["--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary=:all:"]
    target = ["--no-compile", "--target", str(folder / "Lib/site-packages")]
    subprocess.run([*install, *wheels, *target, *wanted], check=True)
    record.write_text(installed, encoding="utf-8")
    return folder


def _wine(command: list[str], environment: dict[str, str]) -> subprocess.CompletedProcess[bytes]:
    # Windows Python cannot start on a terminal or a file that Wine hands it, only on pipes.
    reading, writing = os.pipe()
    # Wine's own services inherit the pipe, so its end may come long after the program's.
    relay = Thread(target=_relay, args=[reading], daemon=True)
    relay.start()
    try:
        return subprocess.run(
            ["wine", *command],
            cwd=ROOT,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=writing,
            stderr=writing,
            timeout=_MOST_SECONDS,
            check=False,
        )
    finally:
        os.close(writing)
        relay.join(1)


def _relay(pipe: int) -> None:
    while said := os.read(pipe, 4096):
        os.write(sys.stdout.fileno(), said)
    os.close(pipe)


def main(arguments: list[str]) -> int:
    try:
        with running() as windows:
            return python("test", ["-m", "pytest", *arguments], windows).returncode
    except (OSError, subprocess.SubprocessError) as error:
        print(f"The tests did not run: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
