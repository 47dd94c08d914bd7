"""The names that people give to columns, in Polish and English."""

import re
from functools import lru_cache

from game.decks.importing.choices import Role, Roles
from game.decks.letters import bare

_PHRASE = (
    "phrase|phrases|word|words|term|terms|keyword|guess|guessword|mainword|target|targetword"
    "|wordtoguess|phrasetoguess|charade|charades|haslo|hasla|slowo|slowa|fraza|frazy|wyraz"
    "|wyrazy|wyrazenie|pojecie|termin|haslodoodgadniecia|haslodozgadniecia|slowodoodgadniecia"
    "|slowokluczowe|slowoklucz|hasloglowne|slowoglowne"
)
# These name the phrase only when no other column does.
_MAYBE_PHRASE = (
    "name|title|text|card|cards|item|entry|prompt|answer|front|value|nazwa|tytul|tekst|tresc"
    "|karta|karty|odpowiedz|przod"
)
_BOMB = "bomb|bombword|wordbomb|bomba|slowobomba|haslobomba|definition|definicja|back|tyl"
_FORBIDDEN = (
    "bombs|bomby|(word|words|slowo|slowa|wyraz|wyrazy|haslo|hasla)?"
    "(forbidden|banned|taboos?|tabu|restricted|zakazan[eya]|zabronion[eya]|niedozwolone)"
    "(word|words|list|slowo|slowa|wyraz|wyrazy|haslo|hasla)?|zakaz|zakazy|niemow|dontsay|donotsay"
)
_CATEGORY = (
    "category|categories|categoryname|cat|topic|theme|group|deck|pack|kategoria|kategorie|kat"
    "|temat|grupa|talia|dzial|zestaw"
)
_SKIP = (
    "id|lp|nr|no|numer|number|index|difficulty|level|points|notes?|comments?|hint|author|tags?"
    "|language|lang|description|trudnosc|poziom|poziomtrudnosci|punkty|uwagi|notatki|komentarz"
    "|podpowiedz|autor|jezyk|opis"
)
_NAMES = (
    (re.compile(f"{_PHRASE}|{_MAYBE_PHRASE}"), Role.PHRASE),
    (re.compile(f"{_BOMB}|{_FORBIDDEN}"), Role.BOMB),
    (re.compile(_CATEGORY), Role.CATEGORY),
    (re.compile(_SKIP), Role.SKIP),
)
_TITLE = re.compile(
    r"\b(hasla|hasel|karty|lista|talia|slowa|slowka|kalambury|czolko|tabu|zestaw"
    r"|words|phrases|cards|list|deck|charades|taboo)\b"
)


@lru_cache(maxsize=1024)
def _key(name: str) -> str:
    """Without case, marks, numbers or a remark in brackets."""
    return re.sub(r"[(\[/].*|[\W\d_]", "", bare(name[:60]))


def role_named(name: str) -> Role | None:
    """
    >>> role_named("ZAKAZANE słowo 2"), role_named("Zakaz wjazdu")
    (<Role.BOMB: 'bomb'>, None)
    """
    key = _key(name)
    return next((role for names, role in _NAMES if names.fullmatch(key)), None)


def surely_phrase(name: str) -> bool:
    return bool(re.fullmatch(_PHRASE, _key(name)))


def names_forbidden_words(name: str) -> bool:
    return bool(re.fullmatch(_FORBIDDEN, _key(name)))


def sounds_like_title(text: str) -> bool:
    return bool(_TITLE.search(bare(text[:200])))


def is_plain_header(cells: list[str]) -> bool:
    """Names enough to be a header wherever it stands; "Hasło, komputer" could be a card."""
    roles = [role for cell in cells[:50] if (role := role_named(cell))]
    if len(set(roles) - {Role.SKIP}) >= 2:
        return True
    return len(roles) >= 2 and any(map(surely_phrase, cells[:50]))


def named_roles(header: list[str]) -> Roles:
    """Empty if no name is known as the phrase's."""
    roles = [role_named(name) or Role.SKIP for name in header]
    phrases = [column for column, role in enumerate(roles) if role is Role.PHRASE]
    if not phrases:
        unknown = [column for column, name in enumerate(header) if name and not role_named(name)]
        if not unknown or set(roles) == {Role.SKIP}:
            return ()
        phrases = unknown[:1]
    first = next((column for column in phrases if surely_phrase(header[column])), phrases[0])
    for column in phrases:
        if column == first:
            roles[column] = Role.PHRASE
        elif _key(header[column]) != _key(header[first]):
            roles[column] = Role.SKIP
        elif header[column][-1].isdigit() and not header[first][-1].isdigit():
            roles[column] = Role.BOMB  # word, word 1, word 2
    for role in (Role.BOMB, Role.CATEGORY):
        columns = [column for column, known in enumerate(roles) if known is role]
        for column in columns[1:]:
            roles[column] = Role.SKIP
    return tuple(roles)
