"""The standings between turns, and who is next."""

from game.i18n import _
from game.rules.settings import Sides
from scenes.parts.props import heading
from scenes.play.corrections import Corrections
from scenes.play.game_scene import WaitingMenu
from scenes.play.people import People
from scenes.play.race import LANDS_AT, draw_race
from scenes.play.room_score import draw_room_score
from scenes.stage.drawing.box import BODY
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.menus.item import Item
from scenes.stage.menus.widgets import button

TABLE = BODY.band(0, 650)
ONWARD, ASIDE = BODY.inset(6, 0).band(672, 76).split(-640, 24)


class Scoreboard(WaitingMenu):
    name = "scoreboard"
    across = True
    onward = "continue"
    _landed = False

    def groups(self) -> list[list[Item]]:
        guesser = self.view.next_guesser
        label = _("And the winner is…")
        if guesser:
            label = _("Next to guess: {name}").format(name=guesser.name)
        people, correct = ASIDE.columns(2, 24)
        items = [button("continue", ONWARD, label, self.go_on)]
        if not self.view.teams.nameless:
            items.append(button("people", people, _("Players"), lambda: self.open(People)))
        return [[*items, button("correct", correct, _("Correct"), lambda: self.open(Corrections))]]

    def update(self) -> None:
        if not self._landed and self.stage.now >= self.opened + LANDS_AT:
            self._landed = True
            self.stage.speaker.play("point")

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        progress = _("Scores after turn {number} of {count}")
        title = progress.format(number=view.turns_played, count=view.turn_count)
        tie = bool(view.queue) and view.queue[0].tie_break
        heading(canvas, _("Tie-break: one card each") if tie else title)
        if view.settings.sides is Sides.TOGETHER:
            draw_room_score(
                canvas, TABLE.inset(200, 0), view.standings[0], view.earlier_best, self.opened
            )
        else:
            draw_race(canvas, TABLE, view.standings, view.standings_before, self.opened)
        self.draw_items(canvas)
