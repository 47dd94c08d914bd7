"""The names that people give to columns, in Polish, English, German and Ukrainian."""

import re
from functools import lru_cache, partial
from itertools import takewhile

from game.decks.importing.choices import Role, Roles
from game.decks.importing.content import are_words
from game.decks.letters import bare

# Names are matched without their marks, so Wörter is worter, and й is и.
_WORD = "(words?|slow[oa]|wyrazy?|hasl[oa]|wort|worter|begriffe?|слов[оа])"
_PHRASE = (
    f"(main|target|guess|such|rate)?{_WORD}|phrases?|terms?|keyword|guess|target|charades?|fraz[ay]"
    "|(word|phrase)toguess|wyrazenie|pojecie|termin|(haslo|slowo)do(od|z)gadniecia|фраз[аи]"
    "|slowoklucz(owe)?|(haslo|slowo)glowne|vokabeln?|slowk[oa]|термін|поняття"
)
# These name the phrase only when no other column does.
_MAYBE_PHRASE = (
    "name|title|text|cards?|item|entry|prompt|answer|front|value|question|nazwa|tytul|tekst|tresc"
    "|kart[aye]|odpowiedz|pytanie|przod|titel|frage|antwort|vorderseite|назва|текст|картка|питання"
)
_BOMB = "bombe?|bombword|wordbomb|(slowo|haslo)?bomba|defini(tion|cja)|back|tyl|ruckseite|бомба"
_FORBIDDEN = (
    f"bombs|bomby|{_WORD}?(forbidden|banned|taboos?|tabus?|restricted|avoid|zakazan[eya]"
    f"|zabronion[eya]|niedozwolone|verboten(es?)?|табу|заборонен[еі])({_WORD}|list)?|zakazy?|niemow"
    "|(czego|slowoktorego|slowaktorych)?nie(wolno|mozna)(mowic|powiedziec|uzyc|uzywac)"
    "|dontsay|donotsay|(words?)?(you)?(cant|cannot|notto)(say|use)"
)
_CATEGORY = (
    "categor(y|ies|yname)|cat|topic|theme|group|deck|pack|kategori(a|en?)|kat|temat|grupa|talia"
    "|genre|gatunek|dzial|zestaw|thema|gruppe|категорі[яі]|тема|група"
)
_SKIP = (
    "id|lp|nr|no|numb?er|index|difficulty|level|points|notes?|comments?|hint|auth?or|tags?|lang"
    "|language|description|trudnosc|poziom|poziomtrudnosci|punkty|uwagi|notatki|komentarz|jezyk"
    "|podpowiedz|opis|timestamp|dat[ea]|email|sygnaturaczasowa|imie|nummer|datum|zeitstempel"
    "|vorname|beschreibung|schwierigkeit|номер|дата|імя|автор|опис|рівень|позначкачасу"
)
# A list for learners: the second language is the Bomb.
_LANGUAGE = (
    "en|eng|pl|de|uk|ua|fr|es|(engli|poli|spani)s(c?h)|german|french|ukrainian|italian|latin"
    "|(pol|angiel|niemiec|francu|hiszpan|wlo|ukrain)s?k[iu]|deutsch|(poln|franzos|ukrain)isch"
    "|latein|(dan|italien|russ|turk|chines|japan|ruman)isch|russian|turkish|chinese|japanese"
    "|(англіи|украін|поль|німе)[сц]ька|translation|tlumaczenie|ubersetzung|переклад"
    "|meaning|znaczenie|bedeutung|значення"
)
# Alone in a first row these make it a header; "Orkiestra, grupa" is a card.
_TELLING = (
    f"bombe?|bombword|(slowo)?bomba|бомба|{_FORBIDDEN}|category|kategori[ae]|категорія|lp|id|nr"
)
# What a form or a polite header says before the name itself.
_PREAMBLE = re.compile(r"^((your|the|enter|secret|twoj[ea]|podaj|wpisz|deine?|ваш[ае]) )+")
_NAMES = (
    (f"{_PHRASE}|{_MAYBE_PHRASE}", Role.PHRASE),
    (f"{_BOMB}|{_FORBIDDEN}", Role.BOMB),
    (_CATEGORY, Role.CATEGORY),
    (_SKIP, Role.SKIP),
)
_TITLE = re.compile(
    r"\b(hasla|hasel|karty|lista|talia|slowa|slowka|kalambury|czolko|tabu|zestaw|words|phrases"
    r"|cards|liste?|deck|charades|taboo|begriffe|worter|слова|список)\b"
)
_TOPIC = (
    "animals?|movies?|films|books|songs?|music|sports?|food|drinks|people|places|countries|cities"
    "|jobs|objects|things|actions|activities|characters|celebrities|proverbs|idioms|nature|games"
    "|fruits?|vegetables|tvshows|other|easy|medium|hard|nouns|verbs|zwierzeta|filmy|seriale|bajki"
    "|ksiazki|piosenki|muzyka|sporty|jedzenie|potrawy|ludzie|osoby|postacie|postaci|miejsca|kraje"
    "|panstwa|miasta|zawody|przedmioty|rzeczy|czynnosci|przyslowia|powiedzenia|przyroda|rosliny"
    "|gry|owoce|warzywa|inne|rozne|latwe|srednie|trudne|rzeczowniki|czasowniki|tiere|filme|berufe"
    "|essen|lander|orte|тварини|фільми|професіі|іжа|краіни|спорт"
)
_ALSO_NAMES = f"column|col|field|kolumna|{_TOPIC}|{_LANGUAGE}"


