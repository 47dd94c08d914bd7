"""The ways to give a table's columns their roles."""

from collections.abc import Iterator
from statistics import fmean

from game.decks.importing import content
from game.decks.importing.choices import Role, Roles
from game.decks.importing.content import are_words, capitalised, length, variety
from game.decks.importing.headers import (
    are_topics,
    key_of,
    named_roles,
    names_language,
    role_named,
    side_by_side,
    surely_phrase,
)
from game.decks.importing.table import LONG_LIST, MOST_FORBIDDEN, SAMPLE, Table, share
from game.decks.limits import MAX_PHRASE

PHRASE, BOMB, CATEGORY, SKIP = Role
# Past this width a table is words side by side, and its columns are not looked at one by one.
_WIDE = 40
# A column whose cells are this long on average holds clues or descriptions.
_SENTENCE = 25
Columns = dict[int, list[str]]


def possible_roles(table: Table) -> list[Roles]:
    """First what the table's names and shape suggest, then what they also allow."""
    if table.roles:
        return [table.roles]
    width = max(table.width(), len(table.header))
    cells = {n: column for n in range(min(width, _WIDE)) if (column := table.column(n))}
    if table.lists:
        return _of_lists(table, cells)
    words = _word_columns(table, cells) or {width - 1: []}
    found = _by_header(table.header, words) or _by_content(table, words)
    return [tuple(roles.get(column, SKIP) for column in range(width)) for roles in found]


def are_categories(lists: list[list[str]]) -> bool:
    """For lists that each start with a name: categories, or phrases with forbidden words?"""
    names, sizes = [cells[0] for cells in lists], [len(cells) - 1 for cells in lists]
    # "Round 1" and "Round 2" are no phrases.
    numbered = len(set(map(key_of, names))) == 1 and key_of(names[0])
    if len(lists) > 1 and (numbered or are_topics(names)):
        return True
    if not sizes or (size := fmean(sizes)) < 2:
        return False
    spread = max(sizes) - min(sizes) if len(lists) > 2 else size
    if size >= LONG_LIST:
        return not (spread <= 1 and len(lists) > size and size <= MOST_FORBIDDEN)
    lowly_names = share(name[:1].islower() for name in names) >= 0.8
    if capitalised([cell for cells in lists for cell in cells[1:]]) >= 0.8:
        return lowly_names or (len(lists) <= size and spread > 0)
    return lowly_names and len(lists) < size


def _of_lists(table: Table, cells: Columns) -> list[Roles]:
    """The header, if there is one, ends where the lists start."""
    start = max(1, len(table.header) - 1)
    named = [n for n, name in enumerate(table.header[:start]) if role_named(name) is PHRASE]
    names = [n for n in (*named, *range(start)) if are_words(cells.get(n, []))] or [0]
    lists = [[row.cell(names[0]), *row.cells[start:]] for row in table.rows[:SAMPLE]]
    cards, categories = (
        (*(first if column == names[0] else SKIP for column in range(start)), rest)
        for first, rest in ((PHRASE, BOMB), (CATEGORY, PHRASE))
    )
    size = fmean(map(len, lists)) - 1
    # A program gives each card as many forbidden words as the next.
    even = table.header and size <= MOST_FORBIDDEN and len(set(map(len, lists))) == 1
    topics = are_topics([one[0] for one in lists])
    grouping = are_categories(lists) and (topics or not even)
    found = [categories, cards] if grouping else [cards, categories]
    if topics or size < 3 or len(lists) > 3 * size or size >= LONG_LIST > len(lists):
        del found[1]
    # Where only empty lines or capitals made the groups, each line may be a card.
    return found + [(PHRASE, PHRASE)] * (table.grouped and table.fit < 1.2)


def _word_columns(table: Table, cells: Columns) -> Columns:
    words = {column: values for column, values in cells.items() if are_words(values)}
    # In a form's answers, the first name after the time or the address is the sender's.
    if len(words) > 1 and any(share(map(content.STAMP.fullmatch, c)) > 0.8 for c in cells.values()):
        (first, names), (_second, after) = list(words.items())[:2]
        name = table.name(first)
        alike = capitalised(names) > 0.5 and (capitalised(after) > 0.5 or variety(names) < 1)
        if first and not surely_phrase(name) and (alike or key_of(name) == "name"):
            del words[first]
    # A number can be a phrase or a Bomb too: 1984, Grunwald 1410.
    for place, (column, values) in enumerate(cells.items() if len(words) < 2 else ()):
        numbers = share(map((content.YEAR if place else content.NUMBER).fullmatch, values))
        if numbers >= 0.8 and not content.are_row_numbers(values) and not table.header:
            words[column] = values
    # A description is the last choice for any role.
    order = sorted(words or cells, key=lambda column: (length(cells[column]) > MAX_PHRASE, column))
    return {column: cells[column] for column in order}


