"""Who is playing: the names, in the order that people sit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game import words
from game.decks.font import cannot_draw
from game.i18n import _
from game.name_list import seat_all, split_names
from game.rules import people
from game.rules.refusals import Reason, Refused
from game.rules.settings import FEWEST_PLAYERS, LONGEST_NAME, MOST_PLAYERS, SMALLEST_TEAM, Sides
from game.rules.state import Player
from scenes.parts.places import Go, Place
from scenes.parts.player_items import player_item, stand_in_name
from scenes.parts.props import heading
from scenes.setup.draft import Draft
from scenes.setup.seat import Seat
from scenes.stage.attempt import attempt
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.input.actions import Action
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.text_field import TextField
from scenes.stage.menus.widgets import button, entry
from scenes.stage.scene import Hint, Stage

BOARD, HELP, FOOT = BODY.band(-8, 600), BODY.band(604, 56), BODY.inset(6, 0).band(674, 78)
ASIDE = BOARD.split(-620)[1]
_FEW = 5


def phones_button(go: Go, box: Box) -> Item:
    help_line = _("Scan a QR code to get your secret mode by phone and write your own cards.")
    return button("phones", box, _("Phones"), partial(go, Place.PHONES), "phone", help_line)


class Roster(MenuScene):
    name = "players"
    by_place = True
    first = "add"

    def __init__(self, stage: Stage, go: Go, draft: Draft, done: Callable[[], None]) -> None:
        super().__init__(stage)
        self._go, self._draft, self._done = go, draft, done
        self._new = TextField(LONGEST_NAME)
        self._undos: list[Callable[[], None]] = []
        self._at_first = draft.players

    @property
    def _players(self) -> tuple[Player, ...]:
        return self._draft.players

    @property
    def _roomy(self) -> bool:
        return len(self._players) < _FEW

    def groups(self) -> list[list[Item]]:
        players, columns = self._players, self._places()
        boxes = [box for column in columns for box in column]
        help_line = _("Rename, move or mark as a child.")
        items = [
            player_item(player, box, partial(self._open_seat, player), help_line)
            for player, box in zip(players, boxes, strict=False)
        ]
        if len(players) < MOST_PLAYERS:
            field = entry("add", boxes[-1], self._new, _("Type a name…"), self._enter_name)
            items.append(replace(field, help_line=_("Add everyone in the order they're sitting.")))
        listed = iter(items)
        return [*([next(listed) for _box in column] for column in columns), *self._buttons()]

    def _places(self) -> list[list[Box]]:
        """For each player and the field. A second column comes before the names must shrink."""
        area, count = BOARD.inset(24, 18), min(len(self._players) + 1, MOST_PLAYERS)
        if self._roomy:
            return [area.split(1040)[0].rows(count, 14, 100)]
        if count > 2 * _FEW:
            return area.listing(count, 10, 84)
        left, right = (side.rows(_FEW, 14, 100) for side in area.columns(2, 20))
        return [left, right[: count - _FEW]]

    def _buttons(self) -> list[list[Item]]:
        stand_in = stand_in_name(self._players, len(self._players) + 1)
        entries: list[tuple[str, str, Callable[[], object], str]] = [
            ("stand-in", stand_in, partial(self._try_to_add, stand_in), "plus"),
            ("nameless", _("Two teams, no names"), self._play_without_names, "teams"),
        ]
        if self._players:
            entries[1] = ("clear", _("New group"), partial(self._remove, *self._players), "bin")
        if self._undos:
            entries.append(("undo", _("Undo"), self._undo, "again"))
        rest, onward = FOOT.split(-340, 24)
        first, rest = rest.split(360, 24)
        places = (first, *rest.split(640, 24))
        others = [
            [button(key, place, label, then, icon)]
            for (key, label, then, icon), place in zip(entries, places, strict=False)
        ]
        others.append([button("next", onward, _("Next"), self._go_on)])
        if self._roomy:
            others.append([phones_button(self._go, ASIDE.inset(70, 0).band(490, 78))])
        return others

    def hints(self) -> list[Hint]:
        if self.current().field:
            done = not self._new.text.strip() and len(self._players) >= FEWEST_PLAYERS
            keys = [(Action.CHOOSE, _("That's everyone") if done else _("Add"))]
            return [*keys, (Action.PASTE, _("Paste a list")), (Action.BACK, _("Back"))]
        removable = [(Action.DELETE, _("Remove"))] if self._selected_player else []
        return [(Action.CHOOSE, _("Choose")), *removable, (Action.BACK, _("Back"))]

    @property
    def takes_typing(self) -> bool:
        """People just start typing a name."""
        return True

    @property
    def _selected_player(self) -> Player | None:
        key = self.selected
        return next((each for each in self._players if key == f"player {each.id}"), None)

    def typed(self, text: str) -> None:
        if text.strip() and len(self._players) >= MOST_PLAYERS:
            self.stage.tell(words.explain_refusal(Refused(Reason.TOO_MANY_PLAYERS)))
        elif text.strip():
            self.select("add")
        super().typed(text)

    def pasted(self, text: str) -> None:
        names = split_names(text)
        if len(names) < 2:
            super().pasted(text)
            return
        seating = seat_all(self._players, names)
        if added := {player.name for player in seating.players[len(self._players) :]}:
            self._undos.append(partial(self._take_out, added))
        self._draft.seat(seating.players)
        news = [_("Added: {count}.").format(count=len(added))]
        for listed, sentence in (
            (seating.no_room, _("No room for: {names}.")),
            (seating.repeated, _("Already here: {names}.")),
            (seating.shortened, _("Shortened: {names}.")),
        ):
            if listed:
                news.append(sentence.format(names=words.names(listed, 3)))
        self.stage.tell(" ".join([*news, cannot_draw(" ".join(added))]).strip())
        self.selected = "add" if len(self._players) < MOST_PLAYERS else "next"

    def act(self, action: Action) -> None:
        if action is Action.DELETE and (player := self._selected_player):
            later = self._players[self._players.index(player) + 1 :]
            self._remove(player)
            self.selected = f"player {later[0].id}" if later else "add"
        elif action is Action.UNDO and self._undos:
            self._undo()
        else:
            super().act(action)

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, _("Who's playing?"))
        canvas.board(BOARD)
        if self._roomy:
            canvas.picture("mascot/happy", ASIDE.band(30, 440))
        help_line = self.draw_items(canvas).help_line
        canvas.text(help_line or _("Players, clockwise"), HELP, 40, canvas.theme.soft, heavy=False)

    def _open_seat(self, player: Player) -> None:
        self.stage.push(Seat(self.stage, self._draft, player.id, self._remove))

    def _remove(self, *gone: Player) -> None:
        seats = {self._players.index(player): player for player in gone}
        self._undos.append(partial(self._put_back, seats))
        self._take_out({player.name for player in gone})

    def _take_out(self, names: set[str]) -> None:
        self._draft.seat(tuple(player for player in self._players if player.name not in names))

    def _put_back(self, seats: dict[int, Player]) -> None:
        """What was added or changed since then stays."""
        players = list(self._players)

        def put(seat: int, player: Player) -> None:
            free_id = people.new_player(player.name, players).id
            if any(each.id == player.id for each in players):
                player = replace(player, id=free_id)
            players.insert(seat, people.with_own_badge(player, players))

        for seat, player in seats.items():
            attempt(self.stage, partial(put, seat, player))
        self._draft.seat(tuple(players))

    def _undo(self) -> None:
        self._undos.pop()()
        self.selected = "add"

    def _enter_name(self) -> None:
        name = self._new.text.strip()
        if not name and len(self._players) >= FEWEST_PLAYERS:
            self._go_on()
        elif self._try_to_add(name or stand_in_name(self._players, len(self._players) + 1)):
            self._new.set("")

    def _try_to_add(self, name: str) -> bool:
        def add() -> None:
            self._draft.seat((*self._players, people.new_player(name, self._players)))

        added = attempt(self.stage, add)
        if len(self._players) >= MOST_PLAYERS:
            self.select("next")
        return added

    def _play_without_names(self) -> None:
        self._draft.keep(self._draft.lineup.in_teams_of(2).without_names())
        self._done()

    def _use_new_names(self) -> None:
        """Teams that had no names would go on without those that were just entered."""
        lineup, count = self._draft.lineup, len(self._players)
        if not lineup.nameless or self._players == self._at_first or count < FEWEST_PLAYERS:
            return
        teams, named = min(len(lineup.teams.names), count // SMALLEST_TEAM), lineup.without_names(0)
        self._draft.keep(named.in_teams_of(teams) if teams > 1 else named.with_sides(Sides.SOLO))

    def _go_on(self) -> None:
        # A name that was typed but not entered is still meant to play.
        if name := self._new.text.strip():
            if not self._try_to_add(name):
                self.select("add")
                return
            self._new.set("")
        self._use_new_names()
        if len(self._players) >= FEWEST_PLAYERS or self._draft.lineup.nameless:
            self._done()
        else:
            self.stage.refuse(words.explain_refusal(Refused(Reason.TOO_FEW_PLAYERS)))
            self.select("add")
