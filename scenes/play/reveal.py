"""The room points, a drum rolls, the Traitor is unmasked, and then who had which Game Mode."""

import math

from game import words
from game.i18n import _
from game.rules.state import Player
from game.session.beats import SUSPENSE_SECONDS, Beat
from game.session.views import RevealView
from scenes.parts.props import heading, mascot, star_tag
from scenes.play.accusations import draw_pointing, draw_votes
from scenes.play.game_scene import WaitingScene
from scenes.play.mode_board import draw_mode_board
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.motion import ease_both, steady
from scenes.stage.drawing.theme import CREAM, INK, PINK, VIOLET, YELLOW
from scenes.stage.input.actions import Action
from scenes.stage.scene import Hint

FACE, WORDS = BODY.split(640, 40)
_NAMES = {
    Beat.SUSPENSE: "suspense",
    Beat.VOTES: "votes",
    Beat.UNMASKING: "reveal",
    Beat.MODES: "modes",
}


class Reveal(WaitingScene):
    music = False

    @property
    def name(self) -> str:
        return _NAMES.get(self.timing.beat, "pointing")

    @property
    def _reveal(self) -> RevealView:
        assert self.view.reveal
        return self.view.reveal

    @property
    def _since(self) -> float:
        return self.timing.began

    def hints(self) -> list[Hint]:
        onward = _("Unmask!") if self.name in ("pointing", "votes") else _("Next")
        if self.name == "pointing" and self.view.vote and self.view.vote.voted:
            onward = _("Show the votes")
        return [(Action.CHOOSE, onward), *super().hints()]

    def draw(self, canvas: Canvas) -> None:
        match self.name:
            case "pointing":
                draw_pointing(canvas, self.view, self.opened)
            case "votes":
                draw_votes(canvas, self.view, self._since)
            case "modes":
                self._draw_modes(canvas)
            case _:
                self._draw_unmasking(canvas)

    def _draw_unmasking(self, canvas: Canvas) -> None:
        heading(canvas, _("Who was the Traitor?"), VIOLET)
        if self.view.reveal is None:
            self._draw_suspense(canvas)
        elif traitor := self._reveal.traitor:
            self._draw_traitor(canvas, traitor)
        else:
            mascot(canvas, "halo", FACE, self._since)
            canvas.text(_("No Traitor!"), WORDS.band(190, 200), 152, canvas.theme.accent, least=120)
            canvas.text(_("Everyone was really helping."), WORDS.band(410, 150), 60, heavy=False)

    def _draw_suspense(self, canvas: Canvas) -> None:
        """A stranger in the spotlight, who trembles with the drum roll."""
        rolled = canvas.tween(self._since, SUSPENSE_SECONDS, steady)
        head = Box.around(BODY.cx, BODY.cy, 520)
        canvas.disc(head.inset(-70), YELLOW)
        canvas.disc(head, INK)
        mask = head.inset(20).moved(y=-30)
        with canvas.carried(
            mask, mask.moved(round(14 * rolled * math.sin(rolled * 12 * math.tau)))
        ):
            canvas.panel(Box.around(mask.cx, mask.cy + 8, 340, 96), CREAM, 40)
            for eye in (-1, 1):
                canvas.disc(Box.around(mask.cx + eye * 104 + 20, mask.cy + 8, 56), INK)
            canvas.icon("mask", mask, VIOLET)
        for number, (side, y) in enumerate(((-1.0, -130), (1.0, 110), (-1.4, 170), (1.4, -170))):
            mark = Box.around(BODY.cx + side * 480, BODY.cy + y, 260)
            with canvas.popping(mark, self._since + 0.2 * number):
                canvas.text("?", mark, 208, canvas.theme.accent)

    def _draw_traitor(self, canvas: Canvas, traitor: Player) -> None:
        haul = self._reveal.haul
        mascot(canvas, "sly", FACE, self._since)
        canvas.text(_("The Traitor:"), WORDS.band(30, 90), 72, canvas.theme.soft)
        tag = WORDS.band(136, 220)
        with canvas.popping(tag, self._since, 0.3):
            star_tag(canvas, traitor, tag, 128)
        taken = (
            _("Haul: {cards}").format(cards=words.cards(haul)) if haul else _("No haul this time!")
        )
        canvas.text(taken, WORDS.band(410, 90), 72)
        for number, home in enumerate(WORDS.band(530, 180).columns(haul, 16, 136)):
            start = self._since + 0.3 + number * 0.12
            flown = canvas.tween(start, 0.45, ease_both)
            box = home._replace(x=2000, y=900).toward(home, flown) if flown < 1 else home
            canvas.slab(box, PINK, 18)
            canvas.icon("mask", box.inset(12), INK)

    def _draw_modes(self, canvas: Canvas) -> None:
        heading(canvas, _("Who had what?"), VIOLET)
        draw_mode_board(canvas, self._reveal.modes, self._since)
