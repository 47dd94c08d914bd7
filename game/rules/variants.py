"""What differs between the variants: how cards come, whose clock it is, and when a turn ends."""

from dataclasses import dataclass
from enum import StrEnum


class Variant(StrEnum):
    BASIC = "basic"
    EXTENDED = "extended"
    SPRINT = "sprint"
    THREE_ROUNDS = "three-rounds"


@dataclass(frozen=True)
class VariantRules:
    seconds: int
    deals_modes: bool = False
    # The turn has one clock, and cards keep coming until it runs out.
    one_clock: bool = False
    # Round one's cards come back in each later round. Each round's clock, as a share of the first.
    pile_clocks: tuple[float, ...] = ()


VARIANT_RULES = {
    Variant.BASIC: VariantRules(30),
    Variant.EXTENDED: VariantRules(75, deals_modes=True),
    Variant.SPRINT: VariantRules(60, one_clock=True),
    Variant.THREE_ROUNDS: VariantRules(30, pile_clocks=(1, 1 / 2, 2 / 3)),
}
# On one clock: the cards that a deck must have for each turn, and the card that ends a turn.
LIKELY_CARDS, MOST_CARDS = 15, 30
