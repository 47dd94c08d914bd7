"""Does what a phone asks for, in the game's thread, and says how it went."""

from collections.abc import Sequence
from dataclasses import replace

from game.decks.errors import DeckError
from game.decks.font import cannot_draw
from game.decks.words import explain
from game.i18n import speaking
from game.phones import asks, remote
from game.phones.guests import Phone
from game.phones.party import Party
from game.phones.post import Letter, Reply
from game.rules.people import checked_name
from game.rules.refusals import Reason, Refused, require
from game.session import commands
from game.words import explain_refusal


def answer(party: Party, letters: Sequence[Letter]) -> list[Reply]:
    replies = [_reply(party, letter) for letter in letters]
    try:
        party.cards.save()
    except DeckError as error:
        for letter, reply in zip(letters, replies, strict=True):
            if isinstance(letter.ask, asks.Write) and "refused" not in reply:
                with speaking(letter.language):
                    reply.update(refused="not-saved", text=explain(error))
    return replies


def _reply(party: Party, letter: Letter) -> Reply:
    try:
        reply = _do(party, letter.ask, party.guests.find(letter.key))
    except Refused as refused:
        with speaking(letter.language):
            reason = refused.reason.name.lower().replace("_", "-")
            return {"refused": reason, "text": explain_refusal(refused)}
    with speaking(letter.language):
        warning = cannot_draw(_words_of(letter.ask))
    return reply | {"text": warning} if warning else reply


def _words_of(ask: asks.Ask) -> str:
    if isinstance(ask, asks.Write):
        return f"{ask.phrase} {ask.bomb}"
    return ask.name if isinstance(ask, asks.Join | asks.Rename) else ""


def _do(party: Party, ask: asks.Ask, phone: Phone | None) -> Reply:
    if isinstance(ask, asks.Join):
        require(phone is None)
        return {"token": _join(party, ask)}
    if phone is None:
        raise Refused(Reason.NOT_YOURS)
    match ask:
        case asks.Leave():
            party.guests.remove(phone)
        case asks.Rename(name):
            _rename(party, phone, name)
        case asks.Write(phrase, bomb):
            require(phone.player and not party.playing)
            party.cards.take(phone.name, phrase, bomb)
        case asks.GotIt(deal, moment):
            _command(party, phone, commands.GotIt(deal), moment)
        case asks.Vote(suspect, moment):
            _command(party, phone, commands.Accuse(suspect), moment)
        case asks.Press(button, moment):
            require(phone.player and phone.player.id in party.remotes, Reason.NOT_YOURS)
            require(button == "pause" or not party.host_in_a_menu, Reason.HOST_IN_A_MENU)
            _command(party, phone, remote.REQUESTS[button], moment)
    return {}


def _join(party: Party, ask: asks.Join) -> str:
    require(not party.locked, Reason.ROOM_LOCKED)
    name = checked_name(ask.name, ())
    holder = party.guests.holder_of(name)
    # Two guests may share a first name, and the second must not unseat the first by accident.
    if holder and holder.player and not ask.claim:
        raise Refused(Reason.NAME_TAKEN, name=name)
    phone, token = party.guests.knock(name)
    party.let_in(phone)
    return token


def _rename(party: Party, phone: Phone, name: str) -> None:
    me = phone.player
    if me is None or party.lobby is None:
        raise Refused(Reason.NOT_NOW)
    named = replace(me, name=checked_name(name, (each for each in party.table if each != me)))
    party.seat_anew(tuple(named if each == me else each for each in party.table))


def _command(party: Party, phone: Phone, what: commands.Request, moment: str) -> None:
    if phone.player is None or party.session is None:
        raise Refused(Reason.NOT_NOW)
    session, _dot, number = moment.partition(".")
    is_number = number.isascii() and number.isdigit() and len(number) < 10
    require(session == str(party.sessions) and is_number, Reason.TOO_LATE)
    party.session.play_to(party.audience())
    party.session.handle(commands.Command(what, int(number), phone.player.id))
