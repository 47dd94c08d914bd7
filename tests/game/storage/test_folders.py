from pathlib import Path

from game.storage.folders import user_folder


def test_czolko_home_names_the_folder_which_is_not_made_by_asking(home):
    assert user_folder() == home
    assert not home.exists()


def test_czolko_home_may_be_relative_or_in_the_home_folder(monkeypatch):
    monkeypatch.setenv("CZOLKO_HOME", "gra")
    assert user_folder() == Path.cwd() / "gra"
    monkeypatch.setenv("CZOLKO_HOME", "~/gra")
    assert user_folder() == Path.home() / "gra"


def test_a_tilde_before_nobodys_name_does_not_stop_the_game(monkeypatch):
    monkeypatch.setenv("CZOLKO_HOME", "~nobody-at-all/gra")
    assert user_folder().name == "gra"


def test_with_czolko_home_empty_the_system_decides(monkeypatch):
    monkeypatch.setenv("CZOLKO_HOME", "")
    assert user_folder().name == "czolko"
    assert user_folder().parent.name != "czolko"
