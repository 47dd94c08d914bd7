"""A ZIP of XML parts, as office programs write. Only what is asked for is unpacked."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from typing import NoReturn
from xml.parsers import expat

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.log import Log
from game.decks.limits import MAX_BYTES

# Its parent's name, its own name, its attributes and its text. Names have no namespace, which
# is most of the difference between the Strict format and the usual one.
Element = tuple[str, str, dict[str, str], str]

WORD_TEXT = "word/document.xml"
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, RuntimeError)
_CHUNK = 1 << 16
# Each is far past what any program writes, and would cost many times its size in memory.
MOST_PARTS = 20_000
_MOST_NAMES = 2000
_MOST_DEPTH = 100
_LONGEST_TAG = 1 << 20


@contextmanager
def damage_refused(
    problem: DeckProblem = DeckProblem.BROKEN_WORKBOOK, kind: str = ""
) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, ValueError, LookupError, ArithmeticError, AssertionError) as error:
        raise DeckError(problem, kind) from error


def _refuse(*_details: object) -> NoReturn:
    raise ValueError("no office program writes this")


class Package:
    """Use it under `damage_refused`."""

    def __init__(self, content: bytes, log: Log) -> None:
        if content.count(b"PK\x01\x02") > MOST_PARTS:
            raise DeckError(DeckProblem.ARCHIVE, "ZIP")
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        self.parts = {part.filename: part for part in self._archive.infolist()}
        self._opened: set[str] = set()
        self._unpacked, self._log = 0, log

    def chunks(self, name: str) -> Iterator[bytes]:
        part = self.parts[name]
        # Python unpacks the other methods all at once, whatever size a part claims.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            _refuse()
        if name not in self._opened:
            if self._unpacked + part.file_size > MAX_BYTES:
                raise DeckError(DeckProblem.TOO_BIG_UNPACKED)
            self._opened.add(name)
            self._unpacked += part.file_size
        with self._archive.open(part) as file:
            while chunk := file.read(_CHUNK):
                self._log.reach(0.02)
                yield chunk

    def elements(self, name: str, inline: Mapping[str, str] = {}) -> Iterator[Element]:
        """Each as it ends, so children come first. `inline` ones add to their parent's text."""
        stack: list[tuple[str, dict[str, str]]] = [("", {})]
        ended: list[Element] = []
        text: list[str] = []
        names: dict[str, str] = {}

        def start(tag: str, attributes: dict[str, str]) -> None:
            stack.append((tag.rpartition(":")[2], attributes))
            if stack[-1][0] in inline:
                text.append(inline[stack[-1][0]])
            else:
                text.clear()
            if len(stack) > _MOST_DEPTH or len(names) > _MOST_NAMES:
                _refuse()

        def end(_tag: str) -> None:
            tag, attributes = stack.pop()
            if tag not in inline:
                ended.append((stack[-1][0], tag, attributes, "".join(text)))
                text.clear()

        parser = expat.ParserCreate(intern=names)
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text.append
        # Its entities would multiply as they are read, and no office program writes one.
        parser.StartDoctypeDeclHandler = _refuse
        for number, chunk in enumerate(self.chunks(name)):
            parser.Parse(chunk)
            if number * _CHUNK - parser.CurrentByteIndex > _LONGEST_TAG:
                _refuse()
            yield from ended
            ended.clear()
        parser.Parse(b"", True)
        yield from ended

    def links(self, name: str) -> dict[str, tuple[str, str]]:
        """The parts that one refers to, by id: the kind and name of each that is there."""
        folder, file = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        found = {}
        for _parent, _tag, link, _text in islice(self.elements(listing), MOST_PARTS):
            target = posixpath.normpath(posixpath.join("/", folder, link.get("Target", "")))[1:]
            if target in self.parts:
                found[link.get("Id", "")] = (link.get("Type", "").rpartition("/")[2], target)
        return found
