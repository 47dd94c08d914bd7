"""The life of a turn, from its deal to the scoreboard."""

from dataclasses import replace
from random import Random

from game.rules.cards import Card
from game.rules.modes import Mode
from game.rules.refusals import Reason, Refused, require
from game.rules.scores import leaders
from game.rules.settings import LEAST_SECONDS_AFTER_UNDO, MOST_SECONDS_USED, Settings
from game.rules.state import Phase, Play, Slot, State, Turn, Verdict
from game.rules.supply import cards_for, draw, has_supply


def open_turn(state: State) -> State:
    slot = state.queue[0]
    seats = [player.id for player in state.present]
    seat = seats.index(slot.guesser)
    helpers = (*seats[seat + 1 :], *seats[:seat])
    modes: list[Mode] = []
    # A tie-break has no deal, or a Traitor from outside the tie could decide it.
    if state.settings.extended and not slot.tie_break:
        # Only a game saved under other rules can be short of modes, or of cards.
        short = len(helpers) - len(state.settings.modes)
        pack = [*state.settings.modes, *[Mode.TELLING] * short]
        modes = Random(f"{state.seed}/{state.deals}").sample(pack, len(helpers))
    state, cards = draw(replace(state, queue=state.queue[1:]), slot.guesser, cards_for(state, slot))
    cards = cards or [*state.deck, *(turn.plays[0].card for turn in state.finished_turns)][:1]
    return replace(
        state,
        turn=Turn(slot, helpers, tuple(modes), tuple(Play(card) for card in cards)),
        phase=Phase.DEAL if modes else Phase.GET_READY,
        deals=state.deals + 1,
    )


def put_back_turn(state: State) -> State:
    """Undoes `open_turn`, for a turn that has shown no card."""
    if state.turn is None:
        return state
    return replace(
        state,
        deck=(*(play.card for play in state.turn.plays), *state.deck),
        queue=(state.turn.slot, *state.queue),
        turn=None,
        phase=Phase.SCOREBOARD,
    )


def queue_tie_break(state: State) -> State:
    """A deck that has run dry leaves the win shared."""
    if state.queue or not state.settings.tie_break or not state.finished_turns:
        return state
    tied = [player.id for player in leaders(state) if player.present]
    next_round = max(turn.slot.round for turn in state.finished_turns) + 1
    longer = replace(state, queue=tuple(Slot(each, next_round, tie_break=True) for each in tied))
    return longer if len(tied) > 1 and has_supply(longer) else state


def advance(state: State) -> State:
    turn = state.turn
    if turn is None:
        require(state.phase is not Phase.WINNER)
        if state.phase is Phase.REVEAL:
            return replace(state, phase=Phase.SCOREBOARD)
        return open_turn(state) if state.queue else replace(state, phase=Phase.WINNER)
    match state.phase:
        case Phase.DEAL:
            return look(state, turn.yet_to_look[0])
        case Phase.ONE_WORD:
            return replace(state, phase=Phase.GET_READY)
        case Phase.GET_READY if not turn.complete:
            return replace(state, turn=replace(turn, started=True), phase=Phase.CARD)
        case Phase.RECAP:
            phase = Phase.REVEAL if turn.modes else Phase.SCOREBOARD
            finished = (*state.finished_turns, turn)
            return queue_tie_break(replace(state, turn=None, finished_turns=finished, phase=phase))
        case _:
            require(turn.complete)
            return replace(state, phase=Phase.RECAP)


def _turn_in(state: State, *phases: Phase) -> Turn:
    require(state.phase in phases)
    assert state.turn is not None
    return state.turn


def look(state: State, helper: int) -> State:
    turn = _turn_in(state, Phase.DEAL)
    require(helper in turn.yet_to_look)
    turn = replace(turn, looked=(*turn.looked, helper))
    after = Phase.ONE_WORD if Mode.ONE_WORD in turn.modes else Phase.GET_READY
    return replace(state, turn=turn, phase=Phase.DEAL if turn.yet_to_look else after)


