"""Taking cards from the game's deck so that every turn in the queue still gets its own."""

from dataclasses import replace

from game.rules.cards import CHILDREN, Card
from game.rules.refusals import Reason, Refused
from game.rules.state import Slot, State


def cards_for(state: State, slot: Slot) -> int:
    return 1 if slot.tie_break else state.settings.cards_in_a_turn


def _needed(state: State, *, child: bool) -> int:
    return sum(
        cards_for(state, slot) for slot in state.queue if state.player(slot.guesser).child == child
    )


def _for_adults(state: State) -> list[Card]:
    """Adults who chose the children's pack leave in it what the children need."""
    childrens = [card for card in state.deck if card.category == CHILDREN]
    reserved = set(childrens[::-1][: _needed(state, child=True)])
    return [
        card for card in state.deck if card.category in state.categories and card not in reserved
    ]


def check_supply(state: State) -> None:
    needed, have = _needed(state, child=True), sum(c.category == CHILDREN for c in state.deck)
    if needed > have:
        raise Refused(Reason.TOO_FEW_CHILDRENS_CARDS, needed=needed, have=have)
    needed, have = _needed(state, child=False), len(_for_adults(state))
    if needed > have:
        raise Refused(Reason.TOO_FEW_CARDS, needed=needed, have=have)


def has_supply(state: State) -> bool:
    try:
        check_supply(state)
    except Refused:
        return False
    return True


def draw(state: State, guesser: int, count: int) -> tuple[State, list[Card]]:
    """The top cards that suit the guesser, which may be fewer than asked for."""
    if state.player(guesser).child:
        cards = [card for card in state.deck if card.category == CHILDREN][:count]
    else:
        cards = _for_adults(state)[:count]
    drawn = set(cards)
    return replace(state, deck=tuple(card for card in state.deck if card not in drawn)), cards
