"""Starts and resumes games, and shows the scene that the game's phase calls for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from game.decks.shelf import Deleted, Shelf
from game.i18n import _
from game.rules import moves
from game.rules.cards import Card
from game.rules.refusals import Reason, Refused
from game.rules.state import Phase, State
from game.session import Beat, Session
from game.storage.store import SavedGame, new_game_id
from game.words import VERDICTS, explain_notice, explain_refusal
from scenes.deal import Deal
from scenes.get_ready import GetReady
from scenes.how_to_play import HowToPlay
from scenes.one_word import OneWord
from scenes.parts.game_scene import GameScene
from scenes.pause import Pause
from scenes.recap import Recap
from scenes.reveal import Reveal
from scenes.scoreboard import Scoreboard
from scenes.stage.dialog import Question, inform
from scenes.stage.loop import Stage
from scenes.stage.refusals import attempt
from scenes.title import Title
from scenes.turn import Turn
from scenes.winner import Winner

SCENES: dict[Phase, type[GameScene]] = {
    Phase.DEAL: Deal,
    Phase.ONE_WORD: OneWord,
    Phase.GET_READY: GetReady,
    Phase.CARD: Turn,
    Phase.RECAP: Recap,
    Phase.REVEAL: Reveal,
    Phase.SCOREBOARD: Scoreboard,
    Phase.WINNER: Winner,
}


@dataclass
class LivePace:
    """Settings changed during a pause count at once."""

    stage: Stage

    @property
    def picture_delay(self) -> float:
        return self.stage.preferences.picture_delay

    @property
    def secret_seconds(self) -> int:
        return self.stage.preferences.secret_seconds


class Router:
    def __init__(self, stage: Stage, seed: int | None) -> None:
        self.stage = stage
        self.shelf = Shelf(stage.store.folder / "decks")
        self.deleted_decks: list[Deleted] = []
        self.random = Random(seed)
        self.session: Session | None = None
        self._showing: object = None
        self._moment: object = None
        self._seen: Card | None = None
        self._told_of_silence = False
        stage.director = self
        self.to_title()

    @property
    def busy(self) -> bool:
        return self.session is not None and self.session.running

    def to_title(self) -> None:
        self.session = None
        self.stage.stack = [Title(self)]

    def unless_unfinished(self, then: Callable[[], None]) -> None:
        """A new game takes the unfinished one's place, so the host is asked first."""
        saved = self.stage.store.unfinished
        if saved is None:
            then()
            return
        names = ", ".join(player.name for player in saved.state.present)
        answers = [(_("Continue that game"), self.resume), (_("Start a new one"), then)]
        text = _("A new game will take its place. Playing: {names}").format(names=names)
        self.stage.push(Question(self.stage, _("A game is unfinished"), text, answers))

    def start(self, state: State) -> None:
        self._enter(SavedGame(new_game_id(), state))

    def resume(self) -> None:
        if saved := self.stage.store.unfinished:
            self._enter(saved)

    def play(self, move: moves.Move) -> bool:
        """A refusal is explained on screen."""
        assert self.session
        return attempt(self.stage, partial(self.session.play, move))

    def undo(self) -> None:
        assert self.session
        turn = self.session.view.turn
        try:
            self.session.undo()
        except Refused as refused:
            if refused.reason is not Reason.NOT_NOW:
                self.stage.tell(explain_refusal(refused))
            return
        # With no card up, nothing else would show what has changed.
        if turn and not self.busy and (verdict := turn.verdicts[turn.judged - 1]):
            self.stage.tell(_("Taken back: {verdict}").format(verdict=_(VERDICTS[verdict])))

    def pause(self) -> None:
        if self.session:
            self.session.pause()

    def interrupt(self) -> None:
        if self.busy:
            self.pause()

    def show_help(self) -> None:
        self.interrupt()
        self.follow()
        if not isinstance(self.stage.top, HowToPlay):
            self.stage.push(HowToPlay(self.stage))

    def take_file(self, path: Path) -> None:
        from scenes.decks.importer import Importer

        if self.session and self.session.view.phase is not Phase.WINNER:
            if not self.busy:
                self.stage.tell(_("Decks can be imported once the game is over."))
        else:
            self.stage.push(Importer(self, path))

    def tick(self) -> None:
        if self.session:
            self.session.tick(self.stage.now)
        self.follow()
        notices = self.stage.store.notices
        if notices and isinstance(self.stage.top, Title):
            inform(self.stage, _("Good to know"), explain_notice(notices.popleft()))
        elif notices and not self.busy and not self.stage.banner.showing(self.stage.now):
            self.stage.tell(explain_notice(notices.popleft()))

    def follow(self) -> None:
        session, stack = self.session, self.stage.stack
        if session is None:
            return
        turn = session.view.turn
        scene = Deal if session.reminded else SCENES[session.view.phase]
        # Each handoff is a screen of its own, with its own guard.
        showing = (scene, turn and (turn.slot, turn.looked), session.looker)
        if showing != self._showing:
            self._showing, stack[0] = showing, scene(self, session)
        if session.paused and not any(isinstance(each, Pause) for each in stack):
            self.stage.push(Pause(self, session))
        if (moment := (session.beat, session.beat_began, stack[0])) != self._moment:
            self._moment = moment
            self.stage.redraw()
        up = turn.card if turn and session.beat in (Beat.ARRIVING, Beat.CARD) else None
        if up and up is not self._seen:
            self._seen = up
            self.stage.store.mark_seen(up)

    def _enter(self, saved: SavedGame) -> None:
        stage = self.stage
        self.session = session = Session(saved.state, LivePace(stage), stage.now)
        session.on_cue.append(stage.speaker.play)
        session.on_change.append(partial(self._save, saved.id))
        self._save(saved.id, session.state)
        session.resume()
        self._showing = None
        del stage.stack[1:]
        self.follow()
        if not stage.speaker.audible and not self._told_of_silence:
            self._told_of_silence = True
            if stage.speaker.connected:
                stage.tell(_("The game is muted, so the guesser will hear no cues."))
            else:
                stage.tell(_("There is no sound, so call out the verdicts and when to open eyes."))

    def _save(self, game_id: str, state: State) -> None:
        self.stage.store.save_game(SavedGame(game_id, state))
