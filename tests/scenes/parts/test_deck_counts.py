import threading

import pytest

from scenes.parts.deck_counts import WAITING, DeckCounts


class Counter:
    """It counts only once it is let go."""

    def __init__(self):
        self.started, self.go_on = threading.Event(), threading.Event()
        self.asked = []

    def __call__(self, deck):
        self.asked.append(deck)
        self.started.set()
        assert self.go_on.wait(60)
        return f"{deck} {len(self.asked)}"


def test_each_deck_is_counted_once_and_the_screen_hears_of_the_last():
    counter = Counter()
    counts = DeckCounts(counter)
    assert not counts.pending
    assert [counts.text(deck) for deck in "aba"] == [WAITING] * 3
    assert counts.pending
    counter.go_on.set()
    counts.wait()
    assert [counts.text(deck) for deck in "ab"] == ["a 1", "b 2"]
    assert [counts.pending, counts.pending] == [True, False]


def test_forgetting_drops_the_count_under_way_and_those_that_wait():
    counter = Counter()
    counts = DeckCounts(counter)
    counts.text("a"), counts.text("b")
    assert counter.started.wait(60)
    counts.forget()
    assert counts.text("a") == WAITING
    counter.go_on.set()
    counts.wait()
    assert (counts.text("a"), counter.asked) == ("a 2", ["a", "a"])


def test_an_error_comes_out_where_the_text_is_asked_for():
    counter = Counter()
    counts = DeckCounts(lambda deck: {"b 2": "fine"}[counter(deck)])
    counts.text("a"), counts.text("b")
    counter.go_on.set()
    counts.wait()
    assert counts.text("b") == "fine"
    with pytest.raises(KeyError):
        counts.text("a")
