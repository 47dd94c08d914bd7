"""Sets up .venv on first use, then runs the game or one of the developers' jobs.

python tools/run.py play [ARGUMENTS]     the game; the arguments are those of czolko
python tools/run.py test [ARGUMENTS]     the tests; the arguments are those of pytest
python tools/run.py test --all [...]     with the long ones too
python tools/run.py test --wine [...]    the same on a Windows Python, under Wine
python tools/run.py build [ARGUMENTS]    a program that needs no Python, in dist/
python tools/run.py bench [ARGUMENTS]    the benchmark
python tools/run.py lint                 ruff, mypy and import-linter
"""

import sys

# This file keeps to the syntax of Python 3.6, so that an old Python gets as far as this.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Czolko needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

import hashlib
import os
import signal
import subprocess
import tomllib
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The extras of pyproject.toml that each verb needs. mypy reads tools that import those of `test`.
EXTRAS = {
    "play": [],
    "test": ["test"],
    "build": ["build"],
    "bench": ["bench"],
    "lint": ["lint", "test"],
}
_PROBE = "import pip, sys; print('%d.%d' % sys.version_info[:2])"


class SetUpFailed(Exception):
    pass


def commands(verb: str, arguments: list[str]) -> list[list[str]]:
    """What the environment's Python is given, in order."""
    return {
        "play": [[str(ROOT / "main.py"), *arguments]],
        "test": [_tests(arguments)],
        "build": [["-m", "tools.freeze", *arguments]],
        "bench": [["-m", "tools.bench", *arguments]],
        "lint": [
            ["-m", "ruff", "check", *arguments],
            ["-m", "ruff", "format", "--check", *arguments],
            ["-m", "mypy"],
            ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
        ],
    }[verb]


def _tests(arguments: list[str]) -> list[str]:
    runner = "tools.wine" if "--wine" in arguments else "pytest"
    rest = [word for word in arguments if word != "--wine"]
    return ["-m", runner, *_workers(rest), *rest]


def _workers(arguments: list[str]) -> list[str]:
    """Workers swallow prints and cannot stop in a debugger."""
    alone = ("-s", "--capture=no", "--pdb", "--trace", "no:xdist", "-pno:xdist")
    chosen = any(word in alone or word.startswith(("-n", "--numprocesses")) for word in arguments)
    return [] if chosen else ["-n", "auto", "--dist=worksteal"]


def prepare(root: Path, extras: list[str]) -> Path:
    """The Python of an environment that holds the game's dependencies and these extras."""
    folder = root / ".venv"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not _works(python):
        _create(folder)
    text = (root / "pyproject.toml").read_bytes()
    project = tomllib.loads(text.decode())["project"]
    groups = {"play": project["dependencies"]}
    groups.update({extra: project["optional-dependencies"][extra] for extra in extras})

    # Written last, so that an install that was cut short is tried again.
    record = folder / "installed.txt"
    digest = hashlib.sha256(text).hexdigest()
    words = record.read_text("ascii", "replace").split() if record.exists() else []
    done = set(words[1:] if words[:1] == [digest] else [])
    if not done.issuperset(groups):
        wanted = [requirement for group in groups.values() for requirement in group]
        _install(python, wanted)
        if _has_both_pygames(folder):
            _create(folder)
            _install(python, wanted)
            done = set()
        record.write_text(" ".join([digest, *sorted(done.union(groups))]), "ascii")
    return python


def _has_both_pygames(folder: Path) -> bool:
    """After a change of family, pip leaves one written over the other."""
    return all(any(folder.rglob(f"{name}-[0-9]*.dist-info")) for name in ("pygame", "pygame_ce"))


def _works(python: Path) -> bool:
    """Not if it is half made, too old, or its Python was removed or upgraded since."""
    try:
        probe = subprocess.run([python, "-I", "-c", _PROBE], capture_output=True, check=True)
        return tuple(map(int, probe.stdout.split(b"."))) >= (3, 11)
    except (OSError, ValueError, subprocess.CalledProcessError):
        return False


def _create(folder: Path) -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise SetUpFailed(
            "This Python lacks its venv module. On Debian or Ubuntu: sudo apt install python3-venv"
        )
    print(f"Making {folder} ...", file=sys.stderr)
    if not _aside([sys.executable, "-m", "venv", "--clear", str(folder)]):
        raise SetUpFailed(f"{folder} could not be made. Can its folder be written to?")


def _install(python: Path, requirements: list[str]) -> None:
    print("Installing the libraries; this is needed only once ...", file=sys.stderr)
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not _aside([*pip, "--prefer-binary", *requirements]):
        raise SetUpFailed(
            "The libraries could not be installed: pip says why above. "
            "Check the internet connection, then run the same command again."
        )


def _aside(command: list[str]) -> bool:
    """Standard input and output belong to the game, and may be piped."""
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def _hand_over(command: list[str]) -> int:
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl+C reaches the child too, which must be left to save and end.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(words: list[str]) -> int:
    if words[:1] in (["-h"], ["--help"]):
        print(__doc__, end="")
        return 0
    if not words or words[0] not in EXTRAS:
        print(__doc__, end="", file=sys.stderr)
        return 2
    verb, *arguments = words
    try:
        python = str(prepare(ROOT, EXTRAS[verb]))
        if verb != "play":
            os.chdir(ROOT)
        *earlier, last = commands(verb, arguments)
        for command in earlier:
            status = subprocess.call([python, *command])
            if status:
                return status
        return _hand_over([python, *last])
    except (SetUpFailed, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
