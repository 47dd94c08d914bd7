"""One card each for those who share first place, again and again until one leads."""

from dataclasses import replace

from game.rules.refusals import Reason, require
from game.rules.schedule import team_slot
from game.rules.scores import counted_turns, tied_after
from game.rules.settings import Sides
from game.rules.sides import scorer
from game.rules.state import Phase, Slot, State
from game.rules.supply import has_supply


def _slots(state: State, number: int) -> tuple[Slot, ...]:
    """For the sides that were tied before this round of the tie-break, and have not had it."""
    had = {scorer(state, turn.slot) for turn in state.finished_turns if turn.slot.round == number}
    due = tied_after(state, counted_turns(state, number)) - had
    if state.settings.sides is Sides.TEAMS:
        return tuple(team_slot(state, team, number, True) for team in sorted(due))
    guessers = (each.id for each in state.present if not each.helps_only)
    return tuple(Slot(guesser, number, True) for guesser in guessers if guesser in due)


def queue_tie_break(state: State) -> State:
    """A deck that has run dry leaves the win shared."""
    wanted = state.settings.tie_break or state.breaking_ties
    if state.queue or not wanted or not state.finished_turns:
        return state
    number = max(state.settings.round_count, *(t.slot.round for t in state.finished_turns)) + 1
    longer = replace(state, queue=_slots(state, number))
    return longer if len(longer.queue) > 1 and has_supply(longer) else state


def break_tie(state: State) -> State:
    require(state.phase is Phase.WINNER)
    longer = queue_tie_break(replace(state, breaking_ties=True, phase=Phase.SCOREBOARD))
    require(longer.queue, Reason.NO_TIE)
    return longer


def settled(state: State) -> State:
    """After a change between turns, a tie-break is for those who are tied now."""
    if state.queue and state.queue[0].tie_break:
        number = state.queue[0].round
        begun = any(turn.slot.round == number for turn in state.finished_turns)
        due = _slots(state, number) if begun else ()
        waiting = tuple(slot for slot in state.queue if slot in due)
        longer = replace(state, queue=(*waiting, *(slot for slot in due if slot not in waiting)))
        state = longer if has_supply(longer) else replace(state, queue=waiting)
    return queue_tie_break(state)
