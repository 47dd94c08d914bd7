"""Three rounds: round one's cards are handed out again, where possible to new guessers."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from game.rules.cards import Card
from game.rules.state import Slot, State


def hand(state: State, slot: Slot, count: int) -> list[Card]:
    """Planned for the whole round, or its last guesser would be left with their own cards."""
    pile, left = _pile(state, slot), _left(state, slot)
    guessed: dict[int, dict[Card, int]] = {player.id: {} for player in state.players}
    for turn in state.finished_turns:
        guessed[turn.slot.guesser] |= {play.card: turn.slot.round for play in turn.plays}
    child = state.player(slot.guesser).child
    waiting = [
        each.guesser
        for each in (slot, *state.queue)
        if each.round == slot.round and state.player(each.guesser).child == child
    ]
    wishes = {
        guesser: [place for place, card in enumerate(left) if card not in guessed[guesser]]
        for guesser in waiting
    }
    takers = _matched([wishes[guesser] for guesser in waiting for _card in range(count)])
    # Those meant for this turn, those meant for nobody, and those meant for later turns.
    order = sorted(
        range(len(left)),
        key=lambda at: (
            takers.get(at, count) >= count,
            at in takers,
            guessed[slot.guesser].get(left[at], 0),
        ),
    )
    return list(dict.fromkeys([*(left[place] for place in order), *pile]))[:count]


def spares(state: State, slot: Slot) -> list[Card]:
    """For a swap. Those that are new to the guesser come first."""
    own = (turn for turn in state.finished_turns if turn.slot.guesser == slot.guesser)
    known = {play.card for turn in own for play in turn.plays}
    return sorted(_left(state, slot), key=known.__contains__)


def _left(state: State, slot: Slot) -> list[Card]:
    """What this round has not yet handed out, shuffled."""
    this_round = (turn for turn in state.turns if turn.slot.round == slot.round)
    used = Counter(play.card for turn in this_round for play in turn.plays)
    left = list((Counter(_pile(state, slot)) - used).elements())
    Random(f"{state.seed}/pile/{state.deals}").shuffle(left)
    return left


def _pile(state: State, slot: Slot) -> list[Card]:
    """The children have a pile of their own."""
    first = [turn for turn in state.finished_turns if turn.slot.round == 1]
    child = state.player(slot.guesser).child
    alike = [turn for turn in first if state.player(turn.slot.guesser).child == child]
    cards = (play.card for turn in alike or first for play in turn.plays)
    return [card for card in cards if card.key not in state.banished]


def _matched(wishes: Sequence[Sequence[int]]) -> dict[int, int]:
    """Gives as many takers as possible one of their wishes. Returns each card's taker."""
    takers: dict[int, int] = {}

    def serve(taker: int, tried: set[int]) -> bool:
        free = [card for card in wishes[taker] if card not in takers]
        for card in free[:1] or wishes[taker]:
            if card not in tried:
                tried.add(card)
                if card not in takers or serve(takers[card], tried):
                    takers[card] = taker
                    return True
        return False

    for taker in range(len(wishes)):
        serve(taker, set())
    return takers
