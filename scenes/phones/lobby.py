"""The QR code, who has joined, and the host's switches. At setup, and from the pause."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game import words
from game.i18n import N_, _
from game.phones.party import Party
from game.phones.phones import Phones
from game.rules.state import Player
from scenes.parts.props import heading, name_tag
from scenes.parts.qr_code import draw_qr_code
from scenes.phones.phone_seat import PhoneSeat
from scenes.stage.drawing import lettering
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import LEFT, Canvas
from scenes.stage.drawing.theme import GREEN, INK, YELLOW
from scenes.stage.menus.dialog import Question
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.widgets import Pages, button, label_size, plate, switch
from scenes.stage.scene import Stage

CODE, RIGHT_SIDE = BODY.inset(6, 0).band(-8, 660).split(520, 28)
BOARD, SWITCHES, HELP = RIGHT_SIDE.band(0, 500), RIGHT_SIDE.band(520, 68), RIGHT_SIDE.band(604, 64)
FOOT = BODY.inset(6, 0).band(682, 72)
# If no phone has come by then, something is in the way.
HELP_AFTER_SECONDS = 30
ASKING_FIREWALL = sys.platform in ("win32", "darwin")
_COLUMNS, _ROWS = 3, 7
_CHECKS = (
    N_("Put phones on the same Wi-Fi as this PC, not the guest network."),
    N_("Switch off any VPN, on the phone and on this PC."),
    N_("Let Czółko through the firewall. Its pop-up may be behind this window."),
    N_("Try “Another address” below."),
)


def open_lobby(stage: Stage, phones: Phones) -> None:
    def switch_on() -> None:
        if phones.party is None:
            phones.switch_on()
        stage.push(PhonesLobby(stage, phones))

    # Whoever cancels the firewall's question is not asked again.
    if phones.party is None and ASKING_FIREWALL and not phones.ever_reached:
        text = _(
            "Your firewall may ask about Czółko. Allow it on both private and public networks,"
            " or phones can't join. No pop-up? Look behind this window."
        )
        answers = [(_("Switch phones on"), switch_on), (_("Back"), None)]
        stage.push(Question(stage, _("One thing first"), text, answers))
    else:
        switch_on()


class PhonesLobby(MenuScene):
    """`onward` is for a game that waits here to start."""

    name = "phones"
    across = by_place = True
    first = "done"

    def __init__(
        self, stage: Stage, phones: Phones, onward: Callable[[], object] | None = None
    ) -> None:
        super().__init__(stage)
        assert phones.party
        self._phones, self._onward = phones, onward
        self._party: Party = phones.party
        self._pages = Pages(_COLUMNS * _ROWS)
        self._joined_at = dict.fromkeys(self._party.guests.seated.values(), -1.0)
        self._other_addresses = len(phones.addresses()) > 1

    def update(self) -> None:
        for phone in self._party.guests.seated.values():
            if phone not in self._joined_at:
                self._joined_at[phone] = self.stage.now
                if phone.player in self._party.table:
                    self._pages.page = self._party.table.index(phone.player) // self._pages.size
                self.stage.speaker.play("choose")
                self.stage.redraw()

    @property
    def _in_trouble(self) -> bool:
        server = self._phones.server
        late = self.stage.now >= self._phones.listening_since + HELP_AFTER_SECONDS
        return server is not None and late and not server.visited

    def groups(self) -> list[list[Item]]:
        players = [] if self._in_trouble else self._players()
        return [group for group in (players, self._switches(), self._foot()) if group]

    def _players(self) -> list[Item]:
        table = self._party.table
        shown = [table[seat] for seat in self._pages.shown(len(table))]
        across = 1 + (len(table) > 4) + (len(table) > 12)
        boxes = BOARD.inset(22, 20).cells(len(shown), across, (14, 12), (760, 96))
        help_line = _("Give them the remote, change their seat, or remove their phone.")
        return [
            Item(
                f"player {player.id}",
                box,
                partial(self._paint, player),
                partial(self._open_seat, player),
                help_line=help_line,
            )
            for player, box in zip(shown, boxes, strict=False)
        ]

    def _switches(self) -> list[Item]:
        party, (wide, narrow) = self._party, SWITCHES.split(680, 20)
        return [
            switch(
                "only-on-phones",
                wide,
                _("Phrase only on phones"),
                party.phrase_only_on_phones,
                partial(setattr, party, "phrase_only_on_phones"),
                _("Guesser can't turn away? The TV will show just the clock."),
            ),
            switch(
                "lock",
                narrow,
                _("Lock the room"),
                party.locked,
                partial(setattr, party, "locked"),
                _("No more phones can join."),
            ),
        ]

    def _foot(self) -> list[Item]:
        rest, onward = FOOT.split(-340, 24)
        off, rest = rest.split(520, 28)
        middle, pages = rest.split(500, 24)
        items = [button("off", off, _("Switch phones off"), self._switch_off)]
        if self._phones.error:
            items.append(button("again", middle, _("Try again"), self._try_again, "again"))
        elif self._other_addresses or self._in_trouble:
            another = button("address", middle, _("Another address"), self._next_address, "wifi")
            items.append(replace(another, help_line=_("Everyone will need to scan again.")))
        items += self._pages.turner(pages, len(self._party.table))
        label = _("Start") if self._onward else _("Done")
        return [*items, button("done", onward, label, self._onward or self.close)]

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, _("Scan to join with your phone"))
        if error := self._phones.error:
            canvas.board(CODE)
            canvas.picture("mascot/oops", CODE.band(16, 280))
            canvas.text(error.explain(), CODE.inset(28, 0).band(300, 340), 40, canvas.theme.warning)
        else:
            draw_qr_code(canvas, self._phones.link, CODE)
        canvas.board(BOARD)
        if self._in_trouble:
            self._draw_checks(canvas)
        elif not self._party.table:
            face, text = BOARD.inset(40).split(420, 24)
            canvas.picture("mascot/phone", face)
            canvas.text(_("Point your camera at the code, then type your name."), text, 56)
        if canvas.now < (due := self._phones.listening_since + HELP_AFTER_SECONDS):
            canvas.again_at(due)
        help_line = self.draw_items(canvas).help_line or self._advice()
        canvas.text(help_line, HELP, 36, canvas.theme.soft, heavy=False)

    def _advice(self) -> str:
        party = self._party
        if party.nameless:
            return _("To use phones, teams need players' names.")
        if waiting := [phone.name for phone in party.guests.waiting]:
            return _("At the door: {names}").format(names=words.names(waiting, 3))
        if party.playing:
            return _("No phone? No problem! The TV and keyboard are all you need.")
        return _("While you wait, write secret cards on your phone!")

    def _draw_checks(self, canvas: Canvas) -> None:
        area = BOARD.inset(36, 20)
        canvas.text(_("Trouble joining?"), area.band(0, 76), 56, canvas.theme.accent)
        rows = area.band(88, area.h - 88).rows(len(_CHECKS), 6)
        for number, (check, row) in enumerate(zip(_CHECKS, rows, strict=True), 1):
            place, text = row.split(60, 20)
            canvas.disc(Box.around(place.cx, place.cy, 60), YELLOW)
            canvas.text(str(number), place, 40, INK)
            canvas.text(_(check), text, 36, align=LEFT, heavy=False)

    def _paint(self, player: Player, canvas: Canvas, box: Box, selected: bool) -> None:
        phone = self._party.guests.seated.get(player.id)
        with canvas.popping(box, self._joined_at.get(phone, self.stage.now) if phone else -1, 0.4):
            ink, room = plate(canvas, box, selected), box.inset(12, 5)
            side = min(56, room.h - 10)
            if phone:
                room, place = room.split(-side, 6)
                mark = Box.around(place.cx, place.cy, side)
                canvas.disc(mark, YELLOW if phone.remote else GREEN)
                canvas.icon("remote" if phone.remote else "phone", mark.inset(side / 6), INK)
            if written := self._party.cards.count(player.name):
                room, place = room.split(-lettering.width(str(written), 32) - 4, 4)
                canvas.text(str(written), place, 32, ink, LEFT)
                if box.w > 500:
                    room, place = room.split(-38, 6)
                    canvas.icon("cards", place, ink)
            name_tag(canvas, player, room, label_size(box), ink)

    def _open_seat(self, player: Player) -> None:
        if player.id in self._party.guests.seated or self._party.lobby:
            self.stage.push(PhoneSeat(self.stage, self._party, player))
        else:
            self.stage.tell(_("This player has no phone."))

    def _try_again(self) -> None:
        self._phones.try_again()
        self._other_addresses = len(self._phones.addresses()) > 1
        if self._phones.error:
            self.stage.speaker.play("refuse")

    def _next_address(self) -> None:
        if len(self._phones.addresses()) > 1:
            self._phones.next_address()
        else:
            self.stage.refuse(_("This PC has no other address."))

    def _switch_off(self) -> None:
        def off() -> None:
            self._phones.switch_off()
            (self._onward or self.close)()

        if not self._party.guests.seated:
            off()
            return
        answers = [(_("Back"), None), (_("Switch phones off"), off)]
        text = _("The players stay, and so do their cards. Game Modes will be dealt on the TV.")
        self.stage.push(Question(self.stage, _("Switch phones off?"), text, answers))
