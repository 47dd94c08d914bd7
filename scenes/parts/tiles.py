"""Large coloured tiles with a picture, to pick a variant or a deck."""

from scenes.stage.drawing.box import Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.theme import GREEN, INK, WHITE, Colour, mix


def tile(
    canvas: Canvas,
    box: Box,
    colour: Colour,
    picture: str,
    art_height: float,
    selected: bool,
    aside: float = 0,
) -> Box:
    """Returns the room that is left for words. `aside` is kept free to the picture's right."""
    if selected:
        box = box.moved(y=-6)
        canvas.slab(box.inset(-11), canvas.theme.text, 42)
        canvas.panel(box, colour, 32)
    else:
        canvas.slab(box, colour, 32)
    art = box.inset(10).band(0, art_height)
    canvas.panel(art, mix(colour, WHITE, 0.75 if selected else 0.45), 24)
    canvas.picture(picture, art.inset(6).moved(-aside / 2))
    return box.inset(12, 0).band(art.h + 14, box.h - art.h - 22)


def tick_mark(canvas: Canvas, x: float, y: float, side: float = 68) -> None:
    mark = Box.around(x, y, side)
    canvas.disc(mark, INK)
    canvas.disc(mark.inset(5), GREEN)
    canvas.icon("tick", mark.inset(side * 0.22), INK)
