"""What each decision cost, judged by what the player could know and never by how the hand turned out."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from blackjack_qt.coach.advice import Strategy, chart_for, odds_by
from blackjack_qt.coach.position import Cell, Odds, for_odds, position_at
from blackjack_qt.table.chips import Tenths
from blackjack_qt.table.events import Answered, Event
from blackjack_qt.table.fold import fold
from blackjack_qt.table.prompt import Move, Question
from blackjack_qt.table.state import PlayerId, Table

TIE = 1e-9
"""Values this close differ only by rounding."""


class Grade(Struct, frozen=True):
    event: int
    """The answer's place among the round's events."""
    player: PlayerId
    question: Question
    cell: Cell
    strategy: Strategy
    move: Move
    best: Move
    bet: Tenths
    cost: float
    """In tenths of a chip, on average. 0 for the best move."""


class Attempt(NamedTuple):
    """A try at a cell of the chart, judged by basic strategy."""

    player: PlayerId
    cell: Cell
    cost: float
    """Per chip bet."""


class Report(Struct, frozen=True):
    player_ev: float
    """Of a round under these rules, per chip bet."""
    grades: tuple[Grade, ...]
    attempts: tuple[Attempt, ...]


def stake_of(table: Table) -> Tenths:
    """What the values at the table's question are multiples of."""
    prompt = table.prompt
    assert prompt
    insuring = prompt.question is Question.INSURANCE
    return prompt.most_insurance if insuring else table.hand(prompt.seat, prompt.hand).stake


def cost_of(table: Table, odds: Odds, move: Move, insurance: Tenths | None = None) -> float:
    stake = stake_of(table)
    staked = insurance if move is Move.INSURE and insurance else stake
    cost = odds.values[odds.best] * stake - odds.values[move] * staked
    return cost if cost > TIE * stake else 0.0


def grade_round(events: Iterable[Event], strategies: Mapping[PlayerId, Strategy]) -> Report:
    table, grades, attempts = Table(), [], []
    for number, event in enumerate(events):
        if isinstance(event, Answered):
            player, position = table.seats[event.seat].player, position_at(table)
            strategy = strategies.get(player, Strategy.BASIC)
            odds, bet = odds_by(strategy, position), table.hand(event.seat, event.hand).stake
            cost = cost_of(table, odds, event.move, event.stake)
            best = odds.best if cost else event.move
            grades.append(
                Grade(number, player, position.question, position.cell, strategy, event.move, best, bet, cost)
            )
            if position.question is not Question.INSURANCE:
                # A counter who rightly leaves the chart has missed nothing.
                missed = cost and cost_of(table, odds_by(Strategy.BASIC, position), event.move)
                attempts.append(Attempt(player, position.cell, missed / bet))
        table = fold(table, event)
    return Report(
        chart_for(for_odds(table.rules, table.shoe.decks)).player_ev, tuple(grades), tuple(attempts)
    )
