"""What a keyboard, a pad or a phone may ask of a running game."""

from dataclasses import dataclass

from game.rules import moves


@dataclass(frozen=True)
class GoOn:
    """The one key of a screen that waits."""


@dataclass(frozen=True)
class Pause:
    """Hides the card or the secret, and stops its clock."""


@dataclass(frozen=True)
class Resume:
    """Ends the pause. A card returns only by way of get ready."""


@dataclass(frozen=True)
class Remind:
    """Gives a helper another handoff in mid-turn. None calls it off."""

    helper: int | None


# The other moves of the rules take time, so only the session makes them.
Change = (
    moves.SwapCard
    | moves.Correct
    | moves.Banish
    | moves.Join
    | moves.Leave
    | moves.PutOff
    | moves.Rename
    | moves.ChangeTeam
    | moves.EndGame
    | moves.BreakTie
)
Request = GoOn | moves.Judge | moves.Undo | Pause | Resume | Remind | Change


@dataclass(frozen=True)
class Command:
    what: Request
    moment: int  # that of the view which the sender was looking at
    who: int | None = None  # a player's id, or None for the host at the keyboard
