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
    "|question|karta|karty|odpowiedz|pytanie|przod"
)
_BOMB = "bomb|bombword|wordbomb|bomba|slowobomba|haslobomba|definition|definicja|back|tyl"
_FORBIDDEN = (
    "bombs|bomby|(word|words|slowo|slowa|wyraz|wyrazy|haslo|hasla)?"
    "(forbidden|banned|taboos?|tabu|restricted|zakazan[eya]|zabronion[eya]|niedozwolone)"
    "(word|words|list|slowo|slowa|wyraz|wyrazy|haslo|hasla)?|zakaz|zakazy|niemow|dontsay|donotsay"
    "|(czego|slowoktorego|slowaktorych)?nie(wolno|mozna)(mowic|powiedziec|uzyc|uzywac)"
    "|(words?)?(you)?(cant|cannot|notto)(say|use)"
)
_CATEGORY = (
    "category|categories|categoryname|cat|topic|theme|group|deck|pack|kategoria|kategorie|kat"
    "|temat|grupa|talia|dzial|zestaw"
)
_SKIP = (
    "id|lp|nr|no|numer|number|index|difficulty|level|points|notes?|comments?|hint|author|tags?"
    "|language|lang|description|trudnosc|poziom|poziomtrudnosci|punkty|uwagi|notatki|komentarz"
    "|podpowiedz|autor|jezyk|opis|timestamp|date|email|sygnaturaczasowa|data|imie"
)
# Alone in a first row these make it a header; "Orkiestra, grupa" is a card.
_TELLING = re.compile(f"bomb|bombword|bomba|slowobomba|{_FORBIDDEN}|category|kategoria|lp|id|nr")
_UNNAMED = re.compile("column|col|field|kolumna")
# What a form or a polite header says before the name itself.
_PREAMBLE = re.compile(r"^((your|the|enter|secret|twoje|twoja|podaj|wpisz) )+")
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
_TOPIC = re.compile(
    "animals|movies|films|books|songs|music|sports?|food|drinks|people|places|countries|cities"
    "|jobs|objects|things|actions|activities|characters|celebrities|proverbs|idioms|nature|games"
    "|fruits?|vegetables|tvshows|other|easy|medium|hard|nouns|verbs|zwierzeta|filmy|seriale|bajki"
    "|ksiazki|piosenki|muzyka|sporty|jedzenie|potrawy|ludzie|osoby|postacie|postaci|miejsca|kraje"
    "|panstwa|miasta|zawody|przedmioty|rzeczy|czynnosci|przyslowia|powiedzenia|przyroda|rosliny"
    "|gry|owoce|warzywa|inne|rozne|latwe|srednie|trudne|rzeczowniki|czasowniki"
)


@lru_cache(maxsize=1024)
def _key(name: str) -> str:
    """Without case, marks, numbers or a remark in brackets."""
    return re.sub(r"[(\[/].*|[\W\d_]", "", _PREAMBLE.sub("", bare(name[:60])))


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


def are_topics(names: list[str]) -> bool:
    """Whether most of the names are what people usually call their categories."""
    return 2 * sum(bool(_TOPIC.fullmatch(_key(name))) for name in names) > len(names)


def may_be_header(cells: list[str]) -> bool:
    """For a first row. "Hasło, komputer" is a card: a header's names are all written alike."""
    keys = [_key(cell) for cell in cells[:50]]
    named = (
        # Far along a wide row, "Words" is more likely a forbidden word.
        any(map(surely_phrase, cells if len(cells) <= 3 else cells[:1]))
        or any(map(_TELLING.fullmatch, keys))
        or all(map(role_named, cells))
        or all(map(_UNNAMED.fullmatch, keys))
        or are_topics(cells[:50])
    )
    return named and len({cell[0].isupper() for cell in cells if cell[0].isalpha()}) == 1


def is_sure_header(cells: list[str]) -> bool:
    """A header even among cards, where "Karta, talia" is not."""
    return any(map(surely_phrase, cells[:50])) and any(
        _TELLING.fullmatch(_key(cell)) for cell in cells[:50]
    )


def is_plain_header(cells: list[str]) -> bool:
    """Names enough to be a header above the cards; "Hasło, komputer" could be a card."""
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
        # As many as there are phrases: tables side by side, each with its own.
        if len(columns) != roles.count(Role.PHRASE):
            for column in columns[1:]:
                roles[column] = Role.SKIP
    return tuple(roles)
