"""A pasted list of names."""

import re
from dataclasses import dataclass

from game.rules.cards import tidy
from game.rules.people import new_player
from game.rules.refusals import Reason, Refused
from game.rules.settings import LONGEST_NAME, MOST_PLAYERS
from game.rules.state import Player

_MARKER = re.compile(r"(\d{1,3}[.)]\s*|\d{1,3}\s+|[-–•*]\s+)(?=\D)")
_MOST_READ = 100_000


@dataclass(frozen=True)
class Seating:
    players: tuple[Player, ...]
    shortened: tuple[str, ...]
    repeated: tuple[str, ...]
    no_room: tuple[str, ...]


def split_names(text: str) -> list[str]:
    """One to a line or, on a single line, with commas.

    >>> split_names("1. Ola\\n2. Kuba K.\\n"), split_names("Ola, Kuba; Ewa")
    (['Ola', 'Kuba K.'], ['Ola', 'Kuba', 'Ewa'])
    """
    parts = text[:_MOST_READ].strip().splitlines()
    if len(parts) == 1:
        parts = re.split("[,;\t]", parts[0])
    tidied = (tidy(part).strip(",; ") for part in parts)
    return [name[m.end() :] if (m := _MARKER.match(name)) else name for name in tidied if name]


def seat_all(players: tuple[Player, ...], names: list[str]) -> Seating:
    shortened, repeated, no_room = [], [], []
    for name in names:
        if len(players) >= MOST_PLAYERS:
            no_room.append(name[:LONGEST_NAME])
            continue
        try:
            players += (new_player(name[:LONGEST_NAME], players),)
        except Refused as refused:
            if refused.reason is Reason.NAME_TAKEN:
                repeated.append(refused.name)
        else:
            if len(name) > LONGEST_NAME:
                shortened.append(players[-1].name)
    return Seating(players, tuple(shortened), tuple(repeated), tuple(no_room))
