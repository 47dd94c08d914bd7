import threading
from contextlib import closing

import pytest

from game.storage.writer import Writer


@pytest.fixture
def failures():
    return []


@pytest.fixture
def writer(failures):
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


def failing_once(done):
    errors = [OSError()]

    def job():
        if errors:
            raise errors.pop()
        done.append("old")

    return job


@pytest.mark.parametrize(("name", "expected"), [("seen", ["old", "new"]), ("game", ["new"])])
def test_a_failed_job_is_tried_again_unless_a_newer_replaces_it(writer, failures, name, expected):
    done = []
    writer.submit("game", failing_once(done))
    writer.flush()
    writer.submit(name, lambda: done.append("new"))
    writer.close()
    assert (done, len(failures)) == (expected, 1)


def test_closing_gives_a_failed_job_a_last_try(writer):
    done = []
    writer.submit("game", failing_once(done))
    writer.flush()
    writer.close()
    assert done == ["old"]
