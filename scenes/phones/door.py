"""Once a game runs, a seat shows a secret, so the host says who comes in."""

from collections.abc import Callable

from game.i18n import _
from game.phones.guests import Phone
from game.phones.party import Party
from game.rules.state import Phase
from game.session.views import View
from scenes.stage.menus.dialog import Answer, Question
from scenes.stage.scene import Stage


def next_at_the_door(party: Party, view: View) -> Phone | None:
    """At a moment when a question costs the room nothing."""
    if view.timing.running or view.teams.nameless or not party.playing:
        return None
    # A latecomer in mid-deal would have everyone look again.
    turn = view.turn
    for_latecomers = view.phase is Phase.SCOREBOARD or (
        view.between_turns and turn is not None and (view.timing.paused or not turn.looked)
    )
    asked_at = _occasion(view)
    return next(
        (
            phone
            for phone in party.guests.waiting
            if phone.put_off != asked_at and (for_latecomers or party.at_the_table(phone.name))
        ),
        None,
    )


def _occasion(view: View) -> tuple[int, bool]:
    """Whoever is put off is asked about again in the pause, and after each turn."""
    return view.turns_played, view.timing.paused


def ask_at_the_door(
    stage: Stage, party: Party, view: View, phone: Phone, seat_latecomer: Callable[[str], None]
) -> None:
    """It comes unasked, and the host may be pressing Enter, so the first answer does nothing."""

    def admit_latecomer() -> None:
        party.admit(phone)
        seat_latecomer(phone.name)

    phone.put_off = _occasion(view)
    if party.at_the_table(phone.name):
        text = _("A new phone wants this seat, secrets and all. Is it really theirs?")
        yes: Answer = (_("Yes, it's theirs"), lambda: party.admit(phone))
    else:
        text = _("Someone new wants to join by phone.")
        yes = (_("Let them in"), admit_latecomer)
    answers = [(_("Not now"), None), yes, (_("Say no"), lambda: party.guests.remove(phone))]
    stage.push(Question(stage, phone.name, text, answers))
