"""The readings of a file compete under one score, and those that come close are kept as doubts."""

import re
from statistics import fmean
from typing import NamedTuple

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.choices import Role, Roles
from game.decks.importing.content import are_row_numbers, is_data
from game.decks.importing.headers import surely_phrase
from game.decks.importing.layout import leave_only_cards
from game.decks.importing.log import Log
from game.decks.importing.roles import possible_roles
from game.decks.importing.signs import Sign, cleanness
from game.decks.importing.table import LONG_LIST, MOST_FORBIDDEN, POSSIBLE, SAMPLE, Table, share
from game.decks.importing.text import Shape, shapes
from game.decks.limits import MAX_CARDS, MAX_PHRASE
from game.decks.notes import Guess, Way

# A reading that is no further behind the winner is a doubt that the host is told of.
_CLOSE = 0.2
_START = re.compile(rf"(?:\s*+\S[^\n]*+){{0,{SAMPLE}}}")
_TOO_MANY_LINES = re.compile(rf"(?:\s*+\S[^\n]*+){{{(LONG_LIST + 1) * MAX_CARDS + 1}}}+")


class Other(NamedTuple):
    """Another reading, and the choice of columns that gives it."""

    way: Way
    columns: Roles


class _Trial(NamedTuple):
    shape: Shape
    table: Table
    roles: Roles
    score: float


def best_table(text: str, columns: Roles | None, log: Log) -> tuple[Table, list[Other]]:
    """Each shape is tried on the start of the text, and the winner reads all of it."""
    if _TOO_MANY_LINES.match(text):
        raise DeckError(DeckProblem.TOO_MANY_CARDS)
    found = _START.match(text, 0, len(text) - len(text.lstrip()) + 50_000)
    possible, signs = shapes(start := found[0] if found else "")
    trials = []
    for shape in possible:
        log.reach(0)
        if (table := leave_only_cards(shape(start, Log()), Log())).rows and len(possible) > 1:
            roles = possible_roles(table)[0]
            trials.append(_Trial(shape, table, roles, table.fit * _score(table, roles, signs)))
        elif shape is possible[0] or (table.header and not table.rows):
            return shape(text, log), []
    best = _winner(trials, columns)
    others = [
        Other(way_of(trial.table, trial.roles), trial.roles)
        for trial in trials
        if not columns and trial.score >= best.score - _CLOSE and trial.table.fit >= POSSIBLE
        if trial is not best and _winner(trials, trial.roles) is trial
    ]
    return best.shape(text, log), others


def _winner(trials: list[_Trial], columns: Roles | None) -> _Trial:
    """A tie goes to the earlier. One chosen column keeps typed lines whole; several split them."""
    if columns and len(columns) == 1:
        trials = [trial for trial in trials if not trial.table.typed]
    elif columns:
        trials = [trial for trial in trials if trial.table.width() > 1] or trials
    else:
        trials = [trial for trial in trials if trial.table.fit > 0.7]
    return max(trials, key=lambda trial: round(trial.score, 6))


def best_roles(table: Table, chosen: Roles | None, log: Log) -> tuple[Roles, list[Other]]:
    """One role for each column; in a table of lists, the last goes on to the end."""
    width, close = max(table.width(), len(table.header)), []
    if chosen:
        if set(chosen[table.width() :]) - {Role.SKIP}:
            log.note(Guess.UNUSED_CHOICE, text=",".join(chosen[table.width() :]))
        roles = chosen
    else:
        scores = {
            each: _score(table, each, []) * (POSSIBLE if place else 1)
            for place, each in enumerate(dict.fromkeys(possible_roles(table)))
        }
        roles = max(scores, key=scores.__getitem__)
        close = [each for each in scores if each != roles and scores[each] > scores[roles] - _CLOSE]
        named = any(map(surely_phrase, table.header)) and roles.count(Role.PHRASE) == 1
        if width > 1 and not named:
            log.note(Guess.ROLES, text=",".join(roles))
    roles = (roles if table.lists else (*roles, *[Role.SKIP] * width))[:width]
    return roles, [Other(way_of(table, each), each) for each in close]


def way_of(table: Table, roles: Roles) -> Way:
    if table.goes_on(roles) and Role.CATEGORY in roles:
        return Way.LISTS
    if roles.count(Role.PHRASE) > 1:
        return Way.LINES if table.grouped else Way.CELLS
    if Role.BOMB not in roles:
        return Way.NO_BOMBS if len(roles) > 1 else Way.LINES
    if roles.index(Role.BOMB) < roles.index(Role.PHRASE):
        return Way.CLUES
    return Way.GROUPS if table.grouped else Way.PAIRS


def _score(table: Table, roles: Roles, signs: list[Sign]) -> float:
    """How card-like the phrases are, times how much of the text is used; at most 1.

    `signs` are those at which another reading would split a phrase.
    """
    phrases: list[str] = []
    columns, used, words = table.phrase_columns(roles), 0, 0
    for row in table.rows[:SAMPLE]:
        own = list(row.cells_in(columns).values())
        phrases += own[: 2 * MOST_FORBIDDEN]
        words += (count := len(row.filled()))
        # The words that follow a phrase may be its forbidden ones, up to a point.
        used += min(count, len(own) + MOST_FORBIDDEN) if own else 0
    phrases = phrases[:: len(phrases) // SAMPLE + 1]
    if not phrases or are_row_numbers(phrases) or share(map(is_data, phrases)) > 0.6:
        return 0
    likeness = fmean(cleanness(one[:300], signs) * min(1, MAX_PHRASE / len(one)) for one in phrases)
    # Any table has some text to spare, so only a reading that leaves most of it loses by that.
    return likeness * min(1, 2 * used / words)
