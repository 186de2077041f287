"""The options of a table, and the five presets. Keys and values are public."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from blackjack_qt.table.chips import LARGEST_BET

MOST_SEATS = 7

Limit = Annotated[int, Meta(ge=1, le=LARGEST_BET)]


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    decks: Annotated[int, Meta(ge=1, le=8)] | Literal["auto"] = "auto"
    cut_card: Annotated[int, Meta(ge=50, le=85)] | None = None
    upcard: Literal["first", "second"] = "first"
    hole_card: Literal["peek", "european"] = "peek"
    dealer_hits_soft_17: bool = False
    blackjack_pays: Literal["3:2", "6:5", "1:1", "2:1"] = "3:2"
    double_on: Literal["any", "9-11", "10-11"] = "any"
    double_after_split: bool = True
    split_match: Literal["value", "rank"] = "value"
    max_hands: Literal[2, 3, 4] = 2
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: Literal["none", "late", "early"] = "none"
    insurance: Literal["none", "half", "up_to_half"] = "half"
    charlie: Literal[5, 6, 7] | None = None
    min_bet: Limit = 1
    max_bet: Limit = 50

    def __post_init__(self) -> None:
        if self.min_bet > self.max_bet:
            raise ValueError(f"min_bet {self.min_bet} is above max_bet {self.max_bet}")

    @property
    def blackjack_odds(self) -> Fraction:
        return Fraction(self.blackjack_pays.replace(":", "/"))

    def decks_for(self, seats: int) -> int:
        if self.decks == "auto":
            return 2 if seats >= 6 else 1
        return self.decks

    def may_double_on(self, total: int) -> bool:
        return self.double_on == "any" or (9 if self.double_on == "9-11" else 10) <= total <= 11


_SIX_DECKS = Rules(decks=6, min_bet=5, max_bet=500)

PRESETS = {
    "kitchen": Rules(),
    "casino": replace(_SIX_DECKS, upcard="second", hit_split_aces=True, insurance="up_to_half"),
    "nordic": replace(_SIX_DECKS, upcard="second", double_on="9-11", split_match="rank", surrender="late"),
    "vegas": replace(
        _SIX_DECKS,
        cut_card=75,
        dealer_hits_soft_17=True,
        max_hands=4,
        resplit_aces=True,
        surrender="late",
        insurance="up_to_half",
    ),
    "european": replace(_SIX_DECKS, cut_card=75, hole_card="european", double_on="9-11"),
}
