"""The running game. It decides; screens and phones only draw and ask."""

import math
from collections.abc import Callable, Iterable

from game.rules import moves
from game.rules.modes import Mode
from game.rules.referee import play
from game.rules.refusals import Reason, Refused, require
from game.rules.state import Phase, State, Verdict
from game.session import beats, ceremony, views
from game.session.audience import Audience
from game.session.beats import Beat, Pace
from game.session.commands import (
    Accuse,
    Change,
    Command,
    GoOn,
    GotIt,
    Pause,
    PhraseOnTv,
    Remind,
    Resume,
)
from game.session.events import Banished, Changed, Cue, Event, Listener, Shown, Sounded
from game.session.guards import (
    AFTER_A_LOOK_SECONDS,
    DOUBLE_PRESS_SECONDS,
    SHORTEST_LOOK_SECONDS,
    check_sender,
    hold_seconds,
)
from game.session.timeline import Timeline

# A longer gap between frames is a sleep or a stall, which nobody played through.
STALL_SECONDS = 1.5
# Under half a second, to leave time for the write itself.
CLOCK_SAVE_SECONDS = 0.42
_ARRIVAL_CUES = {Phase.RECAP: Cue.TURN_END}


class Session:
    """`pace` is asked each time, so that settings changed during a pause count at once."""

    def __init__(
        self, state: State, pace: Callable[[], Pace], now: float, listeners: Iterable[Listener] = ()
    ) -> None:
        # No card is up until get ready has run, also after a restart.
        self.state = play(state, moves.HideCard()) if state.phase is Phase.CARD else state
        self.listeners = list(listeners)
        self._pace = pace
        self._time = Timeline(now)
        self._paused = False
        self._audience = Audience()
        self._reminded: int | None = None
        self._looking: int | None = None
        self._deal_on_the_tv: int | None = None
        self._used_before = 0.0
        self._step = 0  # of the finale
        self._undone_at = self._eyes_opened_at = -math.inf
        self._tv: views.View | None = None
        self._tell(Changed(self.state))
        self._resume()

    @property
    def tv(self) -> views.View:
        if self._tv is None:
            self._tv = views.for_the_tv(self.state, self._timing())
        return self._tv

    def view_for(self, player: int | None) -> views.View | views.StrangersView:
        return views.for_a_phone(self.state, self._timing(), player)

    def views_for(self, players: Iterable[int]) -> dict[int, views.View]:
        """Of those who have a seat, at little more than the cost of one."""
        return views.for_the_phones(self.state, self._timing(), players)

    def play_to(self, audience: Audience) -> None:
        if audience != self._audience:
            self._audience, self._tv = audience, None

    def allows(self, move: Change | moves.Undo) -> bool:
        """By the rules, whatever the timing."""
        try:
            play(self.state, move)
        except Refused:
            return False
        return True

    def handle(self, command: Command) -> None:
        """Raises Refused, and then nothing has changed."""
        check_sender(self.state, command)
        require(self._is_current(command), Reason.TOO_LATE)
        self._tv = None
        match command.what:
            case GoOn():
                self._go_on()
            case moves.Judge(verdict):
                self._judge(verdict)
            case moves.Undo():
                self._undo()
            case Pause():
                require(self.state.phase is not Phase.WINNER)
                self._pause()
            case Resume():
                require(self._paused)
                self._resume()
            case Remind(helper):
                self._remind(helper)
            case GotIt():
                self._got_it(command.who)
            case Accuse(suspect):
                require(self._time.beat is Beat.POINTING)
                assert command.who is not None
                self._play(moves.Vote(command.who, suspect))
            case PhraseOnTv():
                require(self.state.phase is Phase.GET_READY and not self._running)
                self._deal_on_the_tv = self.state.deals
            case change:
                self._change(change)

    def tick(self, now: float) -> None:
        time = self._time
        if self._running and now - time.now > STALL_SECONDS:
            self._pause()
            time.sleep_until(now)
        time.now = now
        for cue in time.due():
            self._sound(cue)
        while time.beat_is_over:
            self._end_beat()
        if time.beat is Beat.CARD and self._seconds_used - self._noted >= CLOCK_SAVE_SECONDS:
            self._note_clock()

    def _timing(self) -> views.Timing:
        time = self._time
        return views.Timing(
            moment=time.moment,
            beat=time.beat,
            began=time.began,
            seconds=None if time.seconds == math.inf else time.seconds,
            paused=self._paused,
            goes_on_at=self._goes_on_at,
            looker=self._looker,
            reminding=self._reminded is not None,
            step=self._step,
            with_phones=self._audience.with_phones,
            phrase_on_phones=self._phrase_on_phones,
        )

    @property
    def _looker(self) -> int | None:
        # A phone that joins must not change whose look is running.
        if self._time.beat in beats.LOOKING:
            return self._looking
        if self._reminded is None and self.state.turn:
            return self._audience.next_handoff(self.state.turn)
        return self._reminded

    @property
    def _phrase_on_phones(self) -> bool:
        return self._audience.phrase_only_on_phones and self._deal_on_the_tv != self.state.deals

    def _is_current(self, command: Command) -> bool:
        if isinstance(command.what, GotIt):
            return command.what.deal == self.state.deals
        behind = self._time.moment - command.moment
        # A guess at the buzzer names the card that has just run out.
        at_the_buzzer = behind == 1 and self._time.beat is Beat.FLASH
        guess = command.what == moves.Judge(Verdict.GUESSED)
        return behind == 0 or (at_the_buzzer and guess) or isinstance(command.what, Pause)

    @property
    def _running(self) -> bool:
        return self._time.beat in beats.RUNNING

    @property
    def _delay(self) -> float:
        return self._pace().picture_delay

    @property
    def _goes_on_at(self) -> float:
        time = self._time
        if time.beat is Beat.SECRET:
            return time.began + self._delay + SHORTEST_LOOK_SECONDS
        held = time.moment_began + hold_seconds(self.state.phase, time.beat)
        return max(held, self._eyes_opened_at + AFTER_A_LOOK_SECONDS) + self._delay

    @property
    def _noted(self) -> float:
        return self.state.seconds_used

    @property
    def _seconds_used(self) -> float:
        return self._used_before + self._time.now - self._time.began

    def _go_on(self) -> None:
        time, state = self._time, self.state
        require(time.beat is Beat.SECRET or not self._running)
        require(not self._paused and not time.chime_is_owed)
        require(time.now >= self._goes_on_at, Reason.TOO_SOON)
        if time.beat in (Beat.SECRET, Beat.SUSPENSE, *beats.CEREMONY):
            self._end_beat()
        elif time.beat is Beat.POINTING and state.finished_turns[-1].votes:
            self._begin(Beat.VOTES)
        elif time.beat in (Beat.POINTING, Beat.VOTES):
            self._begin(Beat.SUSPENSE, beats.SUSPENSE_SECONDS)
            self._sound(Cue.SUSPENSE)
        elif self._looker is not None:
            self._looking = self._looker
            self._begin(Beat.CLOSE_EYES, beats.CLOSE_EYES_SECONDS)
            self._sound(Cue.CLOSE_EYES)
        elif state.turn and state.phase is Phase.DEAL:
            # Nobody waits for a phone: its Game Mode can be peeked at all through the turn.
            for helper in state.turn.yet_to_look:
                self._play(moves.Look(helper, on_a_phone=True))
        elif state.turn and state.phase is Phase.GET_READY:
            seen = not self._phrase_on_phones or self._audience.reaches_a_helper(state.turn)
            require(seen, Reason.NO_PHONE_FOR_THE_PHRASE)
            self._begin(Beat.COUNT_IN, beats.COUNT_IN_SECONDS)
            self._sound(Cue.COUNT)
            time.plan((second, Cue.COUNT) for second in range(1, beats.COUNT_IN_SECONDS))
        elif time.beat is Beat.UNMASKING and Mode.ONE_WORD not in state.finished_turns[-1].modes:
            self._begin(Beat.MODES)
        else:
            self._play(moves.Advance())

    def _got_it(self, helper: int | None) -> None:
        assert helper is not None
        require(not (self._running and helper == self._looking))
        looker = self._looker
        self._play(moves.Look(helper, on_a_phone=True))
        if looker == helper:
            self._reminded = None
            self._time.next_moment()

    def _judge(self, verdict: Verdict) -> None:
        time = self._time
        if time.beat is Beat.FLASH and verdict is Verdict.GUESSED:
            self._play(moves.GuessLate())
        else:
            require(time.beat is Beat.CARD)
            require(time.now >= time.began + DOUBLE_PRESS_SECONDS, Reason.TOO_SOON)
            require(verdict is not Verdict.TIME_OUT)
            self._note_clock()
            self._play(moves.Judge(verdict))
        self._flash(verdict)

    def _flash(self, verdict: Verdict) -> None:
        grace = self._delay if verdict is Verdict.TIME_OUT else 0
        self._begin(Beat.FLASH, beats.FLASH_SECONDS + grace)
        self._sound(Cue(verdict.value))

    def _undo(self) -> None:
        time = self._time
        require(time.beat not in (*beats.LOOKING, Beat.COUNT_IN) and self._reminded is None)
        require(not time.chime_is_owed)
        # The room must have seen what one undo did before the next is taken.
        since = max(time.began, self._undone_at + self._delay)
        require(time.now >= since + DOUBLE_PRESS_SECONDS, Reason.TOO_SOON)
        self._note_clock()
        self._play(moves.Undo())
        self._undone_at = time.now
        self._sound(Cue.UNDO)
        if self.state.phase is Phase.CARD:
            self._show_card(announce=False)
        else:
            time.next_moment()

    def _remind(self, helper: int | None) -> None:
        turn = self.state.turn
        require(not self._running)
        if helper is not None:
            require(self.state.phase in (Phase.DEAL, Phase.ONE_WORD, Phase.GET_READY))
            require(turn and turn.modes and not turn.open)
            require(turn and helper in (turn.yet_to_look or turn.helpers))
        self._reminded = helper
        self._time.next_moment()

    def _change(self, change: Change) -> None:
        require(not self._running and self._time.beat not in beats.CEREMONY)
        self._play(change)
        if isinstance(change, moves.Banish) and (turn := self.state.turn):
            self._tell(Banished(turn.plays[change.place].card, change.banished))
        # The same correction or name twice does no harm; any other change would be made twice.
        if not isinstance(change, moves.Correct | moves.Rename | moves.Banish):
            self._reminded = None
            self._time.next_moment()

    def _pause(self) -> None:
        time, self._paused, already = self._time, True, self._paused
        self._tv = None
        if already or time.chime_is_owed:
            return
        self._note_clock()
        looking, card_up = time.beat in beats.LOOKING, self.state.phase is Phase.CARD
        if self.state.phase is not Phase.REVEAL:
            self._begin(Beat.WAITING)
        elif time.beat is Beat.SUSPENSE:
            self._begin(Beat.VOTES if self.state.finished_turns[-1].votes else Beat.POINTING)
        if looking:
            # Any sound opens eyes, so none plays until the secret has left the wall.
            gone = self._delay + beats.CLEARING_SECONDS
            time.plan([(gone, Cue.PAUSE), (gone + 0.5, Cue.CHIME)])
        elif card_up and self._delay:
            # The guesser may turn round on hearing it.
            time.plan([(self._delay, Cue.PAUSE)])
        else:
            self._sound(Cue.PAUSE)
        if card_up:
            self._play(moves.HideCard())

    def _resume(self) -> None:
        self._paused, turn = False, self.state.turn
        self._time.next_moment()
        if self.state.phase is Phase.GET_READY and turn and turn.complete:
            self._reminded = None
            self._play(moves.Advance())
        elif self.state.phase is Phase.REVEAL and self._time.beat is Beat.WAITING:
            self._arrive()

    def _end_beat(self) -> None:
        match self._time.beat:
            case Beat.CLOSE_EYES:
                self._begin(Beat.SECRET, self._pace().secret_seconds)
            case Beat.SECRET:
                self._begin(Beat.CLEARING, self._delay + beats.CLEARING_SECONDS)
            case Beat.CLEARING:
                self._begin(Beat.WAITING)
                self._sound(Cue.CHIME)
                self._eyes_opened_at = self._time.now
                if self.state.phase is Phase.DEAL and self._looking is not None:
                    self._play(moves.Look(self._looking))
                self._reminded = None
            case Beat.COUNT_IN:
                self._play(moves.Advance())
                self._show_card()
            case Beat.ARRIVING:
                self._start_clock()
            case Beat.CARD:
                self._note_clock()
                self._play(moves.Judge(Verdict.TIME_OUT))
                self._flash(Verdict.TIME_OUT)
            case Beat.FLASH if self.state.turn and self.state.turn.complete:
                self._play(moves.Advance())
            case Beat.SUSPENSE:
                self._begin(Beat.UNMASKING)
                found = self.state.finished_turns[-1].traitor is not None
                self._sound(Cue.TRAITOR if found else Cue.NO_TRAITOR)
            case beat if beat in beats.CEREMONY:
                self._announce(self._step + 1)
            case _:
                self._show_card()

    def _announce(self, step: int) -> None:
        beat, seconds, cue = ceremony.running_order(self.state)[step]
        self._step = step
        self._begin(beat, seconds)
        if cue:
            self._sound(cue)

    def _show_card(self, announce: bool = True) -> None:
        turn = self.state.turn
        assert turn
        self._tell(Shown(turn.plays[turn.judged].card))
        self._begin(Beat.ARRIVING, self._delay)
        self._time.plan([(self._delay, Cue.START)] if announce else [])
        if not self._delay:
            for cue in self._time.due():
                self._sound(cue)
            self._start_clock()

    def _start_clock(self) -> None:
        self._used_before = self._noted
        left = (self.state.card_seconds or math.inf) - self._used_before
        self._begin(Beat.CARD, left)
        warnings = [(beats.WARNING_SECONDS, Cue.TEN_SECONDS)]
        warnings += [(second, Cue.TICK) for second in range(beats.LAST_SECONDS, 0, -1)]
        self._time.plan((left - at, cue) for at, cue in warnings if at < left)

    def _note_clock(self) -> None:
        if self._time.beat is Beat.CARD:
            self._play(moves.RunClock(round(self._seconds_used, 3)))

    def _begin(self, beat: Beat, seconds: float = math.inf) -> None:
        self._time.begin(beat, seconds)
        if not self._time.chime_is_owed:
            self._time.plan()
        self._tv = None

    def _play(self, move: moves.Move) -> None:
        before, self.state = self.state.phase, play(self.state, move)
        self._tv = None
        self._tell(Changed(self.state))
        if self.state.phase is not before and self.state.phase is not Phase.CARD:
            self._arrive()

    def _arrive(self) -> None:
        """At the first beat of a new phase."""
        if self.state.phase is Phase.REVEAL:
            self._begin(Beat.POINTING)
        elif self.state.phase is Phase.WINNER:
            self._announce(0)
        else:
            self._time.begin(Beat.WAITING)
        if cue := _ARRIVAL_CUES.get(self.state.phase):
            self._sound(cue)

    def _sound(self, cue: Cue) -> None:
        self._tell(Sounded(cue))

    def _tell(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)
