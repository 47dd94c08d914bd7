"""Every phone's screen at once, ready to send."""

import msgspec

from game.phones import remote, screens
from game.phones.guests import Phone
from game.phones.party import Party
from game.phones.post import Showing
from game.phones.screens import Screen
from game.session.beats import Beat


def basis(party: Party) -> object:
    """All that the screens are made from. While it stays the same, so do they."""
    session, timing = party.session, party.session and party.session.tv.timing
    # A running clock is noted twice a second, but the page counts down by itself.
    state = session.state if session and timing and timing.beat is not Beat.CARD else None
    phones = [(each.key, each.name, each.remote, each.admitted) for each in party.guests.phones]
    switches = (party.locked, party.phrase_only_on_phones, party.lobby is None, party.sessions)
    return timing, state, party.table, phones, switches, dict(party.cards.written)


def showing(party: Party) -> Showing:
    session, seated, remotes = party.session, party.guests.seated, party.remotes
    views = session.views.of_phones(seated) if session else {}
    buttons = remote.buttons(session) if session and party.playing and remotes else []

    def screen(phone: Phone) -> Screen:
        me = phone.player
        if me is None:
            waits = "asking" if party.playing else "waiting"
            return {"screen": "no-seat" if phone.admitted else waits, "name": phone.name}
        own: Screen = {"me": screens.face(me), "remote": buttons if me.id in remotes else None}
        if not party.playing:
            own["written"] = party.cards.count(me.name)
        if me.id not in views:
            return own | {"screen": "lobby", "may_rename": party.lobby is not None}
        own["moment"] = f"{party.sessions}.{views[me.id].timing.moment}"
        return own | screens.for_a_player(views[me.id], me)

    encode = msgspec.json.encode
    return Showing(
        party.code,
        encode(screens.for_a_stranger(party.table, seated.keys(), party.locked)),
        {phone.key: encode(screen(phone)) for phone in party.guests.phones},
    )
