"""The guests with phones, and the table that they sit at: setup's, or a game's."""

import secrets
from collections.abc import Sequence, Set
from typing import Protocol

from game.decks.shelf import Shelf
from game.phones import remote
from game.phones.guest_cards import GuestCards
from game.phones.guests import Guests, Phone, renamed
from game.rules.cards import fold
from game.rules.people import new_player
from game.rules.refusals import Refused
from game.rules.state import Phase, Player
from game.session.audience import Audience
from game.session.session import Session
from game.storage.records import PhonesFile

# No vowels, so that it spells no word, and nothing that passes for a digit.
_CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"
_CODE_LENGTH = 4


class Lobby(Protocol):
    """The players while a game is being set up."""

    @property
    def players(self) -> tuple[Player, ...]: ...
    @property
    def nameless(self) -> bool: ...
    def seat(self, players: tuple[Player, ...]) -> None: ...


class Party:
    def __init__(self, record: PhonesFile, shelf: Shelf) -> None:
        letters = (secrets.choice(_CODE_LETTERS) for _letter in range(_CODE_LENGTH))
        self.code = record.code or "".join(letters)
        self.guests = Guests(record.phones)
        self.cards = GuestCards(shelf, record.deck, record.written)
        self.locked = record.locked
        self.phrase_only_on_phones = record.phrase_only_on_phones
        # It goes into each moment, so that a command from before a restart fits none after it.
        self.sessions = record.sessions
        self.session: Session | None = None
        self.lobby: Lobby | None = None  # only while its seats can change
        self.seats_hold_secrets = False
        self.host_in_a_menu = False
        self.nameless = False  # the teams, who then have no seats
        self.table: tuple[Player, ...] = ()
        self._table_of: object = None

    @property
    def playing(self) -> bool:
        return self.session is not None and self.session.state.phase is not Phase.WINNER

    @property
    def remotes(self) -> Set[int]:
        seated = self.guests.seated
        given = {player for player, phone in seated.items() if phone.remote}
        if self.session is None:
            return given
        return remote.holders(self.session.state, given, seated.keys(), self.phrase_only_on_phones)

    def at_the_table(self, name: str) -> Player | None:
        return next((each for each in self.table if fold(each.name) == fold(name)), None)

    def sit_at(self, table: Sequence[Player], of: object) -> None:
        """Within the table `of` one setup or one game, a phone follows its player's new name."""
        if table != self.table:
            if of is self._table_of and (names := renamed(self.table, table)):
                self.cards.rename(*names)
                if phone := self.guests.holder_of(names[0]):
                    self.guests.rename(phone, names[1])
            self.table = tuple(table)
            self.guests.seat_at(table)
        self._table_of = of

    def seat_anew(self, players: tuple[Player, ...]) -> None:
        assert self.lobby
        self.lobby.seat(players)
        self.sit_at(self.lobby.players, self._table_of)

    def admit(self, phone: Phone) -> None:
        self.guests.admit(phone)
        self.guests.seat_at(self.table)

    def let_in(self, phone: Phone) -> bool:
        """If that needs no word from the host. Raises Refused, and the phone is then gone."""
        if self.seats_hold_secrets:
            return False
        if self.lobby and not self.at_the_table(phone.name):
            try:
                self.seat_anew((*self.table, new_player(phone.name, self.table)))
            except Refused:
                self.guests.remove(phone)
                raise
        if self.at_the_table(phone.name):
            self.admit(phone)
        return phone.admitted

    def audience(self) -> Audience:
        return Audience(frozenset(self.guests.seated), self.phrase_only_on_phones)
