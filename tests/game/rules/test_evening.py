from game.rules.awards import Feat, awards
from game.rules.moves import EndGame, Leave, RunClock
from game.rules.referee import new_game, rematch_seats
from game.rules.scores import evening
from game.rules.state import Phase
from tests.game.rules.table import (
    BOMB,
    FOUL,
    GUESSED,
    KUBA,
    after,
    cards,
    finished,
    names,
    on_to,
    public_view,
    start,
    take_turn,
    take_turns,
    with_traitor,
)


def table(state):
    return [(tally.player.name, tally.wins, tally.points) for tally in evening(state)]


def given(state):
    return {award.feat: (names(award.players), award.figure) for award in awards(state)}


def test_in_a_rematch_the_next_seat_starts():
    assert names(rematch_seats(finished(1, 2, 3))) == ["Kuba", "Żaneta", "Ola"]


def test_a_rematch_is_without_those_who_left():
    assert names(rematch_seats(after(start(), Leave(KUBA), EndGame()))) == ["Żaneta", "Ola"]


def test_the_evenings_table_runs_across_rematches_by_wins_and_then_points():
    first = finished(1, 0, 0)
    second = new_game(rematch_seats(first), first.settings, ["sport"], cards(15), 2, 1)
    state = on_to(take_turns(second, 5, 4, 0), Phase.WINNER)
    assert table(state) == [("Kuba", 1, 5), ("Ola", 1, 1), ("Żaneta", 0, 4)]
    assert public_view(state).earlier_games == 1


def test_a_shared_win_counts_for_each_winner():
    assert table(finished(2, 1, 2)) == [("Ola", 1, 2), ("Żaneta", 1, 2), ("Kuba", 0, 1)]


def test_a_game_ended_before_its_first_verdict_is_nobodys_win():
    assert table(after(start(2), EndGame())) == [("Ola", 0, 0), ("Kuba", 0, 0)]


def test_the_scoreboard_knows_the_standings_before_the_last_turn():
    view = public_view(take_turns(start(2, rounds=2), 1, 3))
    assert [row.score for row in view.standings_before] == [1, 0]
    assert [row.score for row in view.standings] == [3, 1]


def test_the_fastest_guess_is_a_guessed_card():
    state = take_turn(start(2), RunClock(1), FOUL, RunClock(8), GUESSED)
    state = take_turn(state, RunClock(9), GUESSED, RunClock(3.24), GUESSED)
    assert given(state) == {Feat.FASTEST_GUESS: (["Kuba"], 3.2)}


def test_the_best_traitor_took_most_cards():
    assert given(take_turn(with_traitor())) == {Feat.BEST_TRAITOR: (["Żaneta"], 5)}


def test_most_bombs_is_shared_on_a_tie():
    state = take_turn(take_turn(take_turn(start(4, bomb_rule=True), BOMB, BOMB), BOMB), BOMB, BOMB)
    assert given(state) == {Feat.MOST_BOMBS: (["Ola", "Żaneta"], 2)}


def test_no_award_is_shared_by_most_of_the_table():
    assert given(take_turn(take_turn(start(3, bomb_rule=True), BOMB), BOMB)) == {}


def test_a_streak_is_three_or_more_cards_in_a_row():
    state = take_turn(start(2), GUESSED, GUESSED, FOUL, GUESSED, GUESSED)
    assert Feat.LONGEST_RUN not in given(state)
    assert given(take_turn(state, FOUL, *[GUESSED] * 3))[Feat.LONGEST_RUN] == (["Kuba"], 3)


def test_no_award_is_given_for_what_did_not_happen():
    assert public_view(finished(0, 0)).awards == ()
