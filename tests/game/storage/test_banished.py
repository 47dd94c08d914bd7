"""The file of banished cards."""

import pytest

from game.storage.banished import BANISHED
from game.storage.versioned import FileProblem
from tests.game.storage.folder import copy_samples, opened, restarted, troubles
from tests.game.storage.test_busy_files import held


def test_the_sample_opens_whole(home):
    copy_samples(home)
    banished = restarted(home).banished
    assert banished.phrases() == ["Żółta karteczka", "Paragon"]
    assert set(banished.keys()) == {"żółta karteczka", "paragon"}


def test_a_phrase_is_kept_once_and_brought_back_whatever_its_case(home):
    with opened(home) as store:
        for phrase in ("Kot", "Pies", "KOT"):
            store.banished.banish(phrase)
        store.banished.bring_back("pies")
    assert restarted(home).banished.phrases() == ["KOT"]


def test_forgetting_the_cards_seen_leaves_the_banished_ones(home):
    copy_samples(home)
    with opened(home) as store:
        store.forget_seen()
    assert len(restarted(home).banished.phrases()) == 2


@pytest.mark.parametrize(
    ("content", "problem", "kept_as"),
    [
        (b'{"version":1,"phrases":["Ko', FileProblem.DAMAGED, "damaged-1"),
        (b'{"version":1,"phrases":[7]}', FileProblem.DAMAGED, "damaged-1"),
        (b'{"version":2,"cards":[]}', FileProblem.NEWER, "newer-1"),
    ],
)
def test_a_file_that_cannot_be_used_is_set_aside_whole(home, content, problem, kept_as):
    home.mkdir()
    (home / BANISHED).write_bytes(content)
    with opened(home) as store:
        store.banished.banish("Pies")
    assert troubles(store) == [problem]
    assert (home / f"{BANISHED}.{kept_as}").read_bytes() == content
    assert restarted(home).banished.phrases() == ["Pies"]


def test_a_busy_file_is_joined_with_the_evenings_changes(home):
    copy_samples(home)
    with held(home / BANISHED):
        store = opened(home).thing
        store.banished.banish("Kot")
        store.banished.bring_back("Paragon")
    store.close()
    assert restarted(home).banished.phrases() == ["Kot", "Żółta karteczka"]
