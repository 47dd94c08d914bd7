"""The demo's pictures of the TV with phones. Its guests are seated directly, on loopback."""

from game.phones.addresses import LOOPBACK, Wanted
from game.rules.state import Phase
from game.session.commands import Accuse, Command, GotIt
from game.session.session import Session
from scenes.demo.host import Script
from scenes.demo.script import DemoScript
from scenes.stage.input.actions import Action


def with_phones(host: DemoScript) -> Script:
    """From the finale."""
    phones = host.evening.phones
    for key in ("change", "extended", "solo"):
        yield from host.choose(key)
    phones.switch_on(Wanted(LOOPBACK, 0))
    yield from host.choose("phones")
    party = phones.party
    assert party
    for seat, player in enumerate(party.table):
        phone, _token = party.guests.knock(player.name)
        phone.remote = seat == 0
        party.admit(phone)
    yield from host.look()
    for key in ("done", "next", "random", "deck cooltura"):
        yield from host.choose(key)
    session = host.evening.session
    assert session and session.tv.turn
    first, *others = (helper.id for helper in session.tv.turn.helpers)
    _send(session, GotIt(session.tv.turn.deal), first)
    yield from host.look(6)
    while session.tv.phase is not Phase.REVEAL:
        card_up = session.tv.phase is Phase.CARD
        yield from host.press(Action.GUESSED if card_up else Action.CHOOSE)
        yield 1
    for voter in others:
        _send(session, Accuse(first), voter)
    _send(session, Accuse(None), first)
    yield from host.press(Action.CHOOSE)
    yield from host.look()
    phones.switch_off()


def _send(session: Session, what: GotIt | Accuse, who: int) -> None:
    session.handle(Command(what, session.tv.timing.moment, who))
