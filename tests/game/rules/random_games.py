"""Random games of 2 to 19 players, with every move and every house rule."""

from contextlib import suppress
from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.rules import moves
from game.rules.cards import CHILDREN, Card
from game.rules.modes import Mode
from game.rules.referee import play
from game.rules.refusals import Refused
from game.rules.settings import CARDS_IN_A_TURN, ROUNDS, SECONDS, Variant
from game.rules.state import Phase, Verdict
from tests.game.rules.table import NAMES, start

MOST_MOVES = 300


def opening(players, random):
    def sometimes():
        return random.random() < 0.4

    # Mostly short games, so that most are played to the end.
    rounds = random.choice([1, 1, 2, random.choice(ROUNDS)])
    in_a_turn = random.choice([1, 1, 2, random.choice(CARDS_IN_A_TURN)])
    children = [each for each in range(players) if random.random() < 0.15]
    categories = random.choice([["sport"], ["sport", "food"], [CHILDREN], [CHILDREN, "food"]])
    # Often with few cards to spare, so that decks run dry.
    spare = random.choice([0, 1, 4, 20])
    packs = random.choices(categories, k=(players - len(children)) * rounds * in_a_turn + spare)
    packs += [CHILDREN] * (len(children) * rounds * in_a_turn + spare // 2)
    deck = [Card(f"Żuk {at}", random.choice(["", "owad"]), pack) for at, pack in enumerate(packs)]
    random.shuffle(deck)
    return start(
        players,
        deck=deck,
        categories=categories,
        children=children,
        seed=random.randrange(-(2**63), 2**64),
        variant=random.choice([*Variant, Variant.EXTENDED]),
        bomb_rule=sometimes(),
        seconds=random.choice([None, 3, random.choice(SECONDS)]),
        clock=not sometimes(),
        cards_in_a_turn=in_a_turn,
        rounds=rounds,
        passing=sometimes(),
        mixed_categories=len(categories) > 1,
        modes_off=frozenset(random.sample(list(Mode), random.randint(0, 19 - players))),
        traitor_takes_fouls=not sometimes(),
        tie_break=sometimes(),
    )


def any_move(state, random):
    """Also moves that do not fit the phase, and players and places that do not exist."""
    someone = random.randrange(len(state.players) + 1)
    verdict, name = random.choice(list(Verdict)), random.choice(NAMES)
    # A change of people deals afresh, so a big table would never get past its deal.
    people = 1 if state.phase is Phase.DEAL else 25
    weights = {
        moves.Advance(): 300,
        moves.Judge(verdict): 300,
        moves.RunClock(round(random.uniform(0, 120), 3)): 60,
        moves.Look(someone): 100,
        moves.GuessLate(): 40,
        moves.Undo(): 40,
        moves.HideCard(): 40,
        moves.SwapCard(): 60,
        moves.Correct(random.randint(-1, 2), verdict): 80,
        moves.Join(name, someone, random.random() < 0.2): people,
        moves.Leave(someone): people,
        moves.PutOff(): people,
        moves.Rename(someone, name): 5,
        moves.EndGame(): 1,
    }
    return random.choices(list(weights), list(weights.values()))[0]


def steps(players, seed):
    """(state, move, next state) for each move that the rules allowed."""
    random = Random(seed)
    state, taken = opening(players, random), []
    while state.phase is not Phase.WINNER and len(taken) < MOST_MOVES:
        move = any_move(state, random)
        with suppress(Refused):
            taken.append((state, move, play(state, move)))
            state = taken[-1][2]
    return taken


def over_random_games(examples):
    seeded = settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    games = given(players=st.integers(2, 5) | st.integers(2, 19), seed=st.integers(0, 2**32))
    return lambda test: seeded(games(test))
