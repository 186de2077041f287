"""Chips are counted in whole tenths, so 3:2 and 6:5 on any bet are exact."""

from decimal import Decimal

Tenths = int

CHIP: Tenths = 10
HALF_CHIP: Tenths = 5
LARGEST_BET = 1_000_000
"""In whole chips: the highest that a table's limits go."""


def as_decimal(amount: Tenths) -> Decimal:
    """The amount in chips, with no trailing `.0`."""
    return Decimal(amount) / CHIP


def as_tenths(chips: Decimal) -> Tenths | None:
    """None if the number is finer than a tenth, or beyond any pile."""
    if not chips.is_finite() or chips.adjusted() >= 15 or chips != round(chips, 1):
        return None
    return int(chips * CHIP)
