"""The guesser turns round and sees the cards. Any verdict can still be corrected."""

from functools import partial

from game import words
from game.i18n import _
from game.rules import moves
from game.rules.state import Play, Verdict
from game.rules.turns import possible_verdicts
from scenes.parts.props import heading, mascot, pip, star_tag
from scenes.play.game_scene import GameMenu
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import LEFT, RIGHT, Canvas
from scenes.stage.input.actions import Action
from scenes.stage.menus.item import Item
from scenes.stage.menus.widgets import button, label_size, one_line, plate
from scenes.stage.scene import Hint

ASIDE, CARDS = BODY.inset(6).split(440, 44)


class Recap(GameMenu):
    name = "recap"
    first = onward = "continue"

    def groups(self) -> list[list[Item]]:
        plays = self.turn.recap
        rows = CARDS.band(0, CARDS.h - 110).rows(len(plays), 14, 116, middle=True)
        cards = [
            Item(f"card {n}", row, partial(self._paint, play), partial(self._correct, n, 1))
            for n, (play, row) in enumerate(zip(plays, rows, strict=True))
        ]
        place = Box.around(CARDS.cx, CARDS.bottom - 42, 560, 84)
        return [[*cards, button("continue", place, _("Next"), self.go_on)]]

    def hints(self) -> list[Hint]:
        if self.current().key == "continue":
            return [
                (Action.CHOOSE, _("Next")),
                (Action.UP, _("Correct a verdict")),
                (Action.BACK, _("Pause")),
            ]
        return [(Action.CHOOSE, _("Change the verdict")), (Action.BACK, _("Pause"))]

    def act(self, action: Action) -> None:
        key = self.current().key
        if action is Action.UNDO:
            self.select(f"card {len(self.turn.recap) - 1}")
        elif key != "continue" and action in (Action.LEFT, Action.RIGHT):
            self._correct(int(key.split()[1]), 1 if action is Action.RIGHT else -1)
        else:
            super().act(action)

    def draw(self, canvas: Canvas) -> None:
        turn = self.turn
        guessed = turn.verdicts.count(Verdict.GUESSED)
        heading(canvas, _("You can turn round!"))
        star_tag(canvas, turn.guesser, ASIDE.band(0, 100), 56)
        mascot(
            canvas,
            "cheer" if 2 * guessed > len(turn.recap) else "oops",
            ASIDE.band(130, 420),
            self.opened,
        )
        canvas.text(
            f"{guessed} / {len(turn.recap)}", ASIDE.band(560, 170), 136, canvas.theme.accent
        )
        self.draw_items(canvas)

    def _paint(self, play: Play, canvas: Canvas, box: Box, selected: bool) -> None:
        assert play.verdict
        ink, size = plate(canvas, box, selected), label_size(box)
        phrase, rest = box.inset(24, 4).split(-380, 16)
        canvas.text(play.card.phrase, phrase, size, ink, LEFT, leading=1.1)
        word, mark = rest.split(-min(96, box.h * 1.2), 16)
        canvas.text(
            _(words.VERDICTS[play.verdict]), one_line(word, 36), 36, ink, RIGHT, heavy=False
        )
        pip(canvas, play.verdict, Box.around(mark.cx + 10, mark.cy, mark.w, min(76, mark.h - 4)))

    def _correct(self, place: int, step: int) -> None:
        play = self.turn.recap[place]
        verdicts = possible_verdicts(self.view.settings, play.card)
        assert play.verdict
        self.ask(
            moves.Correct(place, verdicts[(verdicts.index(play.verdict) + step) % len(verdicts)])
        )
