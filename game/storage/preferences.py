"""What the game remembers about the room. A bad value resets only itself."""

from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, ClassVar, Literal, TypeVar

import msgspec
from msgspec import Meta

from game.rules.cards import tidy
from game.rules.settings import Settings
from game.rules.soundness import players_are_sound
from game.rules.state import Player
from game.storage.versioned import Upgrade

MOST_MARGIN = 10
MOST_DELAY = 3.0
SECRET_SECONDS = range(3, 13)
FULL_VOLUME = 10

Volume = Annotated[int, Meta(ge=0, le=FULL_VOLUME)]


@dataclass(frozen=True)
class Preferences:
    # Version 2 only adds fields.
    UPGRADES: ClassVar[tuple[Upgrade, ...]] = (lambda old: old,)

    language: Literal["pl", "en"] | None = None  # None follows the system
    display: Annotated[int, Meta(ge=0)] = 0
    full_screen: bool = True
    margin: Annotated[int, Meta(ge=0, le=MOST_MARGIN)] = 0  # per cent, on top of the usual one
    light_theme: bool = False
    reduced_motion: bool = False
    picture_delay: Annotated[float, Meta(ge=0, le=MOST_DELAY)] = 0.0
    secret_seconds: Annotated[int, Meta(ge=SECRET_SECONDS[0], le=SECRET_SECONDS[-1])] = 6
    volume: Volume = 8
    music_volume: Volume = 6
    muted: bool = False
    bindings: dict[str, tuple[str, ...]] = field(default_factory=dict)  # only the changed ones
    two_button_clicker: bool = False
    players: tuple[Player, ...] = ()
    settings: Settings = field(default_factory=Settings)
    categories: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not players_are_sound(self.players):
            raise ValueError("these players cannot sit at one table")


T = TypeVar("T", Preferences, Settings)


def good_values(default: T, stored: dict[str, Any], bad: list[str]) -> T:
    """Takes each stored value that is valid, and adds the names of the others to `bad`."""
    kept: dict[str, Any] = {}
    for name in (each.name for each in fields(default) if each.name in stored):
        value = stored[name]
        if name == "settings" and isinstance(value, dict):
            kept[name] = good_values(Settings(), value, bad)
            continue
        if name == "bindings" and isinstance(value, dict):
            bad += [tidy(slot) for slot, keys in value.items() if not _are_names(keys)]
            value = {slot: keys for slot, keys in value.items() if _are_names(keys)}
        try:
            kept[name] = getattr(msgspec.convert({name: value}, type(default)), name)
        except (msgspec.ValidationError, OverflowError):
            bad.append(name)
    return replace(default, **kept)


def _are_names(keys: object) -> bool:
    return isinstance(keys, list) and all(isinstance(key, str) for key in keys)


def whole_lines(content: bytes) -> dict[str, Any]:
    """The fields that can still be read from a file that is no longer JSON."""
    found: dict[str, Any] = {}
    for line in content.splitlines():
        # Without its comma, a number may have lost digits.
        if line.endswith((b",", b"]", b"}")):
            with suppress(msgspec.DecodeError, ValueError, RecursionError):
                found |= msgspec.json.decode(b"{" + line.removesuffix(b",") + b"}")
    return found
