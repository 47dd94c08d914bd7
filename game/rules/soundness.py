"""Whether a state from outside, such as a saved game, is one that the rules can go on from."""

from collections.abc import Sequence

from game.rules.modes import Mode
from game.rules.people import check_table, checked_players
from game.rules.refusals import Refused
from game.rules.settings import CARDS_IN_A_TURN, MOST_SECONDS_USED
from game.rules.state import Phase, Player, State, Turn
from game.rules.supply import check_supply

_BETWEEN = (Phase.REVEAL, Phase.SCOREBOARD, Phase.WINNER)


def players_are_sound(players: Sequence[Player]) -> bool:
    if any(player.earlier_wins < 0 or player.earlier_points < 0 for player in players):
        return False
    try:
        return checked_players(players) == tuple(players)
    except (Refused, ValueError):
        return False


def _turn_is_sound(turn: Turn, seated: set[int]) -> bool:
    return (
        {turn.slot.guesser, *turn.helpers} <= seated
        and len({turn.slot.guesser, *turn.helpers}) == len(turn.helpers) + 1 > 1
        and len(set(turn.modes)) == len(turn.modes) in (0, len(turn.helpers))
        and 0 <= turn.looked <= len(turn.modes)
        and len(turn.plays) in CARDS_IN_A_TURN
        and all(play.verdict is not None for play in turn.plays[: turn.judged])
        and all(0 <= play.seconds_used <= MOST_SECONDS_USED for play in turn.plays)
        and (turn.started or not turn.judged)
    )


def _phase_fits(state: State) -> bool:
    turn = state.turn
    if turn is None:
        dealt = bool(state.finished_turns and state.finished_turns[-1].modes)
        return state.phase in _BETWEEN and (dealt or state.phase is not Phase.REVEAL)
    if turn.looked < len(turn.modes):
        return state.phase is Phase.DEAL and not turn.started
    return {
        Phase.ONE_WORD: Mode.ONE_WORD in turn.modes and not turn.started,
        Phase.GET_READY: True,
        Phase.CARD: turn.started,
        Phase.RECAP: turn.complete,
    }.get(state.phase, False)


def _turns(state: State) -> tuple[Turn, ...]:
    return (*state.finished_turns, state.turn) if state.turn else state.finished_turns


def _slots_are_sound(state: State) -> bool:
    """One turn for a player in a round, and only tie-breaks after the last round."""
    slots = [*state.queue, *(turn.slot for turn in _turns(state))]
    return len(set(slots)) == len(slots) and all(
        slot.round >= 1 and slot.tie_break == (slot.round > state.settings.rounds) for slot in slots
    )


def _cards_are_sound(state: State) -> bool:
    cards = [*state.deck, *(play.card for turn in _turns(state) for play in turn.plays)]
    return len({card.key for card in cards}) == len(cards) and all(
        card.phrase and card == card.tidied() for card in cards
    )


def is_sound(state: State) -> bool:
    seated = {player.id for player in state.players}
    present = {player.id for player in state.present}
    if not (
        players_are_sound(state.players)
        and all(slot.guesser in present for slot in state.queue)
        and all(_turn_is_sound(turn, seated) and turn.complete for turn in state.finished_turns)
        and (state.turn is None or _turn_is_sound(state.turn, present))
        and _phase_fits(state)
        and _slots_are_sound(state)
        and _cards_are_sound(state)
    ):
        return False
    try:
        check_table(len(present), state.settings)
        check_supply(state)
    except Refused:
        return False
    return True
