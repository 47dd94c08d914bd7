"""Lists that have come wrapped in something else on their way here."""

import re

from game.decks.importing.choices import Roles
from game.decks.importing.headers import role_named
from game.decks.importing.log import Log
from game.decks.importing.table import SAMPLE, Table, share
from game.decks.importing.text import text_table
from game.decks.notes import Guess, Skipped

_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
# More than this around a fence is the list itself, not words about it.
_MAX_AROUND = 1000
# Inside a cell these belong to the phrase: "Rambo: Pierwsza krew".
_IN_TITLES = (":", "( )", "/")


def unfenced(text: str, log: Log) -> str:
    """What a chat puts between two lines of ```, with its lines numbered as before."""
    parts = _FENCE.split(text, 3) if "```" in text else []
    if len(parts) != 3 or len(parts[0]) + len(parts[2]) > _MAX_AROUND:
        return text
    before, inside, after = parts
    for part, first in ((before, 1), (after, 1 + before.count("\n") + inside.count("\n"))):
        for number, line in enumerate(part.split("\n"), first):
            if line.strip():
                log.note(Skipped.ROW, number, line)
    return "\n" * before.count("\n") + inside


def split_single_column(table: Table, columns: Roles | None, log: Log) -> Table:
    """A spreadsheet keeps whole lines in one column when it expects another separator."""
    cells = [cell for row in table.rows for cell in row.filled()]
    if not 1 < len(cells) == len(table.rows) or table.width() > min(
        len(r.cells) for r in table.rows
    ):
        return table
    named = role_named(cells[0]) and not re.search("[,;]", cells[0])
    if named or len(columns or ()) == 1 or any("\n" in cell for cell in cells):
        return table
    lines = [""] * table.rows[-1].line
    for row, cell in zip(table.rows, cells, strict=True):
        lines[row.line - 1] = cell
    trial = Log()
    split = text_table("\n".join(lines), columns, trial)
    titles = any(note.kind is Guess.SEPARATOR and note.text in _IN_TITLES for note in trial.notes)
    if titles or share(len(row.cells) > 1 for row in split.rows[:SAMPLE]) < 0.8:
        return table
    log.notes += trial.notes
    return split
