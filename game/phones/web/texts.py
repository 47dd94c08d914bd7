"""The page's words, from the game's catalogues."""

from game import words
from game.i18n import _


def texts() -> dict[str, object]:
    return {
        "modes": {mode: list(map(_, both)) for mode, both in words.MODES.items()},
        "verdicts": {verdict: _(text) for verdict, text in words.VERDICTS.items()},
        "rounds": [list(map(_, both)) for both in words.PILE_ROUNDS],
    }
