"""One player's phone: the remote, their place at the table, and sending the phone away."""

from functools import partial

from game.i18n import _
from game.phones.guests import Phone
from game.phones.party import Party
from game.rules.state import Player
from scenes.stage.drawing.canvas import LEFT, Canvas
from scenes.stage.menus.dialog import draw_frame, frame
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.widgets import button, stepper, switch
from scenes.stage.scene import Stage

FRAME = frame(650)


class PhoneSeat(MenuScene):
    name = "phone-seat"
    overlay = True

    def __init__(self, stage: Stage, party: Party, player: Player) -> None:
        super().__init__(stage)
        self._party, self._player = party, player

    def groups(self) -> list[list[Item]]:
        party, items = self._party, list[Item]()
        rows = iter(FRAME.inset(160, 0).band(140, 380).rows(4, 16))
        phone, ids = party.guests.seated.get(self._player.id), [each.id for each in party.table]
        if phone:
            give = partial(setattr, phone, "remote")
            about = _("Their phone gets the host's buttons. When they guess, a helper takes over.")
            items.append(switch("remote", next(rows), _("Remote"), phone.remote, give, about))
        if party.lobby and self._player.id in ids:
            seat = ids.index(self._player.id)
            items.append(
                stepper(
                    "seat",
                    next(rows),
                    _("Seat"),
                    range(len(ids)),
                    seat,
                    lambda number: str(number + 1),
                    partial(self._move, seat),
                    _("On their right: {name}").format(name=party.table[seat - 1].name),
                )
            )
        if phone:
            remove, stays = partial(self._remove, phone), _("The player stays in the game.")
            label = _("Remove this phone")
            items.append(button("remove", next(rows), label, remove, help_line=stays, align=LEFT))
        return [[*items, button("done", next(rows), _("Done"), self.close, align=LEFT)]]

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, FRAME, self._player.name)
        if note := self.draw_items(canvas).help_line:
            canvas.text(note, FRAME.inset(60, 0).band(534, 96), 36, canvas.theme.soft, heavy=False)

    def _move(self, seat: int, to: int) -> None:
        players = list(self._party.table)
        players.insert(to, players.pop(seat))
        self._party.seat_anew(tuple(players))

    def _remove(self, phone: Phone) -> None:
        self._party.guests.remove(phone)
        self.close()
