"""Which screens may be next, so that the loop can get them ready while it rests."""

from collections.abc import Iterator
from functools import partial

from game.decks.builtin import BUILT_IN
from game.evening import Evening
from scenes.front.title import Title
from scenes.parts.places import Go
from scenes.play.coming import Coming
from scenes.setup.category_pick import CategoryPick
from scenes.setup.draft import Draft
from scenes.setup.roster import Roster
from scenes.setup.ways import Ways
from scenes.stage.drawing.rehearsal import Draw
from scenes.stage.live import LiveStage


def screens_after(stage: LiveStage, go: Go, evening: Evening) -> Iterator[Draw]:
    top, session = stage.top, evening.session
    if isinstance(top, Title | Roster):
        draft = Draft(stage, evening.dealer)
        yield Roster(stage, go, draft, top.close).draw
        yield Ways(stage, go, draft).draw
    elif isinstance(top, Ways):
        # The category pick counts them all, which is too much for one slice.
        yield from (partial(_read, evening, deck) for deck in BUILT_IN)
    elif isinstance(top, CategoryPick):
        yield from Coming(stage, go).at_the_start(top.lineup, top.likely)
    elif session and len(stage.stack) == 1:
        turn = session.state.turn
        yield from Coming(stage, go).after(session.tv, turn.plays if turn else ())
    yield from (scene.draw for scene in top.coming())


def _read(evening: Evening, deck: str, _canvas: object) -> None:
    evening.catalogue.cards(deck)
