"""The Hi-Lo true counts at which the best-known plays change, worked out for one set of rules."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from blackjack_qt.coach.advice import Strategy, chart_for, odds_by
from blackjack_qt.coach.counting import System, running_count
from blackjack_qt.coach.position import Cell, Kind, Position, holdings
from blackjack_qt.table.cards import ACE, DECK, TEN, Tally, tally_of_decks
from blackjack_qt.table.prompt import Move, Question
from blackjack_qt.table.rules import Rules

WIDEST = 10
"""An index further from 0 than this comes up too seldom to learn."""

# Which plays are worth asking about. Their indices are not stored.
_PLAYS = {
    Move.INSURE: [(20, ACE)],
    Move.STAND: [(16, 10), (15, 10), (16, 9), (12, 2), (12, 3), (12, 4), (12, 5), (12, 6), (13, 2), (13, 3)],
    Move.DOUBLE: [(11, ACE), (10, 10), (10, ACE), (9, 2), (9, 7)],
    Move.SPLIT: [(TEN, 5), (TEN, 6)],
    Move.SURRENDER: [(14, 10), (15, 10), (15, 9), (15, ACE)],
}
_OTHERWISE = {Move.INSURE: Move.DECLINE, Move.SPLIT: Move.STAND}


class IndexPlay(NamedTuple):
    cell: Cell
    move: Move
    otherwise: Move
    least: int
    """Make the move at this true count, and above it."""

    def best(self, true_count: int) -> Move:
        return self.move if true_count >= self.least else self.otherwise


@lru_cache(maxsize=4)
def index_plays(rules: Rules) -> tuple[IndexPlay, ...]:
    plays, chart = [], chart_for(rules)
    for move, hands in _PLAYS.items():
        for total, upcard in hands:
            cell = Cell(Kind.PAIR if move is Move.SPLIT else Kind.HARD, total, upcard)
            offered = rules.insurance != "none" if move is Move.INSURE else move in chart.values[cell]
            otherwise = _OTHERWISE.get(move, Move.HIT)
            if offered and (count := _index(rules, cell, move, otherwise)) is not None:
                plays.append(IndexPlay(cell, move, otherwise, count))
    return tuple(plays)


def _index(rules: Rules, cell: Cell, move: Move, otherwise: Move) -> int | None:
    gains = (_gain(rules, shoe, cell, move, otherwise) for shoe in _shoes(rules.decks_for(1)))
    for (low, loss), (high, gain) in pairwise(gains):
        if loss <= 0 < gain:
            # A count that is rounded down to n is n and a half on average.
            index = ceil(low + (high - low) * loss / (loss - gain) - 0.5)
            return index if abs(index) <= WIDEST else None
    return None


def _shoes(decks: int) -> Iterator[Tally]:
    """Ever richer: each step swaps a 2, 3, 4, 5 and 6 for an ace and four tens."""
    swap, reach = (1, -1, -1, -1, -1, -1, 0, 0, 0, 4), decks + 1
    for steps in range(-reach, reach + 1):
        yield tuple(count + steps * change for count, change in zip(tally_of_decks(decks), swap, strict=True))


def _gain(rules: Rules, shoe: Tally, cell: Cell, move: Move, otherwise: Move) -> tuple[float, float]:
    """The true count, and what the move gains there, over the two-card hands of this cell."""
    question, moves = Question.TURN, (otherwise, move)
    if move is Move.INSURE:
        question = Question.INSURANCE
    elif (
        move is Move.SURRENDER
        and rules.surrender == "early"
        and rules.hole_card == "peek"
        and cell.upcard in (ACE, TEN)
    ):
        question, moves = Question.EARLY_SURRENDER, (Move.DECLINE, move)
    # Insurance is the same bet on any hand.
    hands = [(7, 8), (TEN, 6)] if move is Move.INSURE else holdings(cell)
    weights = count = gain = 0.0
    for cards in hands:
        unseen = tuple(left - (*cards, cell.upcard).count(value) for value, left in enumerate(shoe, 1))
        if min(unseen) >= 0:
            values = odds_by(
                Strategy.PERFECT, Position(rules, cards, cell.upcard, unseen, moves, question)
            ).values
            weight = shoe[cards[0] - 1] * shoe[cards[1] - 1]
            weights += weight
            count += weight * running_count(System.HI_LO, unseen) * len(DECK) / sum(unseen)
            gain += weight * (values[move] - values[moves[0]])
    return count / (weights or 1), gain / (weights or 1)
