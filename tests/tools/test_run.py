import ast
import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tools import run

PROJECT = """
[project]
dependencies = []
optional-dependencies = {test = ["checker"], build = ["freezer"]}
"""


@pytest.fixture
def root(tmp_path):
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    return tmp_path


@pytest.fixture
def installs(monkeypatch):
    """Real environments, but with an empty pip that only notes what it is asked for."""

    def create(folder):
        venv.create(folder, clear=True, symlinks=os.name != "nt")
        (next(folder.rglob("site-packages")) / "pip.py").touch()

    asked = []
    monkeypatch.setattr(run, "_create", create)
    monkeypatch.setattr(run, "_install", lambda python, requirements: asked.append(requirements))
    return asked


def test_each_verb_installs_what_it_needs_once(root, installs):
    for extras in ([], [], ["test"], ["build"], ["test"], []):
        run.prepare(root, extras)
    assert installs == [[], ["checker"], ["freezer"]]


def test_a_changed_project_installs_again(root, installs):
    run.prepare(root, ["test"])
    (root / "pyproject.toml").write_text(PROJECT.replace("checker", "checker>=2"))
    run.prepare(root, [])
    run.prepare(root, ["test"])
    assert installs == [["checker"], [], ["checker>=2"]]


@pytest.mark.parametrize("lost", ["python", "pip"])
def test_a_half_made_environment_is_made_again(root, installs, lost):
    python = run.prepare(root, ["test"])
    (python if lost == "python" else next(root.rglob("pip.py"))).unlink()
    assert run.prepare(root, ["test"]).exists()
    assert installs == [["checker"], ["checker"]]


def test_an_environment_that_changes_its_pygame_family_is_made_again(root, installs, monkeypatch):
    def install(name):
        def put(_python, _requirements):
            (next(root.rglob("site-packages")) / f"{name}-2.6.dist-info").mkdir(exist_ok=True)

        monkeypatch.setattr(run, "_install", put)
        (root / "pyproject.toml").write_text(f"{PROJECT}# {name}")
        run.prepare(root, [])
        return [path.name for path in root.rglob("*.dist-info")]

    assert install("pygame") == ["pygame-2.6.dist-info"]
    assert install("pygame_ce") == ["pygame_ce-2.6.dist-info"]


def test_a_failed_install_is_tried_again(root, installs, monkeypatch):
    def fail(python, requirements):
        raise run.SetUpFailed

    run.prepare(root, [])
    with monkeypatch.context() as offline:
        offline.setattr(run, "_install", fail)
        with pytest.raises(run.SetUpFailed):
            run.prepare(root, ["test"])
        run.prepare(root, [])
    run.prepare(root, ["test"])
    assert installs == [[], ["checker"]]


def test_a_missing_venv_module_is_named(root, monkeypatch, capsys):
    monkeypatch.setattr(run, "ROOT", root)
    monkeypatch.setattr(run, "find_spec", lambda name: None)
    assert run.main(["play"]) == 1
    assert "python3-venv" in capsys.readouterr().err


def test_set_up_keeps_off_standard_output(capfd):
    assert run._aside([sys.executable, "-c", "print('chatter')"])
    out, err = capfd.readouterr()
    assert (out, err.strip()) == ("", "chatter")


def test_play_passes_on_the_folder_the_arguments_and_the_status(root, installs):
    run.prepare(root, [])
    (root / "tools").mkdir()
    (root / "tools/run.py").write_bytes(Path(run.__file__).read_bytes())
    (root / "main.py").write_text("import os, sys; print(os.listdir(), sys.argv[1:]); sys.exit(3)")
    command = [sys.executable, "run.py", "play", "--help", "my cards.txt"]
    done = subprocess.run(command, cwd=root / "tools", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (3, "")
    assert done.stdout == "['run.py'] ['--help', 'my cards.txt']\n"


@pytest.mark.parametrize("words", ["-n 0", "-n3", "--numprocesses=1", "-p no:xdist", "-s", "--pdb"])
def test_tests_run_side_by_side_unless_told_otherwise(words):
    wanted = ["-m", "pytest", "-n", "auto", "--dist=worksteal", "-k", "x"]
    assert run.commands("test", ["-k", "x"]) == [wanted]
    assert run.commands("test", words.split()) == [["-m", "pytest", *words.split()]]


def test_wine_gets_the_same_tests():
    wanted = ["-m", "tools.wine", "-n", "auto", "--dist=worksteal", "-k", "x"]
    assert run.commands("test", ["--wine", "-k", "x"]) == [wanted]


@pytest.mark.parametrize(
    ("machine", "python", "family"),
    [
        ("AMD64", "3.13", ""),
        ("x86_64", "3.11", ""),
        ("arm64", "3.12", ""),  # a Mac
        ("aarch64", "3.12", ""),  # Linux
        ("ARM64", "3.11", "-ce"),  # Windows
        ("ARM64", "3.14", "-ce"),
        ("AMD64", "3.14", "-ce"),
    ],
)
def test_each_machine_gets_one_pygame_family_that_has_wheels_for_it(machine, python, family):
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    there = {"platform_machine": machine, "python_version": python}
    pygames = [Requirement(line) for line in project["dependencies"] if line.startswith("pygame")]
    chosen = [each.name for each in pygames if each.marker.evaluate(there)]
    assert chosen == [f"pygame{family}", f"pygame-menu{family}"]


@pytest.mark.parametrize("words", [[], ["dance"]])
def test_a_wrong_verb_gets_the_list(words, capsys):
    assert run.main(words) == 2
    usage = capsys.readouterr().err
    assert all(f"run.py {verb}" in usage for verb in run.EXTRAS)


def test_an_old_python_can_read_as_far_as_its_message():
    ast.parse(Path(run.__file__).read_text(encoding="utf-8"), feature_version=(3, 7))
