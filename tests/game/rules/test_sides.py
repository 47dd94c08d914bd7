"""Teams, with names and without, and playing together."""

from collections import Counter

import pytest

from game.rules.moves import Advance, BreakTie, ChangeTeam, Join, Leave, PutOff, Rename
from game.rules.refusals import Reason
from game.rules.scores import evening, leaders, standings
from game.rules.settings import Sides
from game.rules.state import Phase
from tests.game.rules.table import (
    EXTENDED,
    KUBA,
    LUKASZ,
    NAMES,
    OLA,
    ZANETA,
    after,
    cards,
    finished,
    names,
    refused,
    scores,
    start,
    take_turn,
    take_turns,
    to_the_end,
    waiting,
    why_not,
)

TOGETHER = Sides.TOGETHER


def turns_of_teams(state):
    return Counter(turn.slot.team for turn in to_the_end(state).finished_turns)


def test_only_teammates_help():
    assert start(6, teams=2).turn.helpers == (ZANETA, 4)


def test_the_team_with_most_points_wins_and_so_do_its_members():
    state = finished(5, 3, 0, 3, teams=2)
    assert scores(state) == {"Żubry": 5, "Łosie": 6}
    assert names(leaders(state)) == ["Kuba", "Łukasz"]
    tallies = {each.player.name: (each.wins, each.points) for each in evening(state)}
    assert tallies == {"Kuba": (1, 3), "Łukasz": (1, 3), "Ola": (0, 5), "Żaneta": (0, 0)}


def test_teams_and_members_rotate_and_a_smaller_teams_members_go_again():
    assert waiting(start(5, teams=2)) == [*NAMES[:5], "Kuba"]
    assert waiting(start(5, teams=2, rounds=2))[7::2] == ["Łukasz", "Kuba", "Łukasz"]


def test_six_teams_of_40_players_have_seven_turns_each():
    assert turns_of_teams(start(40, teams=6, deck=cards(210))) == dict.fromkeys(range(6), 7)


def test_a_team_has_two_members_or_more():
    refusal = refused(start, 3, teams=2)
    assert (refusal.reason, refusal.name) == (Reason.TEAM_TOO_SMALL, "Łosie")
    assert why_not(start(4, teams=2), Leave(KUBA)) is Reason.TEAM_TOO_SMALL


def test_teams_with_no_names_take_the_turns_that_the_host_set():
    state = start(teams=2, team_turns=3)
    assert (waiting(state), state.turn.helpers) == (["Żubry", "Łosie"] * 3, ())
    assert scores(take_turns(state, 1, 2, 3)) == {"Żubry": 4, "Łosie": 2}


def test_extended_needs_names():
    assert refused(start, teams=2, team_turns=3, variant=EXTENDED).reason is Reason.NEEDS_NAMES


@pytest.mark.parametrize("move", [Join("Ewa", 0), Leave(0), Rename(0, "Ewa"), ChangeTeam(0, 1)])
def test_nobody_comes_or_goes_without_names(move):
    assert why_not(start(teams=2, team_turns=3), move) is Reason.NEEDS_NAMES


@pytest.mark.parametrize(("picked", "team", "turns"), [(None, 1, 3), (0, 0, 4)])
def test_a_latecomer_joins_the_smallest_team_unless_the_host_picks_another(picked, team, turns):
    state = after(take_turn(start(5, teams=2)), Join("Ewa", OLA, team=picked))
    assert (state.player(5).team, waiting(state).count("Ewa")) == (team, 1)
    assert turns_of_teams(state) == {0: turns, 1: turns}


@pytest.mark.parametrize(("played", "turns"), [(1, 2), (5, 3)])
def test_leaving_keeps_the_turns_equal(played, turns):
    state = after(take_turns(start(5, teams=2), *[0] * played), Leave(4))
    assert turns_of_teams(state) == {0: turns, 1: turns}


def test_points_stay_with_the_team_that_they_were_won_for():
    state = after(take_turns(start(5, teams=2), 4), ChangeTeam(OLA, 1))
    assert scores(state) == {"Żubry": 4, "Łosie": 0}


def test_a_turn_that_is_put_off_goes_to_a_teammate():
    assert waiting(after(start(4, teams=2), PutOff())) == ["Żaneta", "Kuba", "Ola", "Łukasz"]


def test_a_team_that_has_not_played_is_waiting():
    rows = standings(take_turn(start(4, teams=2)))
    assert [(row.player.name, row.waiting) for row in rows] == [("Żubry", False), ("Łosie", True)]


def test_a_tie_break_gives_each_tied_team_one_card():
    state = take_turns(start(6, teams=3, tie_break=True), 2, 1, 0, 0, 0, 2)
    assert [slot.team for slot in state.queue] == [0, 2]
    assert len(after(state, Advance()).turn.plays) == 1
    state = after(take_turns(state, 0, 1), Advance())
    assert (state.phase, names(leaders(state))) == (Phase.WINNER, ["Żaneta", "Gracz 6"])


def test_together_everyone_helps_and_the_room_has_one_score():
    state = start(4, sides=TOGETHER)
    assert state.turn.helpers == (KUBA, ZANETA, LUKASZ)
    [room] = standings(take_turns(state, 1, 2, 3, 4))
    assert (room.score, room.cards, names(room.members)) == (10, 20, NAMES[:4])


@pytest.mark.parametrize(
    ("points", "stars"), [((0, 0), 1), ((2, 2), 1), ((2, 3), 2), ((4, 3), 2), ((4, 4), 3)]
)
def test_half_of_the_cards_earn_two_stars_and_four_in_five_earn_three(points, stars):
    assert standings(finished(*points, sides=TOGETHER))[0].stars == stars


def test_together_there_is_no_tie_and_no_win_for_the_evenings_table():
    state = finished(2, 2, sides=TOGETHER, tie_break=True)
    assert why_not(state, BreakTie()) is Reason.NO_TIE
    assert [(each.wins, each.points) for each in evening(state)] == [(0, 2), (0, 2)]
