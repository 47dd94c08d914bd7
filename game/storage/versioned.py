"""JSON files that carry a format version, and what happens to those that cannot be read."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.storage.busy import patiently

# Every format starts here. Each step in a stored class's UPGRADES raises its version by one.
VERSION = 1

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
T = TypeVar("T")


class FileProblem(Enum):
    DAMAGED = auto()
    NEWER = auto()
    BUSY = auto()
    BAD_VALUES = auto()
    UNWRITABLE = auto()
    DISK_FULL = auto()
    SECOND_COPY = auto()
    UNEXPECTED = auto()


@dataclass(frozen=True)
class FileNotice:
    problem: FileProblem
    path: Path
    detail: str = ""  # the name that a file was set aside under, or the values that were reset


class Unusable(Exception):
    def __init__(self, problem: FileProblem = FileProblem.DAMAGED) -> None:
        super().__init__(problem.name)
        self.problem = problem


def _upgrades(kind: type) -> tuple[Upgrade, ...]:
    return getattr(kind, "UPGRADES", ())


def version_of(kind: type) -> int:
    return VERSION + len(_upgrades(kind))


def encode(content: msgspec.Struct) -> bytes:
    """One line for each field, so that a damaged file can be salvaged line by line."""
    version = version_of(type(content))
    fields = {"version": version, **msgspec.structs.asdict(content)}
    lines = (
        msgspec.json.encode({name: fields[name]}, order="deterministic")[1:-1] for name in fields
    )
    return b"{\n" + b",\n".join(lines) + b"\n}\n"


def decode(content: bytes, kind: type = object) -> dict[str, Any]:
    """The fields, brought up to the present format of `kind`. Raises Unusable."""
    try:
        fields = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"), type=dict[str, Any])
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Unusable from error
    return upgraded(fields, kind)


def upgraded(fields: dict[str, Any], kind: type) -> dict[str, Any]:
    """Raises Unusable."""
    version = fields.pop("version", None)
    if type(version) is not int or version < 1:
        raise Unusable
    if version > version_of(kind):
        raise Unusable(FileProblem.NEWER)
    try:
        for upgrade in _upgrades(kind)[version - VERSION :]:
            fields = upgrade(fields)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise Unusable from error
    return fields


def read(path: Path, kind: type[T]) -> T | None:
    """None if there is no such file. Raises Unusable."""
    content = read_bytes(path)
    return None if content is None else parse(content, kind)


def parse(content: bytes, kind: type[T]) -> T:
    """Raises Unusable."""
    try:
        return msgspec.convert(decode(content, kind), kind)
    except (msgspec.ValidationError, OverflowError) as error:
        raise Unusable from error


def read_bytes(path: Path) -> bytes | None:
    """Only what a file holds can show it to be damaged, so one that cannot be read is busy."""
    try:
        return patiently(lambda: read_at_once(path))
    except OSError as error:
        raise Unusable(FileProblem.BUSY) from error


def read_at_once(path: Path) -> bytes | None:
    """Raises OSError. A folder in the file's place counts as an empty file."""
    try:
        return b"" if path.is_dir() else path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


def free_place(path: Path, word: str) -> Path:
    places = (path.with_name(f"{path.name}.{word}-{number}") for number in count(1))
    return next(place for place in places if not place.exists())


def move_aside(path: Path, problem: FileProblem) -> Path:
    """Raises OSError."""
    place = free_place(path, "newer" if problem is FileProblem.NEWER else "damaged")
    path.rename(place)
    return place


def set_aside(path: Path, problem: FileProblem) -> FileNotice:
    """The notice has no detail if the file was not moved, as a busy one never is."""
    if problem is not FileProblem.BUSY:
        with suppress(OSError):
            return FileNotice(problem, path, patiently(lambda: move_aside(path, problem)).name)
    return FileNotice(problem, path)
