"""Places on the 1920×1080 grid that every screen is laid out on."""

import math
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.w - 2 * sides, self.h - 2 * ends)

    def moved(self, x: float = 0, y: float = 0) -> "Box":
        return Box(self.x + x, self.y + y, self.w, self.h)

    def split(self, at: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Left and right. A negative place counts from the right."""
        left = at if at >= 0 else self.w + at - gap
        return self._replace(w=left), Box(self.x + left + gap, self.y, self.w - left - gap, self.h)

    def band(self, top: float, height: float) -> "Box":
        return Box(self.x, self.y + top, self.w, height)

    def toward(self, other: "Box", share: float) -> "Box":
        return Box(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def rows(self, count: int, gap: float, most: float = 1080, middle: bool = False) -> list["Box"]:
        height = min(most, (self.h + gap) / max(count, 1) - gap)
        top = (self.h + gap - count * (height + gap)) / 2 if middle else 0
        return [self.band(top + row * (height + gap), height) for row in range(count)]

    def columns(self, count: int, gap: float, most: float = 1920) -> list["Box"]:
        """Side by side, around the middle."""
        width = min(most, (self.w + gap) / max(count, 1) - gap)
        left = self.cx - (count * (width + gap) - gap) / 2
        return [Box(left + n * (width + gap), self.y, width, self.h) for n in range(count)]

    def cells(
        self, count: int, across: int, gaps: tuple[float, float], most: tuple[float, float]
    ) -> list["Box"]:
        """Down each of `across` columns in turn, around the middle. Pairs are (x, y)."""
        sides, high = self.columns(across, gaps[0], most[0]), math.ceil(count / across)
        return [row for side in sides for row in side.rows(high, gaps[1], most[1], True)][:count]

    def listing(
        self, count: int, gap: float, most: float, widest: float = 1920, middle: bool = False
    ) -> list[list["Box"]]:
        """A column of rows, and one more for each ten."""
        sides = self.columns(max(1, math.ceil(count / 10)), 20, widest)
        high = math.ceil(count / len(sides))
        return [
            side.rows(high, gap, most, middle)[: count - number * high]
            for number, side in enumerate(sides)
        ]


GRID = Box(0, 0, 1920, 1080)
# Inside the margin that TVs may crop.
SAFE = GRID.inset(96, 60)
HEADING = SAFE.band(0, 104)
BODY = SAFE.band(128, 752)
HINTS = SAFE.band(904, 56)
