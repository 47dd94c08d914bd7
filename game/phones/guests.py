"""Which phone has which seat, and who is waiting for one."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.phones.post import key_of
from game.rules.cards import fold
from game.rules.refusals import Reason, require
from game.rules.settings import MOST_PLAYERS
from game.rules.state import Player
from game.storage.records import PhoneRecord

MOST_WAITING = 20
_TOKEN_BYTES = 16


@dataclass(eq=False)
class Phone:
    key: str
    name: str
    remote: bool = False
    admitted: bool = True  # until then its name is only a wish
    put_off: object = None  # the occasion on which the host was last asked about it
    player: Player | None = None


class Guests:
    """A seat goes by its player's name, which lasts from setup to a game, and to the next."""

    def __init__(self, records: Iterable[PhoneRecord] = ()) -> None:
        self._phones = {each.key: Phone(each.key, each.name, each.remote) for each in records}

    @property
    def phones(self) -> list[Phone]:
        return list(self._phones.values())

    @property
    def waiting(self) -> list[Phone]:
        return [phone for phone in self._phones.values() if not phone.admitted]

    @property
    def seated(self) -> dict[int, Phone]:
        return {phone.player.id: phone for phone in self._phones.values() if phone.player}

    def records(self) -> tuple[PhoneRecord, ...]:
        admitted = (phone for phone in self._phones.values() if phone.admitted)
        return tuple(PhoneRecord(phone.key, phone.name, phone.remote) for phone in admitted)

    def find(self, key: str | None) -> Phone | None:
        return self._phones.get(key or "")

    def holder_of(self, name: str) -> Phone | None:
        admitted = (phone for phone in self._phones.values() if phone.admitted)
        return next((phone for phone in admitted if fold(phone.name) == fold(name)), None)

    def knock(self, name: str) -> tuple[Phone, str]:
        """A new phone, and its token. Raises Refused."""
        require(len(self.waiting) < MOST_WAITING, Reason.TOO_MANY_WAITING)
        token = secrets.token_hex(_TOKEN_BYTES)
        phone = self._phones[key_of(token)] = Phone(key_of(token), name, admitted=False)
        return phone, token

    def admit(self, phone: Phone) -> None:
        """The name's old phone loses it, and hands on the remote."""
        if phone.admitted or phone.key not in self._phones:
            return
        if old := self.holder_of(phone.name):
            phone.remote = old.remote
            self.remove(old)
        phone.admitted = True
        for idle in [each for each in self.phones if each.admitted and not each.player][
            :-MOST_PLAYERS
        ]:
            self.remove(idle)

    def rename(self, phone: Phone, name: str) -> None:
        old = self.holder_of(name)
        if old and old is not phone:
            self.remove(old)
        phone.name = name

    def remove(self, phone: Phone) -> None:
        self._phones.pop(phone.key, None)

    def seat_at(self, table: Sequence[Player]) -> None:
        """A phone whose player has gone keeps its name, in case they come back."""
        named = {fold(player.name): player for player in table}
        for phone in self._phones.values():
            phone.player = named.get(fold(phone.name)) if phone.admitted else None


def renamed(before: Sequence[Player], after: Sequence[Player]) -> tuple[str, str] | None:
    """The old and the new name, if the tables differ in nobody but one player's name."""
    old, new = ({player.id: player.name for player in table} for table in (before, after))
    changed = [(old[each], new[each]) for each in old if old[each] != new.get(each, old[each])]
    return changed[0] if old.keys() == new.keys() and len(changed) == 1 else None
