"""What differs between solo, teams and together: who helps, and who scores."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.settings import Sides
from game.rules.state import Player, Slot, State, stand_in


@dataclass(frozen=True)
class Side:
    """Those who share a score. `face` is the player, or a stand-in for the team or the room."""

    face: Player
    members: tuple[Player, ...]


@dataclass(frozen=True)
class SidesRules:
    sides: Callable[[State], tuple[Side, ...]]
    scorer: Callable[[Slot], int | None]  # the id of the face that a turn's cards go to
    helps: Callable[[Player, Slot], bool]


def _each_player(state: State) -> tuple[Side, ...]:
    return tuple(Side(player, (player,)) for player in state.players)


def _each_team(state: State) -> tuple[Side, ...]:
    return tuple(
        Side(stand_in(team, name), tuple(each for each in state.players if each.team == team))
        for team, name in enumerate(state.teams.names)
    )


def _the_room(state: State) -> tuple[Side, ...]:
    return (Side(stand_in(0, ""), state.players),)


_SIDES_RULES = {
    Sides.SOLO: SidesRules(_each_player, lambda slot: slot.guesser, lambda _player, _slot: True),
    Sides.TEAMS: SidesRules(
        _each_team, lambda slot: slot.team, lambda player, slot: player.team == slot.team
    ),
    Sides.TOGETHER: SidesRules(_the_room, lambda _slot: 0, lambda _player, _slot: True),
}


def sides_of(state: State) -> tuple[Side, ...]:
    return _SIDES_RULES[state.settings.sides].sides(state)


def scorer(state: State, slot: Slot) -> int | None:
    return _SIDES_RULES[state.settings.sides].scorer(slot)


def helpers_of(state: State, slot: Slot) -> tuple[int, ...]:
    """Clockwise from the guesser's left."""
    helps, seats = _SIDES_RULES[state.settings.sides].helps, state.present
    seat = seats.index(state.player(slot.guesser))
    return tuple(each.id for each in (*seats[seat + 1 :], *seats[:seat]) if helps(each, slot))