def key_of(name: str) -> str:
    """Without case, marks, numbers or a remark in brackets."""
    return _key_and_role(name[:60])[0]


def role_named(name: str) -> Role | None:
    return _key_and_role(name[:60])[1]


@lru_cache(maxsize=1024)
def _key_and_role(name: str) -> tuple[str, Role | None]:
    key = re.sub(r"[(\[/].*|[\W\d_ʼ]", "", _PREAMBLE.sub("", bare(name)))
    return key, next((role for names, role in _NAMES if re.fullmatch(names, key)), None)


def _is_among(names: str, name: str) -> bool:
    return bool(re.fullmatch(names, key_of(name)))


surely_phrase = partial(_is_among, _PHRASE)
names_forbidden_words = partial(_is_among, _FORBIDDEN)
names_language = partial(_is_among, _LANGUAGE)
_is_telling = partial(_is_among, _TELLING)


def sounds_like_title(text: str) -> bool:
    return bool(_TITLE.search(bare(text[:200])))


def are_topics(names: list[str]) -> bool:
    """Whether most of the names are what people usually call their categories."""
    return 2 * sum(_is_among(_TOPIC, name) for name in names) > len(names)


def may_be_header(cells: list[str]) -> bool:
    """For a first row. "Hasło, komputer" is a card: a header's names are all written alike."""
    names = cells[:50]
    named = (
        # Far along a wide row, "Words" is more likely a forbidden word.
        any(map(surely_phrase, cells if len(cells) <= 3 else cells[:1]))
        or any(map(_is_telling, names))
        or all(role_named(name) or _is_among(_ALSO_NAMES, name) for name in names)
        or sum(map(names_language, names)) > 1
        or are_topics(names)
    )
    return named and written_alike(cells)


def written_alike(cells: list[str]) -> bool:
    return len({cell[0].isupper() for cell in cells if cell[0].isalpha()}) == 1


def is_sure_header(cells: list[str]) -> bool:
    """A header even among cards, where "Karta, talia" is not."""
    return any(map(surely_phrase, cells[:50])) and any(map(_is_telling, cells[:50]))


def is_plain_header(cells: list[str]) -> bool:
    """Names enough to be a header above the cards; "Hasło, komputer" could be a card."""
    roles = [role for cell in cells[:50] if (role := role_named(cell))]
    several = len(set(roles) - {Role.SKIP}) >= 2
    return several or (len(roles) >= 2 and any(map(surely_phrase, cells[:50])))


def side_by_side(names: list[str]) -> list[int]:
    """Where each table starts, if the first two names come again and again.

    >>> side_by_side(["who", "what", "", "who", "what"]), side_by_side(["who", "what", "who"])
    ([0, 3], [])
    """
    if len(set(names[:2]) - {""}) < 2 or names[0] not in names[1:] or not are_words(names[:2]):
        return []
    starts = range(0, len(names), names.index(names[0], 1))
    found = list(takewhile(lambda start: names[start : start + 2] == names[:2], starts))
    return found if len(found) > 1 else []


def named_roles(header: list[str], phrase: int | None = None) -> Roles:
    """Empty if no column can be the phrase's. `phrase` says which is, where names leave it open."""
    roles = [role_named(name) or Role.SKIP for name in header]
    phrases = [column for column, role in enumerate(roles) if role is Role.PHRASE]
    unknown = [column for column, name in enumerate(header) if name and not role_named(name)]
    sure = [column for column in phrases if surely_phrase(header[column])]
    first = next(iter(sure or ([phrase] if phrase is not None else phrases or unknown)), None)
    if first is None:
        return ()
    for column in phrases:
        if key_of(header[column]) != key_of(header[first]):
            roles[column] = Role.SKIP
        elif header[column][-1].isdigit() and not header[first][-1].isdigit():
            roles[column] = Role.BOMB  # word, word 1, word 2
    roles[first] = Role.PHRASE
    for role in (Role.BOMB, Role.CATEGORY):
        columns = [column for column, known in enumerate(roles) if known is role]
        # As many as there are phrases: tables side by side, each with its own.
        for column in columns[1:] if len(columns) != roles.count(Role.PHRASE) else ():
            roles[column] = Role.SKIP
    return tuple(roles)
