"""What the last turn has done that is worth a line on the scoreboard."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.rules.scores import guessed_in, haul, standings
from game.rules.state import Player, State

# Fewer cards than this make no perfect turn, record or great haul.
_NOTABLE = 3


class Story(Enum):
    """The greatest first."""

    PERFECT_LEAD = auto()
    NEW_LEADER = auto()
    PERFECT_TURN = auto()
    GREAT_HAUL = auto()
    LEVEL = auto()
    BEST_TURN = auto()
    LAST_TURN = auto()


@dataclass(frozen=True)
class News:
    story: Story
    player: Player  # or a team's stand-in


def _in_front(state: State) -> list[Player]:
    return [row.player for row in standings(state) if row.place == 1 and row.score]


def news(state: State) -> News | None:
    if not state.finished_turns:
        return None
    earlier, turn = state.finished_turns[:-1], state.finished_turns[-1]
    guesser, guessed = state.player(turn.slot.guesser), guessed_in(turn)
    front, before = _in_front(state), _in_front(replace(state, finished_turns=earlier))
    overtaken = len(front) == 1 and before and front != before
    caught_up = [each for each in front if each not in before] if before and front[1:] else []
    perfect = _NOTABLE <= guessed == len(turn.plays)
    record = earlier and guessed >= _NOTABLE and guessed > max(map(guessed_in, earlier))
    robber = turn.traitor if len(haul(turn, state.settings)) >= _NOTABLE else None
    last = len(state.queue) == 1 and not state.queue[0].tie_break
    about = {
        Story.PERFECT_LEAD: guesser if perfect and overtaken and front == [guesser] else None,
        Story.NEW_LEADER: front[0] if overtaken else None,
        Story.PERFECT_TURN: guesser if perfect else None,
        Story.GREAT_HAUL: None if robber is None else state.player(robber),
        Story.LEVEL: caught_up[0] if caught_up else None,
        Story.BEST_TURN: guesser if record else None,
        Story.LAST_TURN: state.player(state.queue[0].guesser) if last else None,
    }
    return next((News(story, player) for story, player in about.items() if player), None)
