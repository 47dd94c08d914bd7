"""Dealing the Game Modes, in secret or in the open."""

from random import Random

from game.rules.modes import Mode
from game.rules.refusals import Reason, Refused, require
from game.rules.settings import Settings

_ONE_WORD_ODDS = 8


def _secret_pack(settings: Settings, helpers: int) -> list[Mode]:
    return [mode for mode in settings.modes if mode is not Mode.ONE_WORD or helpers > 1]


def _open_pack(settings: Settings) -> list[Mode]:
    return [mode for mode in settings.modes if mode not in (Mode.TRAITOR, Mode.ONE_WORD)]


def check_modes(settings: Settings, helpers: int) -> None:
    if settings.secret_deal:
        require(helpers <= len(Mode), Reason.TOO_MANY_FOR_SECRETS)
        if (have := len(_secret_pack(settings, helpers))) < helpers:
            raise Refused(Reason.TOO_FEW_MODES, needed=helpers, have=have)
    elif settings.extended:
        require(_open_pack(settings), Reason.NO_OPEN_MODE)


def deal(settings: Settings, helpers: int, random: Random) -> tuple[Mode, ...]:
    """Only a game saved under other rules can be short of modes; Telling then fills in."""
    if settings.secret_deal:
        pack = _secret_pack(settings, helpers)
        return tuple(random.sample(pack + [Mode.TELLING] * (helpers - len(pack)), helpers))
    one_word = helpers > 1 and Mode.ONE_WORD in settings.modes
    if one_word and random.randrange(_ONE_WORD_ODDS) == 0:
        return (Mode.ONE_WORD,) * helpers
    pack, dealt = _open_pack(settings) or [Mode.TELLING], list[Mode]()
    while len(dealt) < helpers:
        dealt += random.sample(pack, len(pack))
    return tuple(dealt[:helpers])
