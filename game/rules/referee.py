"""The one door to the rules: a state and a move give a new state, or `Refused` says why not.

>>> from game.rules.state import Verdict
>>> deck = [Card(f"Phrase {number}", category="sport") for number in range(10)]
>>> state = new_game(people.seat(["Ola", "Kuba"]), Settings(), ["sport"], deck, seed=1)
>>> state = play(play(state, moves.Advance()), moves.Judge(Verdict.GUESSED))
>>> state.turn.judged
1
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import assert_never

from game.rules import moves, people, turns
from game.rules.cards import Card
from game.rules.scores import evening
from game.rules.settings import Settings
from game.rules.state import Player, Slot, State
from game.rules.supply import check_supply


def new_game(
    players: Sequence[Player],
    settings: Settings,
    categories: Iterable[str],
    deck: Iterable[Card],
    seed: int,
    earlier_games: int = 0,
) -> State:
    """The first player guesses first. The deck is drawn from in the order given."""
    people.check_table(len(players), settings)
    players = people.checked_players(replace(player, present=True) for player in players)
    unique: dict[str, Card] = {}
    for card in map(Card.tidied, deck):
        if card.phrase:
            unique.setdefault(card.key, card)
    rounds = range(1, settings.rounds + 1)
    queue = tuple(Slot(player.id, number) for number in rounds for player in players)
    state = State(
        settings,
        tuple(players),
        tuple(categories),
        tuple(unique.values()),
        queue,
        seed,
        earlier_games=earlier_games,
    )
    check_supply(state)
    return turns.open_turn(state)


def rematch_seats(state: State) -> tuple[Player, ...]:
    """Those still present, from the next seat on, with this game added to their evening."""
    tallies = {tally.player.id: tally for tally in evening(state)}
    return tuple(
        replace(
            player, earlier_wins=tallies[player.id].wins, earlier_points=tallies[player.id].points
        )
        for player in (*state.players[1:], state.players[0])
        if player.present
    )


def play(state: State, move: moves.Move) -> State:
    match move:
        case moves.Advance():
            return turns.advance(state)
        case moves.Look(helper):
            return turns.look(state, helper)
        case moves.RunClock(seconds_used):
            return turns.run_clock(state, seconds_used)
        case moves.Judge(verdict):
            return turns.judge(state, verdict)
        case moves.GuessLate():
            return turns.guess_late(state)
        case moves.Undo():
            return turns.undo(state)
        case moves.HideCard():
            return turns.hide_card(state)
        case moves.SwapCard():
            return turns.swap_card(state)
        case moves.Correct(place, verdict):
            return turns.correct(state, place, verdict)
        case moves.Join(name, after, child):
            return people.join(state, name, after, child)
        case moves.Leave(player):
            return people.leave(state, player)
        case moves.PutOff():
            return people.put_off(state)
        case moves.Rename(player, name):
            return people.rename(state, player, name)
        case moves.EndGame():
            return turns.end_game(state)
        case _:
            assert_never(move)
