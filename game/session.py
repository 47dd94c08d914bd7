"""The running game: its state, everything that takes time, and pause."""

import math
from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import Protocol

from game.rules import moves
from game.rules.modes import Mode
from game.rules.referee import play
from game.rules.refusals import Refused, require
from game.rules.state import Phase, Player, State, Verdict
from game.rules.views import player_view, public_view

CLOSE_EYES_SECONDS = 2.0
# Even a wired TV shows a frame a little late.
CLEARING_SECONDS = 0.3
COUNT_IN_SECONDS = 3
FLASH_SECONDS = 0.7
# A longer gap between frames is a sleep or a stall, which nobody played through.
STALL_SECONDS = 1.5
# Under half a second, to leave time for the write itself.
CLOCK_SAVE_SECONDS = 0.42
WARNING_SECONDS = 10
LAST_SECONDS = 5


class Beat(Enum):
    """The timed steps within a phase. They are never saved: a restart begins with WAITING."""

    WAITING = auto()
    CLOSE_EYES = auto()
    SECRET = auto()
    CLEARING = auto()  # the secret is gone here, but may still be on a late picture
    COUNT_IN = auto()
    ARRIVING = auto()  # the card is drawn here, but not yet seen in the room
    CARD = auto()
    FLASH = auto()


LOOKING = (Beat.CLOSE_EYES, Beat.SECRET, Beat.CLEARING)


class Cue(StrEnum):
    """What the room hears. The values name the sound files."""

    CLOSE_EYES = "close-eyes"
    CHIME = "chime"
    COUNT = "count"
    START = "start"
    TEN_SECONDS = "ten-seconds"
    TICK = "tick"
    GUESSED = "guessed"
    FOUL = "foul"
    BOMB = "bomb"
    TIME_OUT = "time-out"
    PASSED = "passed"
    TURN_END = "turn-end"
    PAUSE = "pause"
    UNDO = "undo"


class Pace(Protocol):
    @property
    def picture_delay(self) -> float: ...
    @property
    def secret_seconds(self) -> int: ...


