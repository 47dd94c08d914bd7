import threading
from contextlib import closing

import pytest

from game.storage.writer import Writer


@pytest.fixture
def failures():
    return []


@pytest.fixture
def writer(failures, monkeypatch):
    monkeypatch.setattr("game.storage.writer.RETRY_SECONDS", 3600)
    with closing(Writer(failures.append)) as writer:
        yield writer


def test_a_slow_disk_stalls_nobody_and_gets_only_the_newest_of_a_name(writer):
    go, done = threading.Event(), []
    writer.submit("slow", go.wait)
    for name, number in (("game", 1), ("seen", 2), ("game", 3)):
        writer.submit(name, lambda number=number: done.append(number))
    assert done == []
    go.set()
    writer.flush()
    assert done == [2, 3]


def after_a_full_disk(writer):
    """A job has failed, and would work now. Returns the list of what has been written."""
    room, done = threading.Event(), []

    def job():
        if not room.is_set():
            raise OSError
        done.append("old")

    writer.submit("game", job)
    writer.flush()
    room.set()
    return done


@pytest.mark.parametrize(("name", "expected"), [("seen", ["old", "new"]), ("game", ["new"])])
def test_a_failed_job_is_tried_again_unless_a_newer_replaces_it(writer, failures, name, expected):
    done = after_a_full_disk(writer)
    assert {type(error) for error in failures} == {OSError}
    writer.submit(name, lambda: done.append("new"))
    writer.close()
    assert done == expected


def test_closing_gives_a_failed_job_a_last_try(writer):
    done = after_a_full_disk(writer)
    assert done == []
    writer.close()
    assert done == ["old"]
