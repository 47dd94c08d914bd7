"""The card is hidden and the clock stands still."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.i18n import _
from game.rules import moves
from game.rules.state import Phase, Player
from game.session import Session
from scenes.how_to_play import HowToPlay
from scenes.parts.props import mascot
from scenes.people import People, PickPlayer
from scenes.settings.settings import SettingsScene
from scenes.stage.actions import Action
from scenes.stage.canvas import Canvas
from scenes.stage.dialog import Question, draw_frame, frame
from scenes.stage.menu import Item, MenuScene
from scenes.stage.scene import Hint
from scenes.stage.widgets import button

if TYPE_CHECKING:
    from scenes.router import Router

FRAME = frame(820)
FACE, MENU = FRAME.inset(44, 0).band(136, 650).split(400, 30)


class Pause(MenuScene):
    name = "pause"
    overlay = True
    music = False

    def __init__(self, router: Router, session: Session) -> None:
        super().__init__(router.stage)
        self.router, self.session = router, session

    def groups(self) -> list[list[Item]]:
        stage, session, view = self.stage, self.session, self.session.view
        turn = view.turn
        started = bool(turn and turn.started)
        playing = turn is not None and view.phase in (Phase.ONE_WORD, Phase.GET_READY)
        open_card = playing and turn is not None and None in turn.verdicts
        undo = _("Undo the last verdict") if started else _("Repeat the last look")
        entries: list[tuple[object, str, str, Callable[[], None]]] = [
            (True, "resume", _("Resume"), self.back),
            (session.allows(moves.Undo()), "undo", undo, self._undo),
            (open_card and started, "swap", _("Swap this card"), self._swap),
            (
                open_card and turn and turn.dealt,
                "remind",
                _("Remind me of my Game Mode"),
                self._ask_who,
            ),
            (view.between_turns, "people", _("Players"), self._open_people),
            (True, "help", _("How to play"), lambda: stage.push(HowToPlay(stage))),
            (True, "settings", _("Settings"), lambda: stage.push(SettingsScene(stage))),
            (True, "end", _("End the game"), self._ask_to_end),
        ]
        offered = [entry[1:] for entry in entries if entry[0]]
        rows = zip(offered, MENU.rows(len(offered), 16, 88, middle=True), strict=True)
        return [[button(key, row, label, then) for (key, label, then), row in rows]]

    def hints(self) -> list[Hint]:
        return [(Action.CHOOSE, _("Choose")), (Action.BACK, _("Resume"))]

    def back(self) -> None:
        self.session.resume()
        self.close()

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, FRAME, _("Pause"))
        mascot(canvas, "sleep", FACE, self.opened)
        self.draw_items(canvas)

    def _undo(self) -> None:
        self.session.remind(None)
        self.router.undo()
        self.back()

    def _swap(self) -> None:
        if self.router.play(moves.SwapCard()):
            self.stage.tell(_("A new card is waiting, with a full clock."))
            self.back()

    def _ask_who(self) -> None:
        def remind(helper: Player) -> None:
            self.session.remind(helper)
            self.back()

        assert self.session.view.turn
        helpers = self.session.view.turn.helpers
        self.stage.push(PickPlayer(self.stage, _("Who needs reminding?"), helpers, remind))

    def _open_people(self) -> None:
        self.session.remind(None)
        self.stage.push(People(self.router, self.session))

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.session.remind(None)
            self.router.play(moves.EndGame())
            self.back()

        turn = self.session.view.turn
        warning = (
            _("This turn's verdicts will count as they stand.") if turn and turn.judged else ""
        )
        answers = [
            (_("Play on"), None),
            (_("End now, with the scores as they are"), end),
            (_("Keep it for later, and go to the title"), self.router.to_title),
        ]
        self.stage.push(Question(self.stage, _("End the game?"), warning, answers))
