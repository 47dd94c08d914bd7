"""Imports point one way: main → scenes → game, and inside game toward rules."""

import ast

import pytest

from game.resources import ROOT


def imported(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "forbidden", "but"),
    [
        ("game", "pygame scenes main tools", ""),
        ("game/rules", "game os pathlib time datetime", "game.rules"),
        ("game/storage", "game.decks game.session game.commands", ""),
        ("game/decks", "game.session game.commands", ""),
        ("scenes", "main tools", ""),
        ("scenes/stage", "scenes", "scenes.stage"),
    ],
)
def test_a_folder_imports_nothing_above_it(folder, forbidden, but):
    names = set(imported(folder))
    assert names
    wrong = [name for name in names if name.startswith(tuple(forbidden.split()))]
    assert [name for name in wrong if not (but and name.startswith(but))] == []


def test_one_wrapper_owns_pygame_menu():
    owners = [
        path.name
        for path in (ROOT / "scenes").rglob("*.py")
        if "pygame_menu" in path.read_text(encoding="utf-8")
    ]
    assert owners == ["menu.py"]
