"""Games that are played off screen, so that a room can begin at any score."""

from game.rules import moves
from game.rules.referee import play
from game.rules.state import Phase, Verdict


def after_turns(room, *points, missed=Verdict.FOUL):
    """Plays the started game on by the rules alone, to the scoreboard after these turns."""
    state = room.session.state
    for guessed in points:
        while state.phase is not Phase.CARD:
            state = play(state, moves.Advance())
        while not state.turn.complete:
            if state.turn.judged < guessed:
                seconds = 2 + len(state.finished_turns) / 2
                state = play(play(state, moves.RunClock(seconds)), moves.Judge(Verdict.GUESSED))
            else:
                state = play(state, moves.Judge(Verdict.TIME_OUT if state.on_one_clock else missed))
        while state.phase is not Phase.SCOREBOARD:
            state = play(state, moves.Advance())
    room.evening.start(state)
    room.send()
    return room
