"""Makes the Windows build on Linux: a Windows Python runs PyInstaller under Wine."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.resources import ROOT
from tools.freeze import BUILD, DIST, GAME, BuildFailed, pyinstaller_arguments
from tools.xvfb import xvfb

# 3.12 aborts under Wine 8.
_PYTHON = "3.11"
_HOME = BUILD / "wine"
# pip reads PyInstaller's markers for the system that it runs on, and would leave these out.
_WINDOWS_ONLY = ["pefile", "pywin32-ctypes"]
_MOST_SECONDS = 900


@contextmanager
def running() -> Iterator[dict[str, str]]:
    """The environment for `wine`: a Windows of its own, on a screen that nobody sees."""
    missing = [name for name in ("wine", "Xvfb", "micromamba") if not shutil.which(name)]
    if missing:
        raise BuildFailed(f"it needs {' and '.join(missing)}; see docs/builds.md.")
    _HOME.mkdir(parents=True, exist_ok=True)
    with xvfb() as display:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(_HOME),
            "CI": os.environ.get("CI", ""),
            "LC_ALL": "C.UTF-8",
            "DISPLAY": display,
            "WINEPREFIX": str(_HOME / "prefix"),
            "WINEDEBUG": "-all",
            # No offer to install Mono or Gecko, no menu entries, and no debugger that waits.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d",
        }
        try:
            _wine(["winecfg", "-v", "win10"], environment)
            yield environment
        finally:
            # Ends the programs of this prefix, and of no other.
            subprocess.run(["wineserver", "--kill"], env=environment, check=False)


def freeze(environment: dict[str, str]) -> Path:
    python = _windows_python()
    search = ";".join(f"Z:{path}".replace("/", "\\") for path in (python, python / "Library/bin"))
    arguments = pyinstaller_arguments("build/wine/work", "dist/windows")
    _wine([str(python / "python.exe"), *arguments], environment | {"WINEPATH": search})
    return DIST / "windows" / GAME


def _windows_python() -> Path:
    folder = _HOME / "python"
    shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder)]
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, *source, f"python={_PYTHON}"], check=True)
    # micromamba lays pip out for Linux, and Windows would confuse that folder with Lib.
    shutil.rmtree(folder / "lib", ignore_errors=True)

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["build"], *_WINDOWS_ONLY]
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wheels = ["--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary=:all:"]
    target = ["--no-compile", "--target", str(folder / "Lib/site-packages")]
    subprocess.run([*install, *wheels, *target, *wanted], check=True)
    return folder


def _wine(command: list[str], environment: dict[str, str]) -> None:
    # Windows Python cannot start on a terminal or a file that Wine hands it, only on pipes.
    done = subprocess.run(
        ["wine", *command],
        cwd=ROOT,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=_MOST_SECONDS,
        check=False,
    )
    print(done.stdout.decode(errors="replace"), end="", file=sys.stderr)
    done.check_returncode()
