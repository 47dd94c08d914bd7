"""Whether a state from outside, such as a saved game, is one that the rules can go on from."""

from collections.abc import Sequence

from game.rules.cards import fold, tidy
from game.rules.people import check_table
from game.rules.refusals import Refused
from game.rules.settings import CARDS_IN_A_TURN, LONGEST_NAME, MOST_PLAYERS
from game.rules.state import Phase, Player, State, Turn
from game.rules.supply import check_supply

_BETWEEN = (Phase.REVEAL, Phase.SCOREBOARD, Phase.WINNER)


def players_are_sound(players: Sequence[Player]) -> bool:
    return (
        len({player.id for player in players}) == len(players)
        and len({fold(player.name) for player in players}) == len(players)
        and all(player.id in range(MOST_PLAYERS) for player in players)
        and all(0 < len(p.name) <= LONGEST_NAME and p.name == tidy(p.name) for p in players)
    )


def _turn_is_sound(turn: Turn, seated: set[int]) -> bool:
    return (
        {turn.slot.guesser, *turn.helpers} <= seated
        and len({turn.slot.guesser, *turn.helpers}) == len(turn.helpers) + 1 > 1
        and len(turn.modes) in (0, len(turn.helpers))
        and 0 <= turn.looked <= len(turn.modes)
        and len(turn.plays) in CARDS_IN_A_TURN
        and all(play.verdict is not None for play in turn.plays[: turn.judged])
        and all(0 <= play.seconds_used < 1e9 for play in turn.plays)
        and (turn.started or not turn.judged)
    )


def _phase_fits(state: State) -> bool:
    turn = state.turn
    if turn is None:
        dealt = bool(state.finished_turns and state.finished_turns[-1].modes)
        return state.phase in _BETWEEN and (dealt or state.phase is not Phase.REVEAL)
    return {
        Phase.DEAL: turn.looked < len(turn.modes) and not turn.started,
        Phase.ONE_WORD: not turn.started,
        Phase.GET_READY: True,
        Phase.CARD: turn.started,
        Phase.RECAP: turn.complete,
    }.get(state.phase, False)


def is_sound(state: State) -> bool:
    seated = {player.id for player in state.players}
    present = {player.id for player in state.present}
    if not (
        players_are_sound(state.players)
        and all(slot.guesser in present for slot in state.queue)
        and all(_turn_is_sound(turn, seated) and turn.complete for turn in state.finished_turns)
        and (state.turn is None or _turn_is_sound(state.turn, present))
        and _phase_fits(state)
        and len(set(state.deck)) == len(state.deck)
    ):
        return False
    try:
        check_table(len(present), state.settings)
        check_supply(state)
    except Refused:
        return False
    return True
