"""What the room, and each player, may know. Built from what is allowed, never by deleting."""

from dataclasses import dataclass, replace

from game.rules.cards import Card
from game.rules.modes import Mode
from game.rules.scores import Award, Standing, Tally, awards, evening, haul, standings
from game.rules.settings import Settings
from game.rules.state import Phase, Play, Player, Slot, State, Verdict


@dataclass(frozen=True)
class TurnView:
    slot: Slot
    guesser: Player
    helpers: tuple[Player, ...]
    dealt: bool
    looked: int
    one_word: bool  # known once the last helper has looked
    started: bool
    verdicts: tuple[Verdict | None, ...]
    card: Card | None  # only while it is up
    seconds: float | None
    seconds_used: float
    recap: tuple[Play, ...]  # only in the recap

    @property
    def judged(self) -> int:
        return len(self.verdicts) - self.verdicts.count(None)


@dataclass(frozen=True)
class RevealView:
    traitor: Player | None
    haul: int
    modes: tuple[tuple[Player, Mode], ...]  # none under One Word at a Time


@dataclass(frozen=True)
class PublicView:
    phase: Phase
    settings: Settings
    players: tuple[Player, ...]
    queue: tuple[Slot, ...]
    turns_played: int
    between_turns: bool
    standings: tuple[Standing, ...]
    standings_before: tuple[Standing, ...]  # without the last turn
    turn: TurnView | None
    reveal: RevealView | None
    awards: tuple[Award, ...]
    evening: tuple[Tally, ...]
    earlier_games: int

    @property
    def next_guesser(self) -> Player | None:
        """Whose turn is being prepared, or else heads the queue."""
        if self.turn:
            return self.turn.guesser
        waiting = [slot.guesser for slot in self.queue[:1]]
        return next((player for player in self.players if player.id in waiting), None)


@dataclass(frozen=True)
class PlayerView:
    public: PublicView
    mode: Mode | None


def _turn_view(state: State) -> TurnView | None:
    turn = state.turn
    if turn is None:
        return None
    up = None if turn.complete else turn.plays[turn.judged]
    return TurnView(
        slot=turn.slot,
        guesser=state.player(turn.slot.guesser),
        helpers=tuple(map(state.player, turn.helpers)),
        dealt=bool(turn.modes),
        looked=turn.looked,
        one_word=state.phase is not Phase.DEAL and Mode.ONE_WORD in turn.modes,
        started=turn.started,
        verdicts=tuple(play.verdict for play in turn.plays),
        card=up.card if up and state.phase is Phase.CARD else None,
        seconds=state.card_seconds,
        seconds_used=up.seconds_used if up else 0.0,
        recap=turn.plays if state.phase is Phase.RECAP else (),
    )


def _reveal_view(state: State) -> RevealView:
    turn = state.finished_turns[-1]
    modes = tuple(zip(map(state.player, turn.helpers), turn.modes, strict=True))
    return RevealView(
        traitor=None if turn.traitor is None else state.player(turn.traitor),
        haul=len(haul(turn, state.settings)),
        modes=() if Mode.ONE_WORD in turn.modes else modes,
    )


def public_view(state: State) -> PublicView:
    over = state.phase is Phase.WINNER
    return PublicView(
        phase=state.phase,
        settings=state.settings,
        players=state.players,
        queue=state.queue,
        turns_played=len(state.finished_turns),
        between_turns=state.between_turns,
        standings=standings(state),
        standings_before=standings(replace(state, finished_turns=state.finished_turns[:-1])),
        turn=_turn_view(state),
        reveal=_reveal_view(state) if state.phase is Phase.REVEAL else None,
        awards=awards(state) if over else (),
        evening=evening(state) if over else (),
        earlier_games=state.earlier_games,
    )


def player_view(state: State, player_id: int) -> PlayerView:
    """A helper also knows their own Game Mode. The guesser does not know the card."""
    public, turn = public_view(state), state.turn
    if turn is None or public.turn is None:
        return PlayerView(public, None)
    if player_id == turn.slot.guesser:
        return PlayerView(replace(public, turn=replace(public.turn, card=None)), None)
    return PlayerView(public, dict(zip(turn.helpers, turn.modes, strict=False)).get(player_id))
