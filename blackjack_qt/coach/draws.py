"""Every set of cards that a hand or the dealer can draw without passing 21, whatever their order.

The sets are rows, sorted by hard total. So the draws that fit in a hand are always the first rows.
"""

import numpy as np
from numpy.typing import NDArray

from blackjack_qt.table.cards import ACE, TEN

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

VALUES = np.arange(ACE, TEN + 1)


def _all_draws() -> Ints:
    tallies = np.zeros((1, TEN), np.intp)
    for value in range(TEN, 0, -1):
        rows, copies = np.nonzero((tallies @ VALUES)[:, None] + value * np.arange(22) <= 21)
        tallies = tallies[rows]
        tallies[:, value - 1] = copies
    return tallies[np.argsort(tallies @ VALUES, kind="stable")]


def _next_rows(tallies: Ints) -> Ints:
    digits = 32 ** np.arange(TEN)
    keys = tallies @ digits
    order = np.argsort(keys)
    found = np.searchsorted(keys[order], keys[:, None] + digits).clip(max=len(keys) - 1)
    return np.where((tallies @ VALUES)[:, None] + VALUES <= 21, order[found], len(keys))


TALLIES = _all_draws()
HARD: Ints = TALLIES @ VALUES
SIZES: Ints = TALLIES.sum(axis=1)
NEXT = _next_rows(TALLIES)
"""The row that each next card leads to. A bust leads past the last row."""
_STARTS: list[int] = np.searchsorted(HARD, np.arange(23)).tolist()


def up_to(hard: int) -> slice:
    return slice(0, _STARTS[hard + 1])


def exactly(hard: int) -> slice:
    return slice(_STARTS[hard], _STARTS[hard + 1])


def totals_with(cards: tuple[int, ...], rows: slice) -> tuple[Ints, Flags]:
    """The best total of the cards with each draw, and whether it is soft."""
    hard = HARD[rows] + sum(cards)
    soft = (hard <= 11) & ((TALLIES[rows, 0] > 0) | (ACE in cards))
    return hard + 10 * soft, soft
