from collections import Counter
from dataclasses import replace
from random import Random
from typing import get_args

from game.rules import moves
from game.rules.cards import CHILDREN
from game.rules.modes import Mode
from game.rules.referee import play
from game.rules.scores import standings
from game.rules.soundness import is_sound
from game.rules.state import Phase, Verdict
from game.storage import versioned
from game.storage.conversions import SavedGame, game_record, saved_game
from game.storage.records import GameFile
from tests.game.rules.random_games import over_random_games, steps
from tests.game.rules.table import public_view


def test_random_games_reach_every_move_every_phase_and_tie_breaks():
    taken = [step for seed in range(30) for step in steps(2 + seed % 4, seed)]
    assert {type(move) for _before, move, _state in taken} == set(get_args(moves.Move))
    assert {state.phase for _before, _move, state in taken} == set(Phase)
    assert any(state.turn and state.turn.slot.tie_break for _before, _move, state in taken)


@over_random_games(40)
def test_points_equal_guessed_cards_plus_the_traitors_hauls(players, seed):
    """Against a count kept from the moves, not from the verdicts in the state."""
    points, verdicts = Counter(), []
    for before, move, state in steps(players, seed):
        match move:
            case moves.Judge(verdict):
                verdicts.append(verdict)
            case moves.GuessLate():
                verdicts[-1] = Verdict.GUESSED
            case moves.Correct(place, verdict):
                verdicts[place] = verdict
            case moves.Undo():
                del verdicts[-1:]
        if before.turn and not state.turn:
            holders = dict(zip(before.turn.modes, before.turn.helpers, strict=False))
            for verdict in verdicts:
                if verdict is Verdict.GUESSED:
                    points[before.turn.slot.guesser] += 1
                elif verdict is not Verdict.FOUL or state.settings.traitor_takes_fouls:
                    points[holders.get(Mode.TRAITOR)] += 1
            verdicts = []
        assert all(row.score == points[row.player.id] for row in standings(state))


@over_random_games(40)
def test_no_card_comes_twice(players, seed):
    """Only undo and a pause bring a card back, and then to the same place of the same turn."""
    places = {}
    for _before, _move, state in steps(players, seed):
        if state.phase is Phase.CARD and not state.turn.complete:
            place = (len(state.finished_turns), state.turn.judged)
            assert places.setdefault(state.turn.plays[state.turn.judged].card.key, place) == place


@over_random_games(40)
def test_every_turn_has_all_its_cards_helpers_and_modes(players, seed):
    for _before, _move, state in steps(players, seed):
        if turn := state.turn:
            packs = [CHILDREN] if state.player(turn.slot.guesser).child else state.categories
            assert len(turn.plays) == (1 if turn.slot.tie_break else state.settings.cards_in_a_turn)
            assert all(each.card.category in packs for each in turn.plays)
            assert {turn.slot.guesser, *turn.helpers} == {each.id for each in state.present}
            assert not set(turn.modes) & state.settings.modes_off


@over_random_games(40)
def test_undo_restores_the_state(players, seed):
    for before, move, state in steps(players, seed):
        if isinstance(move, moves.Advance) and before.phase is Phase.DEAL:
            assert play(state, moves.Undo()) == before
        elif isinstance(move, moves.Judge):
            # But for the five seconds that undo always leaves.
            used = before.turn.plays[before.turn.judged].seconds_used
            if before.card_seconds:
                used = max(0, min(used, before.card_seconds - 5))
            assert play(state, moves.Undo()) == play(before, moves.RunClock(used))


def dealt_otherwise(state, random, keep_one_word):
    """Any other modes in any other hands, and other deals to come."""
    count = len(state.turn.modes)
    modes = random.sample(list(Mode), count)
    if keep_one_word:
        one_word = [mode for mode in state.turn.modes if mode is Mode.ONE_WORD]
        rest = [mode for mode in Mode if mode is not Mode.ONE_WORD]
        modes = random.sample(one_word + random.sample(rest, count - len(one_word)), count)
    return replace(state, turn=replace(state.turn, modes=tuple(modes)), seed=state.seed + 1)


@over_random_games(30)
def test_before_the_reveal_the_public_view_tells_only_of_one_word_at_a_time(players, seed):
    random = Random(seed)
    for before, move, state in steps(players, seed):
        if before.turn and state.turn:
            looking = before.phase is state.phase is Phase.DEAL
            # The same move is allowed too, so no refusal gives the deal away.
            other = play(dealt_otherwise(before, random, keep_one_word=not looking), move)
            assert public_view(other) == public_view(state)


@over_random_games(25)
def test_every_state_is_sound_and_survives_saving(players, seed):
    for _before, _move, state in steps(players, seed):
        game = SavedGame("0123456789abcdef", state)
        assert saved_game(versioned.parse(versioned.encode(game_record(game)), GameFile)) == game
        assert is_sound(state)


def onward(state):
    card_up = state.phase is Phase.CARD and not state.turn.complete
    return play(state, moves.Judge(Verdict.GUESSED) if card_up else moves.Advance())


@over_random_games(40)
def test_no_state_is_a_dead_end(players, seed):
    states = [before for before, _move, _state in steps(players, seed)]
    for state in states:
        assert onward(state) != state
        assert play(state, moves.EndGame()).phase is Phase.WINNER
    # Going on also ends the game by itself, however long the tie: each turn uses up a card.
    state = Random(seed).choice(states)
    for _ in range((len(state.deck) + 2) * 40):
        if state.phase is not Phase.WINNER:
            state = onward(state)
    assert state.phase is Phase.WINNER
