"""Named lists: either categories with their phrases, or phrases with their forbidden words."""

from statistics import mean

from game.decks.importing.choices import Role
from game.decks.importing.headers import are_topics
from game.decks.importing.table import SAMPLE, Row, Table, gather, share

# A card has fewer forbidden words than this, and a category seldom fewer phrases.
LONG_LIST = 8
# The columns of a list that are given roles; the last role goes on to its end.
SHOWN = 4


def lists_table(rows: list[Row]) -> Table:
    """Each row is a name, followed by its list."""
    table = Table(gather(rows), literal=True, lists=True)
    if are_categories(table.rows):
        roles = (Role.CATEGORY, *[Role.PHRASE] * SHOWN)
    else:
        roles = (Role.PHRASE, Role.BOMB, *[Role.SKIP] * SHOWN)
    table.roles = roles[: min(SHOWN, table.width())]
    return table


def heap_table(rows: list[Row]) -> Table:
    """Every cell is a phrase."""
    table = Table(gather(rows), lists=True)
    table.roles = (Role.PHRASE,) * min(SHOWN, table.width())
    return table


def are_categories(rows: list[Row]) -> bool:
    rows = rows[:SAMPLE]
    if len(rows) > 1 and are_topics([row.cells[0] for row in rows]):
        return True
    sizes = [len(row.cells) - 1 for row in rows]
    if not sizes or (size := mean(sizes)) < 2:
        return False
    even = len(rows) > 2 and max(sizes) - min(sizes) <= 1
    if size >= LONG_LIST:
        return not (even and len(rows) > size and size <= 12)
    capitals = share(cell[:1].isupper() for row in rows for cell in row.cells[1:])
    lowly_names = share(row.cells[0][:1].islower() for row in rows)
    if capitals >= 0.8:
        same = len(rows) > 2 and min(sizes) == max(sizes)
        return lowly_names >= 0.8 or (len(rows) <= size and not same)
    # Nothing but the shape to go by: a few lists, each longer than there are lists.
    return lowly_names >= 0.8 and len(rows) < size
