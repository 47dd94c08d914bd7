"""What makes a card weak."""

import re
from collections import Counter
from collections.abc import Sequence

from game.decks.font import missing_letters
from game.decks.letters import bare
from game.decks.limits import MAX_BOMB, MAX_PHRASE
from game.decks.notes import DeckNote, Flaw
from game.rules.cards import Card, fold

_LITTLE_WORD = re.compile(
    "a|an|and|are|at|by|for|from|in|into|is|it|its|my|of|off|on|or|out|the|to|up|with|you|your"
    "|bez|co|czy|dla|do|jak|jest|ku|na|nad|nie|od|po|pod|przed|przez|przy|sie|we|za|ze"
    "|am|auf|aus|das|dem|der|die|ein|eine|im|und|vom|von|zu|zum|zur"
    "|без|від|для|до|за|із|на|над|не|під|по|при|та|як|."
)
# Endings of Polish, English and Ukrainian words, with their marks off.
_ENDING = (
    "[aeiouy]|s|es|ed|er|ing|em|om|ow|ie|mi|ami|ach|ek|ka|ko|ki|ik|ny|na|ne|owy|owa|owe"
    "|[аеиіоуюя]|ом|ів|ами|ах|ик|ок|ка"
)
_STEM = 4
# UTF-8 read as a code page, a letter saved as "?", and the sign for a byte that was no letter.
_GARBLED = re.compile(
    "[ÃÅÄĹĂ][‚„…†‡™›ş¼½º¹»³©¶¤šĽźż]|Ăł|â€|\ufffd|[^\\W\\d]\\?[a-z]|(?<!\\S)\\?[a-z]"
)


def weak_cards(cards: Sequence[Card], lines: Sequence[int] | None = None) -> list[DeckNote]:
    """Without `lines`, the cards are numbered from 1."""
    notes = []
    seen: dict[str, int] = {}
    bombs = Counter(fold(card.bomb) for card in cards)
    for card, line in zip(cards, lines or range(1, len(cards) + 1), strict=True):
        notes += unfit(card, line)
        if card.key in seen:
            notes.append(DeckNote(Flaw.REPEATED, line, card.phrase, number=seen[card.key]))
        seen.setdefault(card.key, line)
        if not card.bomb:
            notes.append(DeckNote(Flaw.NO_BOMB, line, card.phrase))
            continue
        if shares_stem(card.phrase, card.bomb):
            notes.append(DeckNote(Flaw.SHARED_STEM, line, card.phrase, card.bomb))
        # Over 1 % of the cards; a small deck may use a Bomb twice.
        if (uses := bombs.pop(fold(card.bomb), 0)) > max(2, len(cards) / 100):
            notes.append(DeckNote(Flaw.OVERUSED_BOMB, line, card.bomb, number=uses))
    return notes


def unfit(card: Card, line: int) -> list[DeckNote]:
    """What keeps a card from being shown well."""
    notes = []
    if len(card.phrase) > MAX_PHRASE:
        notes.append(DeckNote(Flaw.LONG_PHRASE, line, card.phrase))
    if len(card.bomb) > MAX_BOMB:
        notes.append(DeckNote(Flaw.LONG_BOMB, line, card.bomb))
    text = f"{card.phrase} {card.bomb}"
    if letters := missing_letters(text):
        notes.append(DeckNote(Flaw.MISSING_LETTERS, line, card.phrase, letters))
    if _GARBLED.search(text):
        notes.append(DeckNote(Flaw.GARBLED, line, card.phrase))
    return notes


def shares_stem(phrase: str, bomb: str) -> bool:
    """Helpers may not say the phrase's words anyway, so such a Bomb forbids nothing new.

    >>> shares_stem("Skoki narciarskie", "narciarz"), shares_stem("Kot w butach", "koty")
    (True, True)
    >>> shares_stem("Jazda na rowerze", "na dwóch kółkach"), shares_stem("Carpet", "car")
    (False, False)
    >>> shares_stem("Die Ärzte", "die Band"), shares_stem("Ловити раків", "рак")
    (False, True)
    """
    if fold(phrase) == fold(bomb):
        return True
    words = _words(phrase)
    return any(_are_kin(one, other) for one in _words(bomb) for other in words)


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", bare(text)) if not _LITTLE_WORD.fullmatch(word)]


def _are_kin(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    if len(short) >= _STEM:
        return short[:_STEM] == long[:_STEM] or short in long
    # Three letters lie inside many a stranger, so they count only with an ending.
    rest = long.removeprefix(short)
    if len(short) < 3 or rest in ("", long):
        return short == long
    return bool(re.fullmatch(_ENDING, rest) or re.fullmatch(_ENDING, rest.removeprefix(short[-1])))
