"""The screens that may follow a game's present one, imagined from what the whole room knows.

So what is made ready, and when, is the same whoever the Traitor is: every Game Mode's card, and
every helper's unmasking. Only the next card is known ahead, and it is drawn unseen like the rest.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import Any

from game.lineup import Lineup
from game.rules.awards import Award, Feat
from game.rules.cards import CHILDREN, Card
from game.rules.referee import new_game
from game.rules.refusals import Refused
from game.rules.state import Phase, Play, Verdict
from game.session.beats import CARD_UP, COUNT_IN_SECONDS, Beat
from game.session.ceremony import CeremonyView
from game.session.console import Console
from game.session.views import Modes, RevealView, Timing, TurnView, View, Views, VoteView
from scenes.parts.places import Go
from scenes.parts.props import mascot
from scenes.play import pause
from scenes.play.card_up import RING, CardUp
from scenes.play.ceremony import Ceremony
from scenes.play.countdown import draw_every_arc
from scenes.play.deal import Deal
from scenes.play.finale import Finale
from scenes.play.game_scene import GameScene
from scenes.play.get_ready import GetReady
from scenes.play.one_word import OneWord
from scenes.play.open_deal import OpenDeal
from scenes.play.recap import Recap
from scenes.play.reveal import Reveal
from scenes.play.scoreboard import Scoreboard
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.drawing.rehearsal import Draw
from scenes.stage.hints import draw_hints
from scenes.stage.scene import Stage

_ENOUGH_CARDS = 200
# At a larger table, a name is left to the frame that shows it.
_MOST_SUSPECTS = 8


class _Imagined(Console):
    def __init__(self, view: View) -> None:
        self._view = view

    @property
    def view(self) -> View:
        return self._view

    def allows(self, move: object) -> bool:
        return False


class Coming:
    def __init__(self, stage: Stage, go: Go) -> None:
        self._stage, self._go = stage, go

    def at_the_start(self, lineup: Lineup, decks: Sequence[str]) -> Iterator[Draw]:
        """From a game of blank cards, which is never played."""
        cards = (Card(str(n), "", (*decks, CHILDREN)[n % 2 - 1]) for n in range(_ENOUGH_CARDS))
        settings = replace(lineup.settings, repeats=True)
        try:
            state = new_game(lineup.seated, settings, decks, cards, 0, teams=lineup.teams)
        except Refused:
            return
        view = Views(state, Timing()).tv
        assert view.turn
        yield from self._opening(view, view.turn)

    def after(self, view: View, plays: tuple[Play, ...]) -> Iterator[Draw]:
        """The soonest first. With a card up there is nothing, so that no verdict waits."""
        view = replace(view, mode=None)
        match view.phase, view.turn:
            case _ if view.timing.beat in CARD_UP:
                return
            case _, TurnView() as turn if view.timing.beat is Beat.FLASH:
                yield self._next_card(view, turn, plays)
            case ((Phase.DEAL | Phase.OPEN_DEAL | Phase.ONE_WORD), TurnView() as turn):
                yield from self._looks(view, turn) if view.phase is Phase.DEAL else ()
                yield self._screen(GetReady, view)
                yield self._screen(OneWord, view)
            case Phase.GET_READY, TurnView() as turn:
                yield self._next_card(view, turn, plays)
                yield from self._turn(view, turn)
            case Phase.RECAP, TurnView() as turn:
                yield from self._reveal(view, turn) if turn.dealt else ()
                yield self._screen(Scoreboard, replace(view, turn=None))
            case Phase.SCOREBOARD, _ if view.queue:
                yield from self._opening(view, _next_turn(view))
            case Phase.SCOREBOARD | Phase.WINNER, _:
                yield from self._honours(view) if view.winner_is_out else self._ceremony(view)

        yield partial(mascot, mood="sleep", box=pause.FACE, since=-math.inf)

    def _screen(
        self, kind: type[GameScene], view: View, beat: Beat = Beat.WAITING, **timing: Any
    ) -> Draw:
        began = self._stage.now - timing.pop("gone", 0)
        imagined = replace(view.timing, beat=beat, began=began, seconds=1, **timing)
        scene = kind(self._stage, self._go, _Imagined(replace(view, timing=imagined)))

        def draw(canvas: Canvas) -> None:
            scene.draw(canvas)
            draw_hints(canvas, scene.hints(), self._stage.controls, scene.context, scene.act)

        return draw

    def _opening(self, view: View, turn: TurnView) -> Iterator[Draw]:
        view = replace(view, turn=turn, queue=view.queue[view.turn is None :])
        if turn.dealt and turn.helpers:
            yield self._screen(Deal, view, looker=turn.helpers[0].id)
        elif view.settings.rules.deals_modes and turn.helpers:
            for held in _every_mode_dealt(view, turn):
                yield self._screen(OpenDeal, replace(view, turn=replace(turn, open_modes=held)))
            yield self._screen(OneWord, view)
        yield self._screen(GetReady, view)

    def _looks(self, view: View, turn: TurnView) -> Iterator[Draw]:
        waiting = [each.id for each in turn.helpers if each.id not in turn.looked]
        for looker in waiting[:1]:
            yield self._screen(Deal, view, Beat.CLOSE_EYES, looker=looker)
            for mode in view.settings.modes:
                yield self._screen(Deal, replace(view, mode=mode), Beat.SECRET, looker=looker)
            yield self._screen(Deal, view, Beat.CLEARING, looker=looker)
        for looker in waiting[1:2]:
            later = replace(turn, looked=(*turn.looked, waiting[0]))
            yield self._screen(Deal, replace(view, turn=later), looker=looker)

    def _turn(self, view: View, turn: TurnView) -> Iterator[Draw]:
        for second in range(COUNT_IN_SECONDS):
            yield self._screen(GetReady, view, Beat.COUNT_IN, gone=second + 0.5)
        for deck in view.decks:
            yield self._screen(CardUp, replace(view, card=Card("", "?", deck)), Beat.ARRIVING)
        ending = replace(turn, seconds_used=(turn.seconds or 0) - 1)
        yield self._screen(CardUp, replace(view, turn=ending, card=Card("")), Beat.ARRIVING)
        for verdict in Verdict:
            judged = replace(turn, verdicts=(verdict, *turn.verdicts[1:]))
            yield self._screen(CardUp, replace(view, turn=judged), Beat.FLASH)
        for verdict in (Verdict.GUESSED, Verdict.FOUL):
            plays = (Play(Card(""), 0, verdict),) * len(turn.verdicts)
            over = replace(turn, verdicts=(verdict,) * len(plays), recap=plays)
            yield self._screen(Recap, replace(view, turn=over))
        if turn.seconds:
            yield partial(draw_every_arc, box=RING)
        # Once more, as only the latest few large corners are kept.
        yield self._screen(GetReady, view, Beat.COUNT_IN)

    def _next_card(self, view: View, turn: TurnView, plays: tuple[Play, ...]) -> Draw:
        if card := next((play.card for play in plays if play.verdict is None), None):
            return self._screen(CardUp, replace(view, card=card), Beat.ARRIVING)
        return self._screen(Recap, replace(view, turn=replace(turn, recap=plays)))

    def _reveal(self, view: View, turn: TurnView) -> Iterator[Draw]:
        view = replace(view, vote=VoteView(turn.helpers, (), ()))
        yield self._screen(Reveal, view)
        yield self._screen(Reveal, view, Beat.SUSPENSE)
        for suspect in (None, *turn.helpers[:_MOST_SUSPECTS]):
            unmasked = replace(view, reveal=RevealView(suspect, 1, ()))
            yield self._screen(Reveal, unmasked, Beat.UNMASKING)
        for held in _every_mode_dealt(view, turn):
            yield self._screen(Reveal, replace(view, reveal=RevealView(None, 0, held)), Beat.MODES)

    def _ceremony(self, view: View) -> Iterator[Draw]:
        """With the standings as the room last saw them."""
        podium = tuple(row for row in view.standings if row.place <= 3)
        for beat in (Beat.CURTAIN, Beat.THIRD, Beat.SECOND, Beat.DRUM_ROLL, Beat.FIRST):
            yield self._screen(Ceremony, replace(view, ceremony=CeremonyView(podium, 3, ())), beat)
        for feat in Feat:
            given = CeremonyView(podium, 3, (Award(feat, view.players[:1], 1),))
            yield self._screen(Ceremony, replace(view, ceremony=given), Beat.AWARD)

    def _honours(self, view: View) -> Iterator[Draw]:
        if view.ceremony:
            yield self._screen(Finale, replace(view, awards=view.ceremony.awards))


def _every_mode_dealt(view: View, turn: TurnView) -> Iterator[Modes]:
    modes = view.settings.modes
    for first in range(0, len(modes), len(turn.helpers)):
        yield tuple(zip(turn.helpers, islice(cycle(modes), first, None), strict=False))


def _next_turn(view: View) -> TurnView:
    """Near enough for its first screens."""
    slot, settings = view.queue[0], view.settings
    guesser = view.player(slot.guesser)
    seat = view.players.index(guesser)
    clockwise = (*view.players[seat + 1 :], *view.players[:seat])
    return TurnView(
        slot=slot,
        guesser=guesser,
        helpers=tuple(each for each in clockwise if each.present and each.team == guesser.team),
        dealt=settings.rules.deals_modes and not settings.open_deal,
        open_modes=(),
        looked=(),
        one_word=False,
        started=False,
        verdicts=(None,) * settings.cards_a_turn,
        seconds=settings.card_seconds(),
        seconds_used=0,
        one_clock=settings.rules.one_clock,
        recap=(),
        deal=0,
        banished=(),
    )
