"""A card as the room sees it, and the verdict that covers it."""

from game.decks.limits import MAX_PHRASE
from game.i18n import _
from game.rules.cards import Card
from game.rules.state import Verdict
from game.words import VERDICTS
from scenes.parts.deck_looks import deck_picture, deck_title
from scenes.stage.drawing import lettering, theme
from scenes.stage.drawing.box import Box
from scenes.stage.drawing.canvas import LEFT, Canvas
from scenes.stage.drawing.pictures import code
from scenes.stage.drawing.theme import CREAM, INK, WHITE, YELLOW, Colour, deck_colour, mix

CARD = Box(96, 184, 1300, 750)
_BOMB_SIZE = 72


def least_size(phrase: str) -> int:
    """A phrase is narrowed rather than drawn smaller than this."""
    words = phrase.split()
    if len(words) <= 2 and all(len(word) <= 12 for word in words):
        return 160
    return 96 if len(phrase) <= MAX_PHRASE else lettering.SMALLEST


def draw_card(canvas: Canvas, card: Card, box: Box = CARD) -> None:
    colour, picture = deck_colour(card.category), deck_picture(card.category)
    pale = mix(colour, WHITE, 0.55)
    _draw_outline(canvas, box._replace(h=box.h + 12).inset(-5))
    canvas.slab(box, colour, 48, 12)
    _draw_title(canvas, deck_title(card.category), box.inset(48, 0).band(0, 68), colour)
    paper = box.inset(14, 0).band(68, box.h - 82)
    canvas.panel(paper, canvas.theme.paper, 36)
    if card.bomb:
        _draw_hem(canvas, paper.band(paper.h - 108, 108), pale)
    seal = Box(box.right - 128, box.y - 22, 148, 148)
    canvas.disc(seal, INK)
    canvas.disc(seal.inset(6), pale)
    canvas.picture(picture, seal.inset(10))
    room = paper.inset(30, 0).band(14, paper.h - (160 if card.bomb else 28))
    canvas.text(card.phrase, room, 256, INK, least=least_size(card.phrase), leading=1.1)
    if card.bomb:
        _draw_bomb(canvas, card.bomb, paper.inset(24, 0).band(paper.h - 134, 112))


def _draw_outline(canvas: Canvas, box: Box) -> None:
    """In four strips, as the card would hide all the rest of one large fill."""
    for end in (box.band(0, 106), box.band(box.h - 106, 106)):
        canvas.panel(end, INK, 53)
    for side in (box.split(8)[0], box.split(-8)[1]):
        canvas.panel(side.inset(0, 52), INK, 0)


def _draw_title(canvas: Canvas, title: str, band: Box, colour: Colour) -> None:
    """On ink, so that it reads on a deck of any colour."""
    stripes = "".join(f"M{x} {band.h}l40-{band.h}h34l-40 {band.h}z" for x in range(0, 1130, 70))
    canvas.shape(f'<path fill="{code(mix(colour, WHITE, 0.35))}" d="{stripes}"/>', band)
    wide = min(band.w - 200, lettering.width(title, 40) + 72)
    label = Box.around(band.cx, band.cy, wide, 54)
    canvas.panel(label, INK, 27)
    canvas.text(title, label.inset(28, 0), 40, CREAM)


def _draw_hem(canvas: Canvas, hem: Box, colour: Colour) -> None:
    """A scalloped foot for the Bomb to lie on."""
    count = 24
    step = hem.w / count
    scallops = f"q{step / 2} -36 {step} 0" * count
    canvas.panel(hem.band(hem.h - 72, 72), colour, 36)
    canvas.panel(hem.band(20, hem.h - 56), colour, 0)
    canvas.shape(f'<path fill="{code(colour)}" d="M0 19{scallops}v5H0z"/>', hem.band(0, 24))


def _draw_bomb(canvas: Canvas, bomb: str, row: Box) -> None:
    label = _("Don't say:")
    label_width = lettering.width(label, 44) + 1
    wide = min(row.w, 112 + label_width + 24 + lettering.width(bomb, _BOMB_SIZE) + 48)
    frame = Box.around(row.cx, row.cy, wide, row.h)
    canvas.panel(frame, INK, row.h / 2)
    icon, rest = frame.split(112)
    canvas.icon("bomb", icon.inset(22).moved(6, -2), theme.RED)
    place, rest = rest.split(label_width, 24)
    canvas.text(label, place.moved(y=6), 44, YELLOW, LEFT)
    least = 64 if len(bomb) <= MAX_PHRASE else lettering.SMALLEST
    canvas.text(bomb, rest.split(-46)[0].inset(0, 12), _BOMB_SIZE, CREAM, LEFT, least=least)


def draw_verdict(canvas: Canvas, verdict: Verdict, since: float, box: Box = CARD) -> None:
    colour, icon = theme.VERDICTS[verdict]
    canvas.slab(box, colour, 48, 12)
    sign = Box.around(box.cx, box.y + (box.h - 170) / 2, box.h - 350)
    blown_up = verdict is Verdict.BOMB
    if blown_up:
        canvas.panel(box.inset(14), INK, 36)
    with canvas.popping(sign, since, 0.5, 0.2):
        if blown_up:
            canvas.picture("boom", sign.inset(-80))
        else:
            canvas.disc(sign, INK)
            canvas.icon(icon, sign.inset(sign.w / 5), colour)
    word = box.inset(40, 0).band(box.h - 220, 190)
    canvas.text(_(VERDICTS[verdict]), word, 152, colour if blown_up else INK)
