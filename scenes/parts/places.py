"""Where a screen can send the host, without knowing the screen that is there."""

from collections.abc import Callable
from enum import Enum, auto


class Place(Enum):
    TITLE = auto()
    NEW_GAME = auto()
    UNFINISHED_GAME = auto()
    REMATCH = auto()
    REMATCH_SETUP = auto()
    BACK_TO_SETUP = auto()  # from a game that has shown no card
    HOW_TO_PLAY = auto()
    DECKS = auto()
    SETTINGS = auto()
    LANGUAGES = auto()
    PICTURE_DELAY = auto()
    PHONES = auto()


Go = Callable[[Place], None]
