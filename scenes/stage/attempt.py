"""Doing something that the rules or the shelf may refuse."""

from collections.abc import Callable

from game.decks.errors import DeckError
from game.decks.words import explain
from game.rules.refusals import Reason, Refused
from game.words import explain_refusal
from scenes.stage.scene import Stage

# A key pressed at the wrong time is a slip, and a message would only distract.
_SLIPS = (Reason.NOT_NOW, Reason.TOO_SOON, Reason.TOO_LATE)


def attempt(stage: Stage, change: Callable[[], object], quiet: bool = False) -> bool:
    """False if it was refused, which is then explained on screen and, unless `quiet`, heard."""
    say = stage.tell if quiet else stage.refuse
    try:
        change()
    except Refused as refused:
        if refused.reason not in _SLIPS:
            say(explain_refusal(refused))
    except DeckError as error:
        say(explain(error))
    else:
        return True
    return False
