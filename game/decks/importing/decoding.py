"""Turns bytes into text, guessing the encoding where the file does not tell it."""

import codecs
import re
from itertools import islice, pairwise

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.log import Log
from game.decks.notes import Flaw, Guess

_POLISH = ("ąćęłńóśźż",)
_WESTERN = ("äöüß", "àâçéèêëîïôœùû", "áéíñóúü", "àèéìòù", "áâãàçéêíóôõú", "åäöæøé")
_CENTRAL = ("áčďéěíňóřšťúůýž", "áäčďéíľňóôšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ")
_CYRILLIC = ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґ",)
# Code pages, and the alphabets that people write in them. The earlier one wins a tie.
_CODE_PAGES = (
    ("windows-1250", _POLISH),
    ("iso-8859-2", _POLISH),
    ("windows-1252", _WESTERN),
    ("cp852", _POLISH),
    ("mac-latin2", _POLISH),
    ("windows-1250", _CENTRAL),
    ("iso-8859-2", _CENTRAL),
    ("windows-1254", ("çğıöşüâİ",)),
    ("windows-1251", _CYRILLIC),
    ("koi8-u", _CYRILLIC),
    ("cp866", _CYRILLIC),
    ("windows-1257", ("ąčęėįšųūž",)),
    ("cp850", _WESTERN),
    ("mac-roman", _WESTERN),
)
ENCODINGS = ("utf-8", "utf-16", *dict.fromkeys(name for name, _alphabets in _CODE_PAGES))

_BOMS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SIGNS = "–—„“”‘’…•«»°£€¡¿\xa0"
_HIGH_WORD = re.compile(rb"[A-Za-z]{0,12}[\x80-\xff][A-Za-z\x80-\xff]{0,24}")
# Polish writes ci, ni, si and zi there: this is the Spanish niño in the wrong code page.
_NEVER_POLISH = re.compile("[ćńśź][aeiouyąęó]|^[ąęń]")
# And these are Polish words in a Western one: Œroda, rêka, miêso, Æma, piæ.
_NEVER_WESTERN = re.compile(
    "œ(?![uiï]|d[iè]|so|no)|ê[kbw]|[iz]ê(?![nu])|ê[cd]z|[aeioyê]æ$|^æm|ñ[csk]|ñ$"
)
# Punctuation stands beside words. Glued to a letter like this, it is a misread letter: £oœ, ¿aba.
_MISPLACED_SIGN = re.compile(r"[£€°•]L|L[£¡¿•]|L[„«»]L|^¿(?=[a-z]+$)".replace("L", r"[^\W\d]"))
# A list in one language has names from others, such as Pokémon among Polish words.
_BORROWED = 0.8
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(content: bytes, chosen: str | None, log: Log) -> tuple[str, str]:
    """The text and the name of its encoding."""
    if chosen is not None:
        return _as(content, chosen), chosen
    marked = next((name for bom, name in _BOMS if content.startswith(bom)), None)
    if marked and marked != "utf-8":
        return _as(content, marked), marked
    if wide := _unmarked_utf16(content):
        log.note(Guess.ENCODING, text=wide)
        return _as(content, wide), wide
    try:
        return content.decode("utf-8-sig"), "utf-8"
    except UnicodeDecodeError:
        pass
    start = content[:200_000].decode("utf-8", "surrogateescape")
    stray = len(_STRAY_BYTE.findall(start))
    # Two letters of a code page make valid UTF-8 now and then, but hardly ever a Latin letter.
    if marked or len(re.findall("[À-žА-я]", start)) >= max(2, stray / 4):
        return _line_by_line(content.removeprefix(codecs.BOM_UTF8), log), "utf-8"
    page = _code_page(content)
    log.note(Guess.ENCODING, text=page)
    return content.decode(page, "replace"), page


def _as(content: bytes, encoding: str) -> str:
    try:
        # These two are for host names, and take quadratic time.
        if codecs.lookup(encoding).name in ("idna", "punycode"):
            raise LookupError(encoding)
        return content.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise DeckError(DeckProblem.WRONG_ENCODING, encoding, line=line) from error
    except (LookupError, ValueError) as error:
        raise DeckError(DeckProblem.UNKNOWN_ENCODING, encoding) from error


def _unmarked_utf16(content: bytes) -> str | None:
    """In Latin or Cyrillic text, every other byte is next to nothing."""
    start = content[:4096]
    if len(content) % 2 or b"\0" not in start.strip(b"\0"):
        return None
    for name, high, low in (
        ("utf-16-le", start[1::2], start[::2]),
        ("utf-16-be", start[::2], start[1::2]),
    ):
        if sum(byte < 5 for byte in high) > 0.7 * len(high) and low.count(0) < 0.1 * len(low):
            return name
    return None


def _line_by_line(content: bytes, log: Log) -> str:
    """For UTF-8 to which another program has added lines in its own code page."""
    text = content.decode("utf-8", "surrogateescape")
    line_with_strays = re.compile("(?<![^\r\n])[^\r\n\udc80-\udcff]*+[\udc80-\udcff][^\r\n]*")
    sample = "\n".join(line[0] for line in islice(line_with_strays.finditer(text), 500))
    page = _code_page(sample.encode("utf-8", "surrogateescape"))
    line_at = log.follow(text, 0)

    def mended(found: re.Match[str]) -> str:
        log.note(Flaw.OTHER_ENCODING, line_at(found.start()), page)
        return found[0].encode("utf-8", "surrogateescape").decode(page, "replace")

    return line_with_strays.sub(mended, text)


def _code_page(content: bytes) -> str:
    """The one that gives the most words, each in a single alphabet and most in the same."""
    first = re.search(rb"[\x80-\xff]", content)
    start = max(0, first.start() - 12) if first else 0
    found = _HIGH_WORD.findall(content, start, start + 500_000)
    words = list(dict.fromkeys(found))[:400]

    def score(page: tuple[str, tuple[str, ...]]) -> float:
        read = [word.decode(page[0], "replace") for word in words]
        alphabets = [each for name, group in _CODE_PAGES if name == page[0] for each in group]
        fits = [{each: _fit(word, each) for each in alphabets} for word in read]
        return max(
            sum(max(fit[main], min(best := max(fit.values()), _BORROWED * best)) for fit in fits)
            for main in page[1]
        )

    return max(_CODE_PAGES, key=score)[0]


def _fit(word: str, alphabet: str) -> float:
    if alphabet in _CYRILLIC and re.search("[A-Za-z]", word):
        return -1
    score = 0.0
    for letter in word:
        if letter.isascii():
            continue
        if letter in _SIGNS:
            score += 0.6
        elif letter in alphabet or letter.lower() in alphabet:
            score += 1 if len(word) > 1 else 0.5
        elif not letter.isalpha():
            score -= 2
    score -= 1.5 * sum(one.islower() and other.isupper() for one, other in pairwise(word))
    score -= 1.5 * len(_MISPLACED_SIGN.findall(word))
    if alphabet in _WESTERN:
        score -= 1.5 * len(_NEVER_WESTERN.findall(word.lower()))
    elif alphabet in _POLISH:
        score -= len(_NEVER_POLISH.findall(word.lower()))
    return score
