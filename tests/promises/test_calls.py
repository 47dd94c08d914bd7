"""Calls that a doc or docstring has shown keep working, by position and by name."""

from dataclasses import astuple

import pytest

import main
from game.decks import importing
from game.rules import moves, people, referee
from game.rules.cards import Card, fold, tidy
from game.rules.modes import Mode
from game.rules.refusals import Refused
from game.rules.settings import Settings, Variant
from game.rules.state import Verdict

DECK = [Card(f"Phrase {number}", category="sport") for number in range(40)]
DECK += [Card(f"Toy {number}", category="children") for number in range(10)]


def after(*played):
    state = referee.new_game(people.seat(["Ola", "Kuba", "Ela"]), Settings(), ["sport"], DECK, 1)
    for move in played:
        state = referee.play(state, move)
    return state


def test_main_takes_its_words_or_the_programs(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["czolko", "results", "--json"])
    assert main.main() == main.main(["results", "--json"]) == 0
    assert main.main(words=("results", "--json")) == 0
    assert capsys.readouterr().out == "[]\n" * 3


def test_a_game_is_started_and_played():
    players = people.seat(names=["Ola", "Kuba"])
    state = referee.new_game(players, Settings(), ["sport"], DECK, 1, 2)
    assert state == referee.new_game(
        players=players,
        settings=Settings(),
        categories=["sport"],
        deck=DECK,
        seed=1,
        earlier_games=2,
    )
    state = referee.play(state=state, move=moves.Advance())
    assert referee.play(state, moves.Judge(Verdict.GUESSED)).turn.judged == 1
    with pytest.raises(Refused):
        after(moves.Judge(Verdict.GUESSED))


def test_the_moves_on_a_card():
    start, foul, out = moves.Advance(), moves.Judge(Verdict.FOUL), moves.Judge(Verdict.TIME_OUT)
    assert after(start, moves.RunClock(4)).turn.plays[0].seconds_used == 4
    assert (
        after(start, moves.RunClock(30), out, moves.GuessLate()).turn.plays[0].verdict == "guessed"
    )
    assert after(start, foul, moves.Undo()).turn.judged == 0
    assert after(start, moves.HideCard()).phase == "get-ready"
    assert (
        after(start, moves.HideCard(), moves.SwapCard()).turn.plays[0].card
        != after(start).turn.plays[0].card
    )
    corrected = after(start, *[foul] * 5, moves.Advance(), moves.Correct(1, Verdict.GUESSED))
    assert corrected.turn.plays[1].verdict == "guessed"


def test_the_moves_between_turns():
    joined = after(moves.Join("Staś", 0, True)).players[1]
    assert (joined.name, joined.child) == ("Staś", True)
    assert not after(moves.Leave(1)).players[1].present
    assert after(moves.PutOff()).turn.slot.guesser == 1
    assert after(moves.Rename(1, "Kubuś")).players[1].name == "Kubuś"
    assert after(moves.EndGame()).phase == "winner"


@pytest.mark.parametrize(
    ("kind", "given"),
    [
        (Card, {"phrase": "Kot", "bomb": "mysz", "category": "animals"}),
        (moves.RunClock, {"seconds_used": 4}),
        (moves.Judge, {"verdict": Verdict.FOUL}),
        (moves.Correct, {"place": 1, "verdict": Verdict.FOUL}),
        (moves.Join, {"name": "Staś", "after": 2, "child": True}),
        (moves.Leave, {"player": 1}),
        (moves.Rename, {"player": 1, "name": "Kubuś"}),
        (importing.Choices, {"columns": (importing.Role.PHRASE,), "sheet": "1", "encoding": "a"}),
    ],
)
def test_arguments_keep_their_names_and_places(kind, given):
    made = kind(*given.values())
    assert made == kind(**given)
    assert {name: getattr(made, name) for name in given} == given


def test_settings_keep_their_names_places_and_defaults():
    usual = {
        "variant": Variant.BASIC,
        "bomb_rule": False,
        "seconds": None,
        "clock": True,
        "cards_in_a_turn": 5,
        "rounds": 1,
        "passing": False,
        "mixed_categories": False,
        "modes_off": frozenset(),
        "traitor_takes_fouls": True,
        "tie_break": False,
    }
    assert Settings() == Settings(**usual)
    other = [Variant.EXTENDED, True, 9, False, 3, 2, True, True, frozenset([Mode.TRAITOR])]
    other += [False, True]
    for place, name in enumerate(usual):
        given = [*list(usual.values())[:place], other[place]]
        assert Settings(*given) == Settings(**{name: other[place]}) != Settings()
    assert Settings().card_seconds() == 30
    assert Settings(Variant.EXTENDED).card_seconds(child=True) == 112.5


def test_cards_and_verdicts():
    assert astuple(Card("Kot"))[:3] == ("Kot", "", "")
    assert (tidy(" Z\u0307aneta\t K."), fold("ŻANETA ")) == ("Żaneta K.", "żaneta")
    for value in ("guessed", "foul", "bomb", "time-out", "passed"):
        assert Verdict(value) is Verdict[value.upper().replace("-", "_")]


def test_a_file_is_read(tmp_path):
    (path := tmp_path / "list.csv").write_bytes(b"Kot,mysz\nPies,buda\n")
    assert importing.read_file(path).cards == (Card("Kot", "mysz"), Card("Pies", "buda"))
    choices, shares = importing.Choices(importing.parse_roles("skip, Phrase")), []
    reading = importing.read_file(path, choices, shares.append)
    assert (reading.cards, reading.lines) == ((Card("mysz"), Card("buda")), (1, 2))
    assert shares[-1] == 1
    assert importing.read_file(path=path, choices=choices, progress=None) == reading
