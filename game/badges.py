"""A player's colour and picture, which the TV and the phones share."""

from game.rules.state import Player

COLOURS = (
    "fa70aa", "40a0f5", "44c774", "ff9230", "a88cff", "35d0c5", "ff6b6b", "c6e04a", "ffb3d1",
    "8fd3ff", "e0a56b", "d67bf0", "9fe8b5", "ffd98a", "8c9eff", "ff9f80", "6fb7a8", "f2a6e8",
    "e8d22e",
)  # fmt: skip
# Past this many players, the pictures come again in other colours.
PICTURES = 19


def colour_number(player: Player) -> int:
    if player.team is not None:
        return player.team % len(COLOURS)
    return (player.badge + player.badge // PICTURES * 7) % len(COLOURS)


def picture_of(player: Player) -> str:
    return "icons/flag" if player.stands_for_team else f"badges/{player.badge % PICTURES + 1:02}"
