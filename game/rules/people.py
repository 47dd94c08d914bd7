"""Who may sit at the table, and people coming and going between turns."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.rules.cards import fold, tidy
from game.rules.refusals import Reason, Refused, require
from game.rules.settings import FEWEST_PLAYERS, LONGEST_NAME, MOST_PLAYERS, Settings
from game.rules.state import Player, Slot, State
from game.rules.supply import check_supply
from game.rules.turns import open_turn, put_back_turn, queue_tie_break


def checked_name(name: str, others: Iterable[Player]) -> str:
    name = tidy(name)
    # Accents with no letter under them take no room, so they cannot be drawn.
    require(any(unicodedata.category(sign)[0] not in "MZ" for sign in name), Reason.NAME_EMPTY)
    if len(name) > LONGEST_NAME:
        raise Refused(Reason.NAME_TOO_LONG, name=name)
    if any(fold(other.name) == fold(name) for other in others):
        raise Refused(Reason.NAME_TAKEN, name=name)
    return name


def new_player(name: str, others: Sequence[Player], child: bool = False) -> Player:
    """Those who have left keep their id and their name, but not their seat."""
    require(sum(other.present for other in others) < MOST_PLAYERS, Reason.TOO_MANY_PLAYERS)
    free_id = min(set(range(len(others) + 1)) - {other.id for other in others})
    return Player(free_id, checked_name(name, others), child, badge=_free_badge(others))


def _free_badge(others: Sequence[Player]) -> int:
    """One that nobody has, or else one of someone who has left."""
    in_use = {other.badge for other in others if other.present}
    on_the_board = {other.badge for other in others}
    return min(range(MOST_PLAYERS), key=lambda badge: (badge in in_use, badge in on_the_board))


def _with_own_badge(player: Player, others: Sequence[Player]) -> Player:
    taken = any(other.present and other.badge == player.badge for other in others)
    return replace(player, badge=_free_badge(others)) if taken else player


def seat(names: Iterable[str]) -> tuple[Player, ...]:
    players: tuple[Player, ...] = ()
    for name in names:
        players += (new_player(name, players),)
    return players


def checked_players(players: Iterable[Player]) -> tuple[Player, ...]:
    """With their names tidied. Ids are never typed by people, so a wrong one is a ValueError."""
    checked: tuple[Player, ...] = ()
    for player in players:
        if player.id < 0 or any(player.id == each.id for each in checked):
            raise ValueError(f"the id {player.id} is taken or out of range")
        named = replace(player, name=checked_name(player.name, checked))
        checked += (_with_own_badge(named, checked),)
    return checked


def check_table(players: int, settings: Settings) -> None:
    require(players >= FEWEST_PLAYERS, Reason.TOO_FEW_PLAYERS)
    require(players <= MOST_PLAYERS, Reason.TOO_MANY_PLAYERS)
    if settings.extended and len(settings.modes) < players - 1:
        raise Refused(Reason.TOO_FEW_MODES, needed=players - 1, have=len(settings.modes))


def _with_player(state: State, changed: Player) -> State:
    players = tuple(changed if each.id == changed.id else each for each in state.players)
    return replace(state, players=players)


def _cleared(state: State) -> State:
    require(state.between_turns)
    return put_back_turn(state)


def _reopened(before: State, after: State) -> State:
    """A turn that was being dealt is dealt afresh, as its helpers have changed."""
    return open_turn(after) if before.turn is not None and after.queue else after


def _with_turns_for(state: State, newcomer: int) -> tuple[Slot, ...]:
    """One turn in each open round: at their seat, or last if the round has passed it."""
    seats = [player.id for player in state.players]
    later = set(seats[seats.index(newcomer) + 1 :])
    played = [turn.slot for turn in state.finished_turns]
    queue = list(state.queue)
    first_open = min((slot.round for slot in queue), default=state.settings.rounds)
    for number in range(first_open, state.settings.rounds + 1):
        gone = {slot.guesser for slot in played if slot.round == number}
        if newcomer in gone:
            continue
        ahead = set() if gone & later else later
        behind = (
            place
            for place, slot in enumerate(queue)
            if slot.round > number or (slot.round == number and slot.guesser in ahead)
        )
        queue.insert(next(behind, len(queue)), Slot(newcomer, number))
    return tuple(queue)


def join(before: State, name: str, after: int, child: bool) -> State:
    """Someone who left and gives the same name gets their points back."""
    state = _cleared(before)
    slots = (*state.queue, *(turn.slot for turn in state.finished_turns))
    require(not any(slot.tie_break for slot in slots), Reason.TIE_BREAK_RUNNING)
    require(any(player.id == after for player in state.present))
    back = next((p for p in state.players if not p.present and fold(p.name) == fold(name)), None)
    others = [player for player in state.players if player is not back]
    player = replace(back, present=True, child=child) if back else new_player(name, others, child)
    others.insert(others.index(state.player(after)) + 1, _with_own_badge(player, others))
    state = replace(state, players=tuple(others))
    state = replace(state, queue=_with_turns_for(state, player.id))
    check_table(len(state.present), state.settings)
    check_supply(state)
    return _reopened(before, queue_tie_break(state))


def leave(before: State, player_id: int) -> State:
    state = _cleared(before)
    require(any(player.id == player_id for player in state.present))
    check_table(len(state.present) - 1, state.settings)
    state = _with_player(state, replace(state.player(player_id), present=False))
    queue = tuple(slot for slot in state.queue if slot.guesser != player_id)
    begun = {turn.slot.round for turn in state.finished_turns}
    if len(queue) == 1 and queue[0].tie_break and queue[0].round not in begun:
        # Nobody is left to break the tie against.
        queue = ()
    return _reopened(before, queue_tie_break(replace(state, queue=queue)))


def put_off(before: State) -> State:
    """To the end of the round or, from there, behind the next guesser."""
    state = _cleared(before)
    require(state.queue, Reason.NOBODY_TO_GO_FIRST)
    slot, *rest = state.queue
    others = [place for place, other in enumerate(rest) if other.guesser != slot.guesser]
    require(others, Reason.NOBODY_TO_GO_FIRST)
    place = max((at for at in others if rest[at].round == slot.round), default=others[0])
    if others[0]:
        # Their own next turn waits too, or it would be the one to come up.
        queue = (rest[others[0]], slot, *rest[: others[0]], *rest[others[0] + 1 :])
    else:
        queue = (*rest[: place + 1], slot, *rest[place + 1 :])
    return _reopened(before, replace(state, queue=queue))


def rename(state: State, player_id: int, name: str) -> State:
    others = [player for player in state.players if player.id != player_id]
    require(len(others) < len(state.players))
    return _with_player(state, replace(state.player(player_id), name=checked_name(name, others)))
