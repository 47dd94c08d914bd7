"""Makes a program that needs no Python, and an archive of it, in dist/."""

import platform
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from game.resources import ROOT
from tools import wine
from tools.freeze import DIST, GAME, BuildFailed, archive, check, pyinstaller_arguments


def _freeze() -> Path:
    subprocess.run([sys.executable, *pyinstaller_arguments("build", "dist")], cwd=ROOT, check=True)
    folder = DIST / GAME
    if sys.platform == "darwin":
        # The app holds its own copy of the program; the licences stay beside it.
        shutil.rmtree(folder / "_internal")
        (folder / GAME).unlink()
        shutil.move(DIST / f"{GAME}.app", folder)
    return folder


def _freeze_for_windows(windows: dict[str, str]) -> Path:
    arguments = pyinstaller_arguments("build/wine/work", "dist/windows")
    wine.python("build", arguments, windows).check_returncode()
    return DIST / "windows" / GAME


def _this_system() -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    machine = platform.machine().lower()
    return f"{system}-{ {'amd64': 'x64', 'x86_64': 'x64'}.get(machine, machine) }"


def main() -> int:
    parser = ArgumentParser(prog="python tools/run.py build", description=__doc__)
    parser.add_argument("--wine", action="store_true", help="make the Windows build, on Linux")
    parser.add_argument("--check", action="store_true", help="then unpack the archive and play it")
    arguments = parser.parse_args()
    try:
        if arguments.wine:
            with wine.running() as windows:
                packed = archive.pack(_freeze_for_windows(windows), "windows-x64")
                if arguments.check:
                    check.run(packed, windows)
        else:
            packed = archive.pack(_freeze(), _this_system())
            if arguments.check:
                check.run(packed)
    except (BuildFailed, OSError, subprocess.SubprocessError) as error:
        print(f"The build failed: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
