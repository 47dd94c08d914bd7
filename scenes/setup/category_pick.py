"""The four categories and, below them, the packs and the players' own decks."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from game import words
from game.dealer import Dealer
from game.decks.builtin import BUILT_IN, CATEGORIES, PACKS
from game.decks.errors import DeckError
from game.decks.words import explain
from game.i18n import _, ngettext
from game.lineup import Lineup
from game.rules.refusals import Reason, Refused
from scenes.parts.deck_counts import DeckCounts
from scenes.parts.deck_looks import deck_picture, deck_subtitle, deck_title
from scenes.parts.props import heading
from scenes.parts.tiles import tick_mark, tile
from scenes.stage.drawing import lettering
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import Canvas, Target
from scenes.stage.drawing.theme import INK, deck_colour
from scenes.stage.input.actions import Action
from scenes.stage.menus.dialog import Answer, Question, inform
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.widgets import button
from scenes.stage.scene import Hint, Stage

_IN_VIEW = 6


class CategoryPick(MenuScene):
    name = "category-pick"
    across = True

    def __init__(self, stage: Stage, dealer: Dealer, lineup: Lineup) -> None:
        super().__init__(stage)
        self._dealer, self.lineup = dealer, lineup
        self._first = 0
        self.counts = DeckCounts(self._count)
        self.uncovered()
        last = [
            each for each in self.stage.preferences.categories if each in (*CATEGORIES, *self._more)
        ]
        self._ticked = last if lineup.settings.mixed_categories else []
        if last:
            self.selected = _key(last[0])
            self.moved()

    def uncovered(self) -> None:
        self._more = [*PACKS, *self._dealer.catalogue.shelf.names()]
        self._first = min(self._first, max(0, len(self._more) - _IN_VIEW))
        self._seen = self._dealer.seen()
        self.counts.forget()
        self._count_now = cache(self._count)

    @property
    def _rows(self) -> tuple[Box, Box]:
        spare = 50 if self.lineup.settings.mixed_categories else 0
        area = BODY.inset(10, 0)
        return area.band(8, 420 - spare), area.band(460 - spare, 280 - spare)

    def groups(self) -> list[list[Item]]:
        upper, lower = self._rows
        if len(self._more) > _IN_VIEW:
            lower = lower.inset(50, 0)
        places = dict(enumerate(lower.columns(min(len(self._more), _IN_VIEW), 28), self._first))
        groups = [
            [
                self._tile(each, box)
                for each, box in zip(CATEGORIES, upper.columns(4, 28), strict=True)
            ],
            [self._tile(each, places.get(n)) for n, each in enumerate(self._more)],
        ]
        if self.lineup.settings.mixed_categories:
            place = Box.around(BODY.cx, BODY.bottom - 42, 600, 76)
            groups.append([button("play", place, _("Play"), lambda: self._start(self._ticked))])
        return groups

    def hints(self) -> list[Hint]:
        ticking = self.lineup.settings.mixed_categories and self.selected != "play"
        return [(Action.CHOOSE, _("Tick") if ticking else _("Play")), (Action.BACK, _("Back"))]

    def draw(self, canvas: Canvas) -> None:
        mixed = self.lineup.settings.mixed_categories
        heading(canvas, _("Pick your categories") if mixed else _("Pick a category"))
        self.draw_items(canvas)
        if self.counts.pending:
            canvas.again_at(canvas.now + 0.1)
        lower = self._rows[1]
        ends = (
            ("left", lower.split(40)[0], self._first - 1),
            ("right", lower.split(-40)[1], self._first + _IN_VIEW),
        )
        for icon, place, beyond in ends:
            if 0 <= beyond < len(self._more):
                canvas.icon(icon, place, canvas.theme.text)
                canvas.targets.append(Target(place, partial(self.select, _key(self._more[beyond]))))

    def moved(self) -> None:
        keys = list(map(_key, self._more))
        if self.selected in keys:
            at = keys.index(self.selected)
            self._first = min(at, max(self._first, at - _IN_VIEW + 1))

    def _tile(self, category: str, box: Box | None) -> Item:
        return Item(
            _key(category), box, partial(self._paint, category), partial(self._pick, category)
        )

    def _paint(self, category: str, canvas: Canvas, box: Box, selected: bool) -> None:
        title, subtitle = deck_title(category), deck_subtitle(category)
        # An own deck's long name takes a second line from the picture.
        extra = 24 if not subtitle and lettering.width(title, 32) > box.w - 28 else 0
        art = box.h - (180 if subtitle else 128) - extra
        rest = tile(canvas, box, deck_colour(category), deck_picture(category), art, selected)
        canvas.text(title, rest.band(0, 60 + extra), 52 if subtitle else 44, INK, leading=1.1)
        if subtitle:
            canvas.text(subtitle, rest.band(58, 42), 32, INK)
        count = self._count_now if category in BUILT_IN else self.counts.text
        canvas.text(count(category), rest.band(rest.h - 46, 42), 32, INK, heavy=False)
        if category in self._ticked:
            tick_mark(canvas, box.right - 40, box.y + 36)

    def _count(self, category: str) -> str:
        """Only decks in view are read, each once, and an own one on another thread."""
        try:
            cards = self._dealer.catalogue.cards(category)
        except DeckError:
            return _("Unreadable")
        new = len({card.key for card in cards} - self._seen.keys())
        return ngettext("{count} new card", "{count} new cards", new).format(count=new)

    def _pick(self, category: str) -> None:
        if not self.lineup.settings.mixed_categories:
            self._start([category])
        elif category in self._ticked:
            self._ticked.remove(category)
        else:
            self._ticked.append(category)

    def _start(self, categories: list[str]) -> None:
        if not categories:
            self.stage.refuse(_("Tick at least one category."))
            return
        try:
            state = self._dealer.shuffle(self.lineup, categories)
        except DeckError as error:
            inform(self.stage, _("This deck cannot be read"), explain(error))
        except Refused as refused:
            ways_out = self._ways_out(refused, categories)
            text = words.explain_refusal(refused)
            self.stage.push(Question(self.stage, _("Not enough cards"), text, ways_out))
        else:
            self.stage.prefer(categories=tuple(categories))
            self._dealer.start(state)

    def _ways_out(self, refused: Refused, categories: list[str]) -> list[Answer]:
        """They hold for this game and its rematches, and leave the house rules as they are."""
        settings = self.lineup.settings

        def mix_in() -> None:
            self.lineup = replace(self.lineup, settings=replace(settings, mixed_categories=True))
            self._ticked = list(categories)

        def play_with(**rules: Any) -> None:
            self.lineup = replace(self.lineup, settings=replace(settings, **rules))
            self._start(categories)

        ways: list[Answer] = []
        if refused.reason is Reason.TOO_FEW_CARDS:
            ways.append((_("Mix in another category"), mix_in))
        if refused.have and not settings.repeats:
            ways.append((_("Let cards come again"), partial(play_with, repeats=True)))
        fewer = settings.cards_a_turn * refused.have // max(refused.needed, 1)
        if fewer and not settings.rules.one_clock:
            label = _("Play {cards} a turn").format(cards=words.cards(fewer))
            ways.append((label, partial(play_with, **{settings.cards_field: fewer})))
        return [*ways, (_("Back"), None)]


def _key(category: str) -> str:
    """An own deck may be called anything, even what a button is."""
    return f"deck {category}"
