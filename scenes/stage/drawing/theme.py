"""The colours: two themes, and those that players, decks and verdicts keep in both."""

import zlib
from dataclasses import dataclass

from game import badges
from game.rules.state import Verdict

Colour = tuple[int, int, int]


def _colour(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


INK = _colour("18142f")
CREAM = _colour("fcf8ec")
WHITE = _colour("ffffff")
YELLOW = _colour("ffcc3d")
PINK = _colour("fa70aa")
RED = _colour("ff6b6b")
BLUE = _colour("40a0f5")
ORANGE = _colour("ff9230")
GREEN = _colour("44c774")
VIOLET = _colour("a88cff")
TEAL = _colour("35d0c5")
DUSK = _colour("4a4282")


@dataclass(frozen=True)
class Theme:
    glow: Colour  # the middle of the backdrop
    ray: Colour
    edge: Colour
    panel: Colour
    raised: Colour  # a button or a key
    sunken: Colour
    lip: Colour  # the underside of a panel
    text: Colour
    soft: Colour
    accent: Colour
    warning: Colour
    paper: Colour


DARK = Theme(
    glow=_colour("34257a"),
    ray=_colour("3f2e90"),
    edge=_colour("130f29"),
    panel=_colour("1d1842"),
    raised=_colour("473c94"),
    sunken=_colour("120e28"),
    lip=_colour("0c091d"),
    text=CREAM,
    soft=_colour("cfc8f2"),
    accent=YELLOW,
    warning=_colour("ff9d9d"),
    paper=CREAM,
)
LIGHT = Theme(
    glow=_colour("fffaf0"),
    ray=_colour("ffedc2"),
    edge=_colour("f3dcf0"),
    panel=WHITE,
    raised=_colour("ddd3fb"),
    sunken=_colour("efeafc"),
    lip=_colour("a697d6"),
    text=INK,
    soft=DUSK,
    accent=_colour("5b2bc9"),
    warning=_colour("a8142b"),
    paper=WHITE,
)

PLAYERS = tuple(map(_colour, badges.COLOURS))
DECKS = {
    "ale-coo": BLUE,
    "cooltura": ORANGE,
    "sport": GREEN,
    "zycie-codzienne": PINK,
    "children": _colour("ffd98a"),
    "animals": TEAL,
    "food": _colour("ff8f7a"),
    "world": VIOLET,
}
# Each with its icon, as nothing is told by colour alone.
VERDICTS = {
    Verdict.GUESSED: (GREEN, "tick"),
    Verdict.FOUL: (RED, "cross"),
    Verdict.BOMB: (ORANGE, "bomb"),
    Verdict.TIME_OUT: (VIOLET, "clock"),
    Verdict.PASSED: (BLUE, "skip"),
}


def deck_colour(category: str) -> Colour:
    """An own deck keeps the colour that its name gives it."""
    pale = PLAYERS[7:]
    return DECKS.get(category) or pale[zlib.crc32(category.encode(errors="replace")) % len(pale)]
