"""The standings as a race: a lane for each side, with a bar as long as its score."""

from collections.abc import Sequence

from game.i18n import _
from game.rules.scores import Standing
from scenes.parts.props import colour_of, name_tag, on_the_board
from scenes.stage.drawing.box import Box
from scenes.stage.drawing.canvas import LEFT, RIGHT, Canvas
from scenes.stage.drawing.motion import ease_both, overshoot
from scenes.stage.drawing.theme import INK, YELLOW

# Seconds after the screen opens: the points land, and then the places swap.
LANDS_AT, _SWAPS_AT = 0.35, 0.75
_WIDE = 1000


def draw_race(
    canvas: Canvas, area: Box, now: Sequence[Standing], before: Sequence[Standing], since: float
) -> None:
    shown = on_the_board(now)
    lanes = [
        lane
        for column in area.listing(len(shown), 12 if len(shown) < 8 else 8, 200, middle=True)
        for lane in column
    ]
    ids = {standing.player.id for standing in shown}
    earlier = [old for old in before if old.player.id in ids]
    was = {old.player.id: (old, lane) for old, lane in zip(earlier, lanes, strict=True)}
    best = max(5, *(standing.score for standing in (*shown, *earlier)))
    grown = canvas.tween(since + LANDS_AT, 0.35, overshoot)
    swapped = canvas.tween(since + _SWAPS_AT, 0.4, ease_both)
    # The best last, so that whoever climbs passes in front.
    for standing, lane in reversed(list(zip(shown, lanes, strict=True))):
        old, old_lane = was[standing.player.id]
        score = old.score + (standing.score - old.score) * grown
        with canvas.carried(lane, lane if swapped == 1 else old_lane.toward(lane, swapped)):
            rest = _draw_lane(canvas, standing if swapped else old, lane)
            if lane.w > _WIDE:
                gain = standing.score - old.score if grown else 0
                _draw_bar(canvas, standing if grown else old, rest, score / best, gain)
            elif not (standing if grown else old).waiting or standing.score:
                canvas.text(str((standing if grown else old).score), rest, _size(lane), align=RIGHT)


def _size(lane: Box) -> int:
    return max(32, int(min(68, lane.h * 0.6)) // 4 * 4)


def _draw_lane(canvas: Canvas, standing: Standing, lane: Box) -> Box:
    """The place and the name. Returns the room that is left."""
    theme, size, player = canvas.theme, _size(lane), standing.player
    leads = standing.place == 1 and standing.score > 0
    canvas.panel(lane, YELLOW if leads else theme.raised, lane.h / 2)
    canvas.panel(lane.inset(4), theme.panel, lane.h / 2 - 4)
    place, rest = lane.inset(size / 2, 4).split(size * 1.25, 6)
    sign = Box.around(place.cx, place.cy, size)
    if not player.present:
        canvas.icon("door", sign, theme.soft)
    elif standing.waiting:
        canvas.icon("clock", sign, theme.soft)
    else:
        canvas.text(str(standing.place), place, size, theme.accent if leads else theme.soft)
    name, rest = rest.split(520, 16) if lane.w > _WIDE else rest.split(-size * 1.8, 4)
    name_tag(canvas, player, name, size, None if player.present else theme.soft)
    return rest


def _draw_bar(canvas: Canvas, standing: Standing, room: Box, share: float, gain: int) -> None:
    theme, size = canvas.theme, _size(room.inset(0, -4))
    if standing.waiting and not standing.score:
        waiting = _("waiting") if standing.player.present else _("left")
        canvas.text(waiting, room, min(size, 40), theme.soft, LEFT, heavy=False)
        return
    track = room.inset(0, room.h * 0.14).split(-size * 2.2)[0]
    stub = size * 2.0
    bar = track._replace(w=stub + (track.w - stub) * share)
    canvas.panel(bar, colour_of(standing.player), bar.h / 2)
    canvas.text(str(standing.score), room._replace(x=bar.right - stub, w=stub), size, INK)
    if standing.traitor and bar.w > stub + 120:
        mask = Box(bar.x + 16, bar.y + 2, 44, bar.h - 4)
        canvas.icon("mask", mask, INK)
        canvas.text(str(standing.traitor), room._replace(x=mask.right + 6, w=54), 32, INK, LEFT)
    if gain > 0:
        canvas.text(f"+{gain}", room._replace(x=bar.right + 12, w=stub), size, theme.accent, LEFT)
