"""One card each for those who share first place, again and again until one leads."""

from dataclasses import replace

from game.rules.refusals import Reason, require
from game.rules.schedule import team_slot
from game.rules.scores import counted_turns, tied_after
from game.rules.settings import Sides
from game.rules.sides import scorer
from game.rules.state import Phase, Slot, State
from game.rules.supply import has_supply


def queue_tie_break(state: State) -> State:
    """A deck that has run dry leaves the win shared."""
    wanted = state.settings.tie_break or state.breaking_ties
    if state.queue or not wanted or not state.finished_turns:
        return state
    tied = tied_after(state, counted_turns(state))
    number = max(state.settings.round_count, *(t.slot.round for t in state.finished_turns)) + 1
    if state.settings.sides is Sides.TEAMS:
        queue = tuple(team_slot(state, team, number, True) for team in sorted(tied))
    else:
        queue = tuple(Slot(each.id, number, True) for each in state.present if each.id in tied)
    longer = replace(state, queue=queue)
    return longer if len(queue) > 1 and has_supply(longer) else state


def break_tie(state: State) -> State:
    require(state.phase is Phase.WINNER)
    longer = queue_tie_break(replace(state, breaking_ties=True, phase=Phase.SCOREBOARD))
    require(longer.queue, Reason.NO_TIE)
    return longer


def settled(state: State) -> State:
    """After a change between turns, a tie-break is only for those who are still tied."""
    if state.queue and state.queue[0].tie_break:
        number = state.queue[0].round
        begun = any(turn.slot.round == number for turn in state.finished_turns)
        tied = tied_after(state, counted_turns(state, number)) if begun else set()
        state = replace(state, queue=tuple(s for s in state.queue if scorer(state, s) in tied))
    return queue_tie_break(state)
