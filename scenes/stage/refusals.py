"""Doing something that the rules or the shelf may refuse."""

from collections.abc import Callable

from game.decks.errors import DeckError
from game.decks.words import explain
from game.rules.refusals import Refused
from game.words import explain_refusal
from scenes.stage.loop import Stage


def attempt(stage: Stage, change: Callable[[], object]) -> bool:
    """False if it was refused, which is then heard and explained on screen."""
    try:
        change()
    except Refused as refused:
        stage.refuse(explain_refusal(refused))
    except DeckError as error:
        stage.refuse(explain(error))
    else:
        return True
    return False
