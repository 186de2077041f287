"""A player's results, split into the house edge, their mistakes and luck."""

from collections.abc import Iterable
from itertools import accumulate
from operator import add
from typing import NamedTuple

from blackjack_qt.coach.position import Cell
from blackjack_qt.table.chips import Tenths
from blackjack_qt.table.prompt import Move, Question


class Results(NamedTuple):
    """Of some rounds. Costs are means, in tenths of a chip."""

    rounds: int = 0
    won: int = 0
    lost: int = 0
    bet: Tenths = 0
    net: Tenths = 0
    edge_cost: float = 0
    mistake_cost: float = 0
    decisions: int = 0
    mistakes: int = 0

    @property
    def parts(self) -> tuple[Tenths, Tenths, Tenths]:
        """What the edge, the mistakes and luck each brought. They add up to `net` exactly."""
        edge, mistakes = -round(self.edge_cost), -round(self.mistake_cost)
        return edge, mistakes, self.net - edge - mistakes


def running(stretches: Iterable[Results]) -> list[Results]:
    """The sums so far, starting from nothing."""
    return list(
        accumulate(stretches, lambda so_far, more: Results(*map(add, so_far, more)), initial=Results())
    )


class Habit(NamedTuple):
    question: Question
    cell: Cell
    move: Move
    best: Move
    times: int
    cost: float