class Session:
    def __init__(self, state: State, pace: Pace, now: float) -> None:
        # No card is up until get ready has run, also after a restart.
        self.state = play(state, moves.HideCard()) if state.phase is Phase.CARD else state
        self.view = public_view(self.state)
        self.beat = Beat.WAITING
        self.beat_began = now
        self.beat_seconds = math.inf
        self.paused = False
        self.reminded: Player | None = None
        self.on_cue: list[Callable[[Cue], None]] = []
        self.on_change: list[Callable[[State], None]] = []
        self._pace = pace
        self._now = now
        self._used_before = 0.0
        self._pending: list[tuple[float, Cue]] = []

    @property
    def running(self) -> bool:
        return self.beat is not Beat.WAITING

    @property
    def chime_is_owed(self) -> bool:
        """A look was cut short, and the room's eyes are still shut."""
        return any(cue is Cue.CHIME for _at, cue in self._pending)

    @property
    def seconds_used(self) -> float:
        if self.beat is Beat.CARD:
            return self._used_before + self._now - self.beat_began
        return self.view.turn.seconds_used if self.view.turn else 0.0

    @property
    def looker(self) -> Player | None:
        """The helper whose handoff it is."""
        if self.view.turn and self.view.phase is Phase.DEAL and not self.reminded:
            return self.view.turn.helpers[self.view.turn.looked]
        return self.reminded

    @property
    def secret(self) -> Mode | None:
        """The only way to a Game Mode before the reveal, and shut unless the cue has run."""
        if self.beat is not Beat.SECRET or self.looker is None:
            return None
        return player_view(self.state, self.looker.id).mode

    def allows(self, move: moves.Move) -> bool:
        try:
            play(self.state, move)
        except Refused:
            return False
        return True

    def play(self, move: moves.Move) -> None:
        before = self.state.phase
        self.state = play(self.state, move)
        self.view = public_view(self.state)
        if self.state.phase is Phase.RECAP and before is not Phase.RECAP:
            self._cue(Cue.TURN_END)
        for listener in self.on_change:
            listener(self.state)

    def go_on(self) -> None:
        """The one key of a screen that waits."""
        require(not self.running and not self.paused and not self.chime_is_owed)
        self._pending.clear()
        if self.looker:
            self._begin(Beat.CLOSE_EYES, CLOSE_EYES_SECONDS)
            self._cue(Cue.CLOSE_EYES)
        elif self.state.phase is Phase.GET_READY:
            self._begin(Beat.COUNT_IN, COUNT_IN_SECONDS)
            self._cue(Cue.COUNT)
            self._pending = [(self._now + n, Cue.COUNT) for n in range(1, COUNT_IN_SECONDS)]
        else:
            self.play(moves.Advance())

    def judge(self, verdict: Verdict) -> None:
        if self.beat is Beat.FLASH and verdict is Verdict.GUESSED:
            self.play(moves.GuessLate())
        else:
            require(self.beat is Beat.CARD)
            self._note_clock()
            self.play(moves.Judge(verdict))
        grace = self._pace.picture_delay if verdict is Verdict.TIME_OUT else 0
        self._pending.clear()
        self._begin(Beat.FLASH, FLASH_SECONDS + grace)
        self._cue(Cue(verdict.value))

    def undo(self) -> None:
        require(self.beat not in (*LOOKING, Beat.COUNT_IN) and not self.reminded)
        require(not self.chime_is_owed)
        self._note_clock()
        self.play(moves.Undo())
        self._cue(Cue.UNDO)
        if self.state.phase is Phase.CARD:
            self._show_card(announce=False)

    def remind(self, helper: Player | None) -> None:
        self.reminded = helper

    def pause(self) -> None:
        if self.paused:
            return
        if self.chime_is_owed:
            self.paused = True
            return
        self._note_clock()
        self._pending.clear()
        if self.beat in LOOKING:
            # Any sound opens eyes, so none plays until the secret has left the wall.
            gone = self._now + self._pace.picture_delay + CLEARING_SECONDS
            self._pending = [(gone, Cue.PAUSE), (gone + 0.5, Cue.CHIME)]
        elif self.state.phase is Phase.CARD and self._pace.picture_delay:
            # The guesser may turn round on hearing it.
            self._pending = [(self._now + self._pace.picture_delay, Cue.PAUSE)]
        else:
            self._cue(Cue.PAUSE)
        self.paused = True
        self._begin(Beat.WAITING)
        if self.state.phase is Phase.CARD:
            self.play(moves.HideCard())

    def resume(self) -> None:
        self.paused = False
        turn = self.state.turn
        if self.state.phase is Phase.GET_READY and turn and turn.complete:
            self.reminded = None
            self.play(moves.Advance())

    def tick(self, now: float) -> None:
        if self.running and now - self._now > STALL_SECONDS:
            stalled_at = self._now
            self.pause()
            self._pending = [(at + now - stalled_at, cue) for at, cue in self._pending]
        self._now = now
        while self._pending and self._pending[0][0] <= now:
            self._cue(self._pending.pop(0)[1])
        while now >= self.beat_began + self.beat_seconds:
            self._end_beat()
        if self.view.turn and self.seconds_used - self.view.turn.seconds_used >= CLOCK_SAVE_SECONDS:
            self._note_clock()

    def _begin(self, beat: Beat, seconds: float = math.inf) -> None:
        # From this frame, not from when the last beat was due: a slow frame shortens nothing.
        self.beat, self.beat_began, self.beat_seconds = beat, self._now, seconds

    def _end_beat(self) -> None:
        match self.beat:
            case Beat.CLOSE_EYES:
                self._begin(Beat.SECRET, self._pace.secret_seconds)
            case Beat.SECRET:
                self._begin(Beat.CLEARING, self._pace.picture_delay + CLEARING_SECONDS)
            case Beat.CLEARING:
                self._begin(Beat.WAITING)
                self._cue(Cue.CHIME)
                if self.reminded:
                    self.reminded = None
                else:
                    self.play(moves.Advance())
            case Beat.COUNT_IN:
                self.play(moves.Advance())
                self._show_card()
            case Beat.ARRIVING:
                self._start_clock()
            case Beat.CARD:
                self.judge(Verdict.TIME_OUT)
            case Beat.FLASH if self.state.turn and self.state.turn.complete:
                self._begin(Beat.WAITING)
                self.play(moves.Advance())
            case _:
                self._show_card()

    def _show_card(self, announce: bool = True) -> None:
        delay = self._pace.picture_delay
        self._pending = [(self._now + delay, Cue.START)] if announce and delay else []
        if delay:
            self._begin(Beat.ARRIVING, delay)
            return
        if announce:
            self._cue(Cue.START)
        self._start_clock()

    def _start_clock(self) -> None:
        assert self.view.turn is not None
        self._used_before = self.view.turn.seconds_used
        left = (self.view.turn.seconds or math.inf) - self._used_before
        self._begin(Beat.CARD, left)
        warnings = [(WARNING_SECONDS, Cue.TEN_SECONDS)]
        warnings += [(second, Cue.TICK) for second in range(LAST_SECONDS, 0, -1)]
        self._pending = [(self._now + left - at, cue) for at, cue in warnings if at < left]

    def _note_clock(self) -> None:
        if self.beat is Beat.CARD:
            self.play(moves.RunClock(round(self.seconds_used, 3)))

    def _cue(self, cue: Cue) -> None:
        for listener in self.on_cue:
            listener(cue)
