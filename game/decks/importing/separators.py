"""Finds what separates the columns of a text."""

import re
from dataclasses import dataclass

from game.decks.importing.choices import Roles
from game.decks.importing.headers import is_plain_header
from game.decks.importing.table import share
from game.decks.notes import DeckNote, Guess


@dataclass(frozen=True, slots=True)
class Separator:
    sign: str
    # The part of the lines that must have it.
    needed: float
    # Only for what people type. The others are written by programs, with CSV's quoting.
    typed: re.Pattern[str] | None = None

    def place(self, line: str) -> int:
        if self.typed:
            return found.start() if (found := self.typed.search(line)) else -1
        if self.sign == ",":
            return found.start() if (found := _BARE_COMMA.search(line)) else -1
        return line.find(self.sign)


# With a space after it, or inside a number, a comma is likely part of a phrase.
_BARE_COMMA = re.compile(r"(?<!\d),(?! )|,(?![ \d])|^\d+,(?=\d+,|\d{3})")
_QUOTED = re.compile(r'"[^"]*"')
TAB = Separator("\t", 0.001)
COMMA = Separator(",", 0.3)
SEMICOLON = Separator(";", 0.2)
_WRITTEN = (TAB, SEMICOLON, Separator("|", 0.2), COMMA)
DASH = Separator(
    "-",
    0.3,
    re.compile(r"\s(?:[-–—]{1,2}|=)(?:\s|$)|\s?(?:->|=>|→)\s?|(?<=\w)[-–—]\s|\s[-–—](?=[^\W\d])"),
)
BRACKETS = Separator("( )", 0.6, re.compile(r"[(\[](?=[^()\[\]]+[)\]]$)"))
_TYPED_COMMA = Separator(",", 0.6, re.compile(r",\s"))
_TYPED = (
    DASH,
    Separator(":", 0.6, re.compile(r"(?<!\d):|:(?!\d)")),
    BRACKETS,
    Separator("=", 0.8, re.compile(r"(?<=\w)=")),
    Separator("/", 0.8, re.compile(r"/")),
    Separator("–", 0.8, re.compile(r"(?<=\D)[–—]")),
    Separator("  ", 0.8, re.compile(r"(?<=\S)  +")),
    _TYPED_COMMA,
)
# Only when the host asks for columns and nothing else gives any.
_LAST_RESORT = (
    Separator("-", 0, re.compile(r"-(?=[^-]*$)")),
    Separator(" ", 0, re.compile(r" (?=[^ ]*$)")),
)


def by_header(lines: list[str]) -> Separator | None:
    for line in lines[:20]:
        for separator in _WRITTEN:
            if is_plain_header(line.split(separator.sign)):
                return separator
    return None


def by_lines(lines: list[str], columns: Roles | None) -> tuple[Separator | None, list[DeckNote]]:
    """None if each line is one cell. The notes tell the guess."""
    lines = [_QUOTED.sub("x", line) for line in lines]
    shares = {one: share(one.place(line) >= 0 for line in lines) for one in (*_WRITTEN, *_TYPED)}
    written = _best(_WRITTEN, shares, lines)
    typed = _best(_TYPED, shares, lines)
    if typed is _TYPED_COMMA and not _is_listing(lines):
        typed = None
    if columns and len(columns) == 1:
        return written, _told(written)
    chosen = written or typed
    if written and typed and written is not TAB and _leads(typed, written, lines):
        chosen = typed  # Żelazko: prasować; para
    commonest = max(shares, key=shares.__getitem__)
    if chosen is None and columns:
        last_resort = (one for one in _LAST_RESORT if _in_most(one, lines))
        chosen = commonest if shares[commonest] else next(last_resort, None)
    chosen = chosen or next((one for one in (SEMICOLON, DASH) if _adds_bombs(one, lines)), None)
    if chosen is None and shares[commonest] and commonest.sign.strip():
        return None, [DeckNote(Guess.WHOLE_LINES, text=commonest.sign)]
    return COMMA if chosen is _TYPED_COMMA else chosen, _told(chosen)


def _told(chosen: Separator | None) -> list[DeckNote]:
    if chosen is None or chosen is TAB:
        return []
    return [
        DeckNote(Guess.SEPARATOR, text=chosen.sign)
        if chosen.sign.strip()
        else DeckNote(Guess.SPACES)
    ]


def _adds_bombs(separator: Separator, lines: list[str]) -> bool:
    """For a list where few cards have a Bomb: "Kot - mysz", but not "Bielsko - Biała"."""
    tails = (line[place:] for line in lines if (place := separator.place(line)) > 0)
    return share(tail.islower() and len(re.findall(r"\w+", tail)) == 1 for tail in tails) > 0.6


def _best(
    separators: tuple[Separator, ...], shares: dict[Separator, float], lines: list[str]
) -> Separator | None:
    """The first that is nearly as common as any, unless another always comes before it."""
    likely = [one for one in separators if shares[one] >= one.needed]
    if not likely:
        return None
    top = max(shares[one] for one in likely)
    best = next(one for one in likely if shares[one] >= 0.6 * top)
    return next((one for one in likely if one.typed and _leads(one, best, lines)), best)


def _leads(one: Separator, other: Separator, lines: list[str]) -> bool:
    if one is _TYPED_COMMA or one is other:
        return False
    places = [(one.place(line), other.place(line)) for line in lines]
    return share(first >= 0 and (first < second or second < 0) for first, second in places) >= 0.9


def _in_most(separator: Separator, lines: list[str]) -> bool:
    return share(separator.place(line) >= 0 for line in lines) > 0.5


def _is_listing(lines: list[str]) -> bool:
    """Commas between words, as against the commas of proverbs."""
    after = [part for line in lines for part in line.split(",")[1:]]
    return share(len(part.split()) <= 2 for part in after) >= 0.75
