"""The winner, a few true awards, and the evening's running table."""

from collections.abc import Callable

from game import words
from game.i18n import N_, _
from game.rules import moves
from game.rules.awards import Award, Feat
from game.rules.settings import Sides
from scenes.parts.places import Place
from scenes.parts.props import badge, heading, mascot, name_tag, star_tag
from scenes.play.confetti import draw_confetti
from scenes.play.corrections import Corrections
from scenes.play.game_scene import GameMenu
from scenes.play.room_score import draw_room_score
from scenes.stage.drawing.box import SAFE, Box
from scenes.stage.drawing.canvas import LEFT, RIGHT, Canvas
from scenes.stage.drawing.theme import INK, ORANGE, PINK, YELLOW
from scenes.stage.input.actions import Action
from scenes.stage.menus.item import Item
from scenes.stage.menus.widgets import button
from scenes.stage.scene import Hint

TOP = SAFE.band(0, 310)
AWARDS, EVENING = SAFE.band(326, 470).split(640, 24)
FOOT = Box.around(SAFE.cx, 912, 1716, 68)
_MOST_IN_THE_TABLE = 20
_FEATS = {
    Feat.FASTEST_GUESS: ("bolt", YELLOW, N_("Fastest guess")),
    Feat.BEST_TRAITOR: ("mask", PINK, N_("Best Traitor")),
    Feat.MOST_BOMBS: ("bomb", ORANGE, N_("Most Bombs")),
    Feat.BEST_DETECTIVE: ("eye", YELLOW, N_("Best detective")),
}


