"""One thing to choose on a screen."""

from collections.abc import Callable
from dataclasses import dataclass

from scenes.stage.drawing.box import Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.menus.text_field import TextField


@dataclass(frozen=True)
class Item:
    key: str  # the selection stays with it when the menu changes
    box: Box | None  # None while scrolled out of view
    paint: Callable[[Canvas, Box, bool], None]
    choose: Callable[[], object]
    adjust: Callable[[int], None] | None = None
    arrows: tuple[Box, ...] = ()  # where a click adjusts it down and up
    field: TextField | None = None
    help_line: str = ""
