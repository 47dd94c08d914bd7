"""Every number and switch of a game. The defaults are the rulebook's."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.modes import Mode

FEWEST_PLAYERS = 2
MOST_PLAYERS = 19
LONGEST_NAME = 20
SECONDS = range(1, 601)
CARDS_IN_A_TURN = range(1, 11)
ROUNDS = range(1, 6)
CHILD_CLOCK = 1.5
LEAST_SECONDS_AFTER_UNDO = 5
# With no clock, a card's time is still counted, up to this.
MOST_SECONDS_USED = 86_400


class Variant(StrEnum):
    BASIC = "basic"
    EXTENDED = "extended"


RULEBOOK_SECONDS = {Variant.BASIC: 30, Variant.EXTENDED: 75}


@dataclass(frozen=True)
class Settings:
    variant: Variant = Variant.BASIC
    bomb_rule: bool = False
    # The rest are house rules.
    seconds: int | None = None  # None follows the variant
    clock: bool = True
    cards_in_a_turn: int = 5
    rounds: int = 1
    passing: bool = False
    mixed_categories: bool = False
    modes_off: frozenset[Mode] = frozenset()
    traitor_takes_fouls: bool = True
    tie_break: bool = False

    def __post_init__(self) -> None:
        if (
            (self.seconds is not None and self.seconds not in SECONDS)
            or self.cards_in_a_turn not in CARDS_IN_A_TURN
            or self.rounds not in ROUNDS
        ):
            raise ValueError("a house rule is out of range")

    @property
    def extended(self) -> bool:
        return self.variant is Variant.EXTENDED

    @property
    def may_pass(self) -> bool:
        """With no clock, passing is the only honest way out of a card."""
        return self.passing or not self.clock

    @property
    def modes(self) -> tuple[Mode, ...]:
        return tuple(mode for mode in Mode if mode not in self.modes_off)

    def card_seconds(self, child: bool = False) -> float | None:
        """How long a card lasts, or None with no clock.

        >>> Settings().card_seconds(), Settings(Variant.EXTENDED).card_seconds(child=True)
        (30, 112.5)
        """
        if not self.clock:
            return None
        seconds = self.seconds or RULEBOOK_SECONDS[self.variant]
        return seconds * CHILD_CLOCK if child else seconds

    def by_the_rulebook(self) -> "Settings":
        return Settings(self.variant, self.bomb_rule)