def _by_header(header: list[str], words: Columns) -> list[dict[int, Role]]:
    """Empty if the header names no role. Among weak names, what the columns hold decides."""
    named = {column: role_named(name) for column, name in enumerate(header) if name}
    if not set(named.values()) - {None, SKIP}:
        return []
    weak, unknown = (
        [n for n in words if named.get(n, SKIP) is wanted] for wanted in (PHRASE, None)
    )
    # Of a question and its answer, the short one is the phrase.
    least = min((length(words[column]) for column in weak), default=0)
    short = [column for column in weak if length(words[column]) <= max(15, 2 * least)]
    roles = dict(enumerate(named_roles(header, next(iter(short + unknown), None))))
    spare = [n for n in unknown if roles[n] is SKIP and variety(words[n]) > 0.5]
    if BOMB in roles.values() or not spare:
        return [roles] if roles else []
    spare.sort(key=lambda column: not names_language(header[column]))
    with_bomb = roles | {spare[0]: BOMB}
    listed = sum(key_of(name) == key_of(header[spare[0]]) for name in header) > 1
    return [with_bomb] if listed or names_language(header[spare[0]]) else [roles, with_bomb]


def _by_content(table: Table, words: Columns) -> Iterator[dict[int, Role]]:
    if (starts := side_by_side(table.header)) and {0, 1} <= words.keys():
        yield dict.fromkeys(starts, PHRASE) | {start + 1: BOMB for start in starts}
    names = [name for name in table.header if name]
    skipped = {n for n, name in enumerate(table.header) if role_named(name) is SKIP}
    words = {n: cells for n, cells in words.items() if n not in skipped} or words
    # Three or more columns of different words, written the same way, may all be phrases.
    styles = {capitalised(cells) > 0.5 for cells in words.values()}
    alike = len(words) > 2 and len(styles) == 1 and min(map(variety, words.values())) > 0.9
    alike &= not any(map(names_language, names)) and max(map(length, words.values())) < _SENTENCE
    if first := are_topics(names) or (alike and bool(names) and not table.literal):
        yield dict.fromkeys(words, PHRASE)
    category = _category(words)
    rest = [column for column in words if column != category]
    roles = {} if category is None else {category: CATEGORY}
    clued = len(rest) > 1 and length(words[rest[0]]) > max(_SENTENCE, 2 * length(words[rest[1]]))
    if clued and share(clue[-1] == "?" for clue in words[rest[0]]) > 0.5:
        yield roles | {rest[0]: BOMB, rest[1]: PHRASE}
    if not are_topics(names):
        yield roles | dict(zip(rest, (PHRASE, BOMB), strict=False))
    if alike and not first:
        yield dict.fromkeys(words, PHRASE)
    if clued:
        yield roles | {rest[0]: BOMB, rest[1]: PHRASE}  # a clue, then its answer


def _category(words: Columns) -> int | None:
    """The column that repeats itself. Bombs repeat a little too, so theirs must repeat more."""
    if len(words) < 2:
        return None
    first, second, *_rest = order = list(words)
    most, phrases = max(map(variety, words.values())), set(words[first])
    # Forbidden words repeat in a long list, so among many columns only the outer ones count.
    likely = [
        column
        for column in (order[-1], second, first)
        if variety(words[column]) <= min(0.5 if column == second else 0.7, most / 1.3)
        and (column == first or len(set(words[column])) <= 50)
        and len(words[column]) >= 3
        # One that holds the list's own phrases refers to other cards.
        and (column == first or share(name in phrases for name in set(words[column])) <= 0.5)
    ]
    # Or it is written once, beside the first of its phrases.
    once = first if 2 * len(words[first]) <= len(words[second]) else None
    return min(likely, key=lambda column: variety(words[column]), default=once)