class Finale(GameMenu):
    name = "winner"
    across = True
    first = onward = "rematch"
    music = False

    def groups(self) -> list[list[Item]]:
        entries: list[tuple[object, str, str, Callable[[], object]]] = [
            (
                self.console.allows(moves.BreakTie()),
                "tie-break",
                _("Break the tie"),
                self._break_tie,
            ),
            (True, "rematch", _("Rematch"), lambda: self.go(Place.REMATCH)),
            (True, "change", _("Change the game"), lambda: self.go(Place.REMATCH_SETUP)),
            (self.view.past_turns, "correct", _("Correct"), lambda: self.open(Corrections)),
            (True, "title", _("Title screen"), lambda: self.go(Place.TITLE)),
        ]
        offered = [entry[1:] for entry in entries if entry[0]]
        places = zip(offered, FOOT.columns(len(offered), 20, 420), strict=True)
        return [[button(key, box, label, then, size=36) for (key, label, then), box in places]]

    def _break_tie(self) -> None:
        self.ask(moves.BreakTie())

    def hints(self) -> list[Hint]:
        return [(Action.CHOOSE, _("Choose"))]

    def back(self) -> None:
        self.select("title")

    def draw(self, canvas: Canvas) -> None:
        if self.view.settings.sides is Sides.TOGETHER and self.view.turns_played:
            self._draw_together(canvas)
            return
        awards = list(zip(self.view.awards, AWARDS.rows(len(self.view.awards), 14), strict=True))
        evening = EVENING if awards else EVENING._replace(x=SAFE.cx - EVENING.w / 2)
        # Behind the boards, where no flake can pass for a minus sign.
        draw_confetti(canvas, self.opened)
        for box in (evening, *(box for _award, box in awards)):
            canvas.board(box)
        self._draw_winners(canvas)
        for award, box in awards:
            _draw_award(canvas, award, box)
        self._draw_evening(canvas, evening)
        self.draw_items(canvas)

    def _draw_together(self, canvas: Canvas) -> None:
        view = self.view
        draw_confetti(canvas, self.opened)
        heading(canvas, _("Your score together"))
        face, score = SAFE.band(128, 668).split(640, 24)
        awards = face.band(668 - 138 * len(view.awards) + 14, 138 * len(view.awards) - 14)
        mascot(canvas, "cheer", face.band(0, min(560, awards.y - face.y - 14)), self.opened)
        for award, box in zip(view.awards, awards.rows(len(view.awards), 14), strict=True):
            canvas.board(box)
            _draw_award(canvas, award, box)
        draw_room_score(canvas, score, view.standings[0], view.earlier_best, self.opened)
        self.draw_items(canvas)

    def _draw_winners(self, canvas: Canvas) -> None:
        best = [standing for standing in self.view.standings if standing.place == 1]
        mascot(canvas, "cheer", TOP.split(320)[0], self.opened)
        with canvas.popping(TOP.split(-300)[1], self.opened + 0.15):
            canvas.picture("trophy", TOP.split(-300)[1].inset(10))
        middle = TOP.inset(330, 0)
        tags = middle.band(78, 156)
        if not self.view.turns_played:
            canvas.text(_("No cards were played"), tags, 80)
            return
        canvas.text(
            _("The winner:") if len(best) == 1 else _("A shared win!"), middle.band(0, 72), 60
        )
        if len(best) > 3:
            names = ", ".join(standing.player.name for standing in best)
            canvas.text(
                names if len(names) < 240 else _("Crowns all round!"), tags, 64, canvas.theme.accent
            )
        else:
            with canvas.popping(tags, self.opened, 0.4):
                for standing, box in zip(best, tags.columns(len(best), 16), strict=True):
                    star_tag(canvas, standing.player, box, (104, 64, 44)[len(best) - 1])
        canvas.text(words.points(best[0].score), middle.band(252, 58), 48, canvas.theme.accent)

    def _draw_evening(self, canvas: Canvas, box: Box) -> None:
        theme, tallies = canvas.theme, self.view.evening[:_MOST_IN_THE_TABLE]
        caption = _("The evening's table after game {number}")
        if len(tallies) < len(self.view.evening):
            caption = _("The evening's top {count} after game {number}")
        canvas.text(
            caption.format(count=len(tallies), number=self.view.earlier_games + 1),
            box.inset(20, 0).band(8, 46),
            36,
            theme.soft,
        )
        area = box.inset(24, 0).band(58, box.h - 68)
        rows = [row for side in area.listing(len(tallies), 1, 84, 860, True) for row in side]
        for tally, row in zip(tallies, rows, strict=True):
            size = 52 if row.h > 70 else 32
            rest, points = row.split(-size * 1.9, 4)
            name, wins = rest.split(-size * 2.4, 8)
            name_tag(canvas, tally.player, name, size)
            canvas.text(str(tally.points), points, size, align=RIGHT)
            if tally.wins:
                crown, count = wins.split(size, 4)
                canvas.icon("crown", crown, theme.accent)
                canvas.text(str(tally.wins), count, size, theme.accent, LEFT)


def _draw_award(canvas: Canvas, award: Award, box: Box) -> None:
    icon, colour, title = _FEATS[award.feat]
    fastest = award.feat is Feat.FASTEST_GUESS
    figure = words.seconds(award.figure, 1) if fastest else round(award.figure)
    place, rest = box.inset(20, 0).split(96, 16)
    if box.h > 300:
        place, rest = Box.around(box.cx, box.y + 160, 220), box.inset(60, 0).band(290, 150)
    medal = Box.around(place.cx, place.cy, place.w)
    canvas.disc(medal, colour)
    canvas.icon(icon, medal.inset(medal.w / 5), INK)
    lines = Box.around(rest.cx, rest.cy, rest.w, 108)
    canvas.text(
        f"{_(title)}: {figure}", lines.band(0, 44), 36, canvas.theme.soft, LEFT, heavy=False
    )
    holders = lines.band(48, 60)
    if len(award.players) <= 2:
        for player, share in zip(
            award.players, holders.columns(len(award.players), 8), strict=True
        ):
            name_tag(canvas, player, share, 48 if len(award.players) == 1 else 32)
        return
    step = min(66, (holders.w - 60) / (len(award.players) - 1))
    for seat, player in enumerate(award.players):
        badge(canvas, player, Box(holders.x + seat * step, holders.y, 60, 60))
