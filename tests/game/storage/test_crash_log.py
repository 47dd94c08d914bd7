from unittest import mock

from game import __version__
from game.storage.crash_log import write_crash_log


def test_each_error_is_added_to_the_log(home):
    write_crash_log(home, ValueError("żółw"))
    path = write_crash_log(home, OSError("half \ud800"))
    assert path == home / "error.log"
    log = path.read_text("utf-8")
    assert all(text in log for text in (__version__, "ValueError: żółw", "OSError: half"))


def test_the_log_falls_back_to_the_temporary_folder(home, tmp_path):
    home.write_text("in the way")
    with mock.patch("tempfile.gettempdir", return_value=str(tmp_path)):
        assert write_crash_log(home, ValueError()) == tmp_path / "czolko-error.log"


def test_having_no_temporary_folder_is_no_second_error(home):
    with mock.patch("tempfile.gettempdir", side_effect=FileNotFoundError):
        log = write_crash_log(home, ValueError())
        assert log == home / "error.log"
        assert write_crash_log(log, ValueError()) is None
