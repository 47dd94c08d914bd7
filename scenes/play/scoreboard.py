"""The standings, with guessed cards and the Traitor's told apart, and who is next."""

from game.i18n import _
from game.rules.scores import Standing
from scenes.parts.props import heading, name_tag, on_the_board
from scenes.play.game_scene import GameMenu
from scenes.play.people import People
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import LEFT, RIGHT, Canvas
from scenes.stage.drawing.motion import ease_both
from scenes.stage.drawing.theme import GREEN, INK, PINK, YELLOW, Colour
from scenes.stage.menus.item import Item
from scenes.stage.menus.widgets import button

TABLE = BODY.band(0, 650)
FOOT = BODY.inset(6, 0).band(672, 76)
_COUNTED_AT, _SORTED_AT = 0.35, 0.6


class Scoreboard(GameMenu):
    name = "scoreboard"
    across = True
    onward = "continue"
    _counted = False

    def groups(self) -> list[list[Item]]:
        guesser = self.view.next_guesser
        label = (
            _("Next to guess: {name}").format(name=guesser.name)
            if guesser
            else _("And the winner is…")
        )
        onward, people = FOOT.split(-1220)[1].split(-300, 24)
        return [
            [
                button("continue", onward, label, self.go_on),
                button(
                    "people",
                    people,
                    _("Players"),
                    lambda: self.stage.push(People(self.stage, self.go, self.console)),
                ),
            ]
        ]

    def update(self) -> None:
        if not self._counted and self.stage.now >= self.opened + _COUNTED_AT:
            self._counted = True
            self.stage.speaker.play("point")

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        tie = bool(view.queue) and view.queue[0].tie_break
        heading(canvas, _("Tie-break: one card each") if tie else _("Scores"))
        shown = on_the_board(view.standings)
        rows = [row for side in TABLE.listing(len(shown), 10, 150, 1500, True) for row in side]
        ids = {standing.player.id for standing in shown}
        earlier = [old for old in view.standings_before if old.player.id in ids]
        before = {old.player.id: (old, row) for old, row in zip(earlier, rows, strict=True)}
        counted = canvas.tween(self.opened + _COUNTED_AT, 0.01) == 1
        moved = canvas.tween(self.opened + _SORTED_AT, 0.5, ease_both)
        # The best last, so that whoever climbs passes in front.
        for standing, row in reversed(list(zip(shown, rows, strict=True))):
            old, old_row = before[standing.player.id]
            with canvas.carried(row, row if moved == 1 else old_row.toward(row, moved)):
                _draw_standing(canvas, standing if counted else old, row)
        keys = [(GREEN, "tick", _("guessed"))]
        if view.settings.extended:
            keys.append((PINK, "mask", _("taken as the Traitor")))
        for (colour, icon, text), line in zip(
            keys, FOOT.split(480)[0].inset(0, -4).rows(len(keys), 4, 40, True), strict=True
        ):
            mark, rest = line.split(52, 12)
            _draw_chip(canvas, mark.inset(0, 2), colour, icon)
            canvas.text(text, rest, 32, canvas.theme.soft, LEFT, heavy=False)
        self.draw_items(canvas)


def _draw_standing(canvas: Canvas, standing: Standing, row: Box) -> None:
    theme, size = canvas.theme, int(min(76, row.h * 0.62)) // 4 * 4
    leads = standing.place == 1 and standing.score > 0
    canvas.panel(row, YELLOW if leads else theme.raised, min(28, row.h / 3))
    canvas.panel(row.inset(4), theme.panel, min(28, row.h / 3) - 4)
    place, rest = row.inset(size / 2, 4).moved(-size / 4).split(size * 1.3, 8)
    canvas.text(str(standing.place), place, size, theme.accent if leads else theme.soft)
    rest, score = rest.split(-size * 1.9, 8)
    canvas.text(str(standing.score), score, size, align=RIGHT)
    name, cards = rest.split(-(560 if row.w > 1000 else 190), 12)
    present = standing.player.present
    if not present:
        name, note = name.split(-44, 4)
        canvas.icon("door", note.inset(4), theme.soft)
    name_tag(canvas, standing.player, name, size, None if present else theme.soft)
    kinds = ((standing.guessed, GREEN, "tick"), (standing.traitor, PINK, "mask"))
    chip = Box(cards.x, cards.cy - min(28, cards.h / 2 - 3), 48, min(56, cards.h - 6))
    for count, colour, icon in kinds:
        if standing.score * 56 <= cards.w:
            for _card in range(count):
                _draw_chip(canvas, chip, colour, icon)
                chip = chip.moved(56)
        elif count:
            _draw_chip(canvas, chip._replace(w=40), colour, icon)
            canvas.text(str(count), chip._replace(x=chip.x + 44, w=46), 32, align=LEFT)
            chip = chip.moved(96)


def _draw_chip(canvas: Canvas, box: Box, colour: Colour, icon: str) -> None:
    canvas.panel(box, colour, 10)
    canvas.icon(icon, box.inset(6), INK)
