"""A session with no window: a clock to wind, commands to send, and a record of its events."""

from types import SimpleNamespace

from game.rules.refusals import Refused
from game.session.beats import Beat
from game.session.commands import Command, GoOn
from game.session.events import Changed, Shown, Sounded
from game.session.session import Session


class Party:
    def __init__(self, state, picture_delay=0.0):
        self.now, self.events = 0.0, []
        self.pace = SimpleNamespace(picture_delay=picture_delay, secret_seconds=6)
        listener = lambda event: self.events.append((self.now, event))  # noqa: E731
        self.session = Session(state, lambda: self.pace, self.now, [listener])

    @property
    def tv(self):
        return self.session.tv

    @property
    def beat(self):
        return self.tv.timing.beat

    @property
    def heard(self):
        return [event.cue for _time, event in self.events if isinstance(event, Sounded)]

    @property
    def shown(self):
        return [event.card for _time, event in self.events if isinstance(event, Shown)]

    @property
    def saved(self):
        return [event.state for _time, event in self.events if isinstance(event, Changed)][-1]

    def wait(self, seconds, frame=0.05):
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + frame)
            self.session.tick(self.now)

    def until(self, reached):
        for _frame in range(100_000):
            if reached():
                return
            self.wait(0.05)
        raise AssertionError(f"stuck at {self.tv.phase}, {self.beat}")

    def send(self, what, who=None, moment=None):
        """At once. Returns the reason if it is refused."""
        try:
            self.session.handle(
                Command(what, self.tv.timing.moment if moment is None else moment, who)
            )
        except Refused as refused:
            return refused.reason
        return None

    def calmly(self, *requests, who=None):
        for what in requests:
            self.wait(2.1 + self.pace.picture_delay)
            assert self.send(what, who) is None

    def go_on_until(self, reached):
        """As soon as each key is taken."""
        self.until(lambda: reached() or (self.send(GoOn()) is None and reached()))

    def to_card(self):
        self.go_on_until(lambda: self.beat is Beat.CARD)
        return self