def _with_play(state: State, turn: Turn, place: int, play: Play) -> State:
    plays = (*turn.plays[:place], play, *turn.plays[place + 1 :])
    return replace(state, turn=replace(turn, plays=plays))


def _objection(settings: Settings, card: Card, verdict: Verdict) -> Reason | None:
    if verdict is Verdict.BOMB and not settings.bomb_rule:
        return Reason.NO_BOMB_RULE
    if verdict is Verdict.BOMB and not card.bomb:
        return Reason.NO_BOMB_ON_CARD
    if verdict is Verdict.PASSED and not settings.may_pass:
        return Reason.NO_PASSING
    if verdict is Verdict.TIME_OUT and not settings.clock:
        return Reason.NOT_NOW
    return None


def possible_verdicts(settings: Settings, card: Card) -> tuple[Verdict, ...]:
    return tuple(verdict for verdict in Verdict if not _objection(settings, card, verdict))


def _with_verdict(state: State, turn: Turn, place: int, verdict: Verdict) -> State:
    require(0 <= place < len(turn.plays))
    play = turn.plays[place]
    if reason := _objection(state.settings, play.card, verdict):
        raise Refused(reason)
    return _with_play(state, turn, place, replace(play, verdict=verdict))


def run_clock(state: State, seconds_used: float) -> State:
    turn = _turn_in(state, Phase.CARD)
    require(not turn.complete and seconds_used >= 0)
    seconds_used = min(seconds_used, state.card_seconds or MOST_SECONDS_USED)
    play = replace(turn.plays[turn.judged], seconds_used=seconds_used)
    return _with_play(state, turn, turn.judged, play)


def judge(state: State, verdict: Verdict) -> State:
    turn = _turn_in(state, Phase.CARD)
    return _with_verdict(state, turn, turn.judged, verdict)


def guess_late(state: State) -> State:
    turn = _turn_in(state, Phase.CARD)
    require(turn.judged and turn.plays[turn.judged - 1].verdict is Verdict.TIME_OUT)
    return _with_verdict(state, turn, turn.judged - 1, Verdict.GUESSED)


def correct(state: State, place: int, verdict: Verdict) -> State:
    return _with_verdict(state, _turn_in(state, Phase.RECAP), place, verdict)


def undo(state: State) -> State:
    turn = _turn_in(state, Phase.DEAL, Phase.ONE_WORD, Phase.GET_READY, Phase.CARD)
    if not turn.started:
        require(turn.looked, Reason.NOTHING_TO_UNDO)
        return replace(state, turn=replace(turn, looked=turn.looked[:-1]), phase=Phase.DEAL)
    require(turn.judged, Reason.NOTHING_TO_UNDO)
    last = turn.plays[turn.judged - 1]
    used = last.seconds_used
    if state.card_seconds is not None:
        used = max(0.0, min(used, state.card_seconds - LEAST_SECONDS_AFTER_UNDO))
    return _with_play(state, turn, turn.judged - 1, Play(last.card, used))


def hide_card(state: State) -> State:
    _turn_in(state, Phase.CARD)
    return replace(state, phase=Phase.GET_READY)


def swap_card(state: State) -> State:
    turn = _turn_in(state, Phase.GET_READY)
    require(turn.started and not turn.complete)
    state, cards = draw(state, turn.slot.guesser, 1)
    require(cards and has_supply(state), Reason.NO_SPARE_CARD)
    return _with_play(state, turn, turn.judged, Play(cards[0]))


def end_game(state: State) -> State:
    require(state.phase is not Phase.WINNER)
    finished, turn = state.finished_turns, state.turn
    if turn is not None and turn.judged:
        finished = (*finished, replace(turn, plays=turn.plays[: turn.judged]))
    return replace(state, finished_turns=finished, turn=None, queue=(), phase=Phase.WINNER)
