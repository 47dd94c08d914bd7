"""Makes the programs that need no Python. pyinstaller.spec says how they are put together."""

from game.resources import ROOT

SPEC = ROOT / "pyinstaller.spec"
BUILD, DIST = ROOT / "build", ROOT / "dist"
GAME, CONSOLE = "czolko", "czolko-console"


class BuildFailed(Exception):
    pass


def pyinstaller_arguments(work: str, dist: str) -> list[str]:
    """For a Python started in the project's root; relative paths mean the same under Wine."""
    folders = ["--workpath", work, "--distpath", dist]
    return ["-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", *folders, SPEC.name]
