"""The lineup while it is being set up. Each change is also remembered for the next evening."""

from dataclasses import fields, replace
from typing import Any

from game.dealer import Dealer
from game.lineup import Lineup
from game.rules.settings import Settings
from game.rules.state import Player
from scenes.stage.scene import Stage


class Draft:
    def __init__(self, stage: Stage, dealer: Dealer, lineup: Lineup | None = None) -> None:
        last = stage.preferences
        self.dealer, self._stage = dealer, stage
        lineup = lineup or Lineup(last.players, last.settings, teams=last.teams)
        self.lineup = lineup.with_everyone_in_a_team()

    @property
    def players(self) -> tuple[Player, ...]:
        return self.lineup.players

    @property
    def settings(self) -> Settings:
        return self.lineup.settings

    @property
    def nameless(self) -> bool:
        return self.lineup.nameless

    def keep(self, lineup: Lineup) -> None:
        before, self.lineup = self.lineup, lineup.with_everyone_in_a_team()
        # Only what changed: a rematch may carry rules that were meant for one game alone.
        rules = {
            each.name: getattr(self.settings, each.name)
            for each in fields(Settings)
            if getattr(self.settings, each.name) != getattr(before.settings, each.name)
        }
        self._stage.prefer(
            players=tuple(player.fresh() for player in self.players),
            teams=self.lineup.teams,
            settings=replace(self._stage.preferences.settings, **rules),
        )

    def seat(self, players: tuple[Player, ...]) -> None:
        self.keep(replace(self.lineup, players=players))

    def rule(self, **changes: Any) -> None:
        self.keep(replace(self.lineup, settings=replace(self.settings, **changes)))

    def follow_the_rulebook(self) -> None:
        self.keep(replace(self.lineup, settings=self.settings.by_the_rulebook()))
