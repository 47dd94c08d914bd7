"""Texts that say themselves how they are to be read: what a chat, Anki or Excel has written."""

import re

from game.decks.importing.choices import Role
from game.decks.importing.content import DATE, TIME
from game.decks.importing.delimited import delimited_table
from game.decks.importing.documents import html_text
from game.decks.importing.log import Log
from game.decks.importing.table import Table, gather, share
from game.decks.notes import Guess, Skipped

_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
# One or two such lines may be headings.
_COMMENT = re.compile(r"(?:#(?: .*)?\n){3,200}")
# The time of a message, and its sender unless the chat itself speaks.
_SENT = rf"(?:{DATE} ?,?\s*)?{TIME}(?:, {DATE})?"
_MESSAGE = re.compile(rf" *\u200e?(?:\[{_SENT}\]|(?={DATE}){_SENT} -)\s(?:[^:]{{1,40}}:\s(.*))?")
_SEP_LINE = re.compile(r'"?sep=([^\n" ])"?[,;\t]*(?=\n)', re.IGNORECASE)
_ANKI_HEAD = re.compile(
    r"\n*(?:#(?:separator|html|columns|tags|deck|notetype|\w+ column):.*\n){1,9}"
)
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}


def unwrapped(text: str, log: Log) -> str:
    """Without an opening comment, or what a chat adds. The lines keep their numbers."""
    parts = _FENCE.split(text, 3) if "```" in text else []
    # More than this around a fence is the list itself, not words about it.
    if len(parts) == 3 and len(parts[0]) + len(parts[2]) <= 1000:
        around = parts[0] + "\n" * parts[1].count("\n") + parts[2]
        for found in re.finditer(r"\S.*", around):
            log.note(Skipped.ROW, around.count("\n", 0, found.start()) + 1, found[0])
        text = "\n" * parts[0].count("\n") + parts[1]
    if (remark := _COMMENT.match(text)) and text[remark.end() :].strip():
        log.note(Skipped.TITLE, 1, remark[0])
        text = "\n" * remark[0].count("\n") + text[remark.end() :]
    start = text[:5000].strip().split("\n")
    if share(map(_MESSAGE.match, start)) > (0.1 if _MESSAGE.match(start[0]) else 0.5):
        log.note(Guess.CHAT)
        lines = text.split("\n")
        for place, line in enumerate(log.through(lines, 0.1)):
            if message := _MESSAGE.match(line):
                lines[place] = said = message[1] or ""
                # A picture that was not exported, or a notice.
                if not said or said[0] == "\u200e" or said[0] + said[-1] == "<>":
                    log.note(Skipped.ROW, place + 1, said or line)
                    lines[place] = ""
        return "\n".join(lines)
    # A semicolon may end each line, and separate nothing.
    ended = len(start) > 1 and all(one.find(";") == len(one) - 1 for one in start[:-1])
    return re.sub(r"(?m);$", "", text) if ended and '"' not in start[0] else text


def exported_table(text: str, log: Log) -> Table | None:
    if found := _SEP_LINE.match(text):
        return delimited_table(text[found.end() :], found[1], log)
    if not (head := _ANKI_HEAD.match(text)):
        return None
    settings = dict(line[1:].lower().split(":", 1) for line in head[0].split("\n") if line)
    separator = _ANKI_SEPARATORS.get(settings.get("separator", ""), "\t")
    table = delimited_table("\n" * head[0].count("\n") + text[head.end() :], separator, log)
    for row in log.through(table.rows if settings.get("html") == "true" else [], 0.6):
        # The back of a card repeats its front above this rule.
        row.cells = [html_text(re.split(r'<hr\sid="?answer"?>', cell)[-1]) for cell in row.cells]
    table.rows = gather(table.rows)
    own = {value: name for name, value in settings.items() if name.endswith(" column")}
    fields = iter((Role.PHRASE, Role.BOMB))
    named = {n: Role.CATEGORY if name == "deck column" else Role.SKIP for n, name in own.items()}
    roles = tuple(named.get(str(n + 1)) or next(fields, Role.SKIP) for n in range(table.width()))
    table.roles = roles if Role.PHRASE in roles else ()
    return table
