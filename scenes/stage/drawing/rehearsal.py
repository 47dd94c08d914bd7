"""Drawing the screens that may come next, unseen and in small slices, so that they are ready."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial

from pygame import Surface

from game.clock import Clock
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.pieces import Panel
from scenes.stage.drawing.sprites import Make, Trimmed

Draw = Callable[[Canvas], None]


class _Understudy(Canvas):
    """It notes what a finished screen would need, and makes none of it."""

    def __init__(self, canvas: Canvas, now: float) -> None:
        vars(self).update(vars(canvas))
        self.begin(now)
        self.still = True
        self.lines: dict[Hashable, Make] = {}
        self._nothing = Surface((0, 0)), 0, 0

    def _from_svg(self, key: Hashable, make: Make) -> Trimmed:
        if not self.wings.renew(key):
            self.wings.order(key, make)
        return self._nothing

    def _from_font(self, key: Hashable, make: Make) -> Trimmed:
        self.lines[key] = make
        return self._nothing


def rehearse(canvas: Canvas, coming: Iterable[Draw], clock: Clock) -> Iterator[None]:
    """Each step is a slice of work. What is on the canvas stays as it is."""
    for draw in coming:
        understudy = _Understudy(canvas, clock())
        draw(understudy)
        yield
        for key, make in understudy.lines.items():
            if not canvas.wings.renew(key):
                # Fonts are not for threads. It goes first, as it takes up memory while it waits.
                canvas.wings.order(key, partial(_as_it_is, make()), first=True)
                yield
        for piece in understudy.pieces:
            if isinstance(piece, Panel):
                piece.prepare()
                yield
        yield from canvas.backdrop.prepare(understudy.scenery)


def _as_it_is(surface: Surface) -> Surface:
    return surface
