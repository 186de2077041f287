"""The coach's front door. It is cheap to import: the first call loads numpy, on the caller's thread."""

from enum import StrEnum

from msgspec import Struct

from blackjack_qt.coach.position import Chart, Odds, Position
from blackjack_qt.table.cards import Tally
from blackjack_qt.table.rules import Rules


class Strategy(StrEnum):
    BASIC = "basic"
    PERFECT = "perfect"


class Advice(Struct, frozen=True):
    position: Position
    basic: Odds
    perfect: Odds

    def by(self, strategy: Strategy) -> Odds:
        return self.basic if strategy is Strategy.BASIC else self.perfect


def odds_by(strategy: Strategy, position: Position) -> Odds:
    from blackjack_qt.coach.chart import basic_odds
    from blackjack_qt.coach.odds import odds

    return (basic_odds if strategy is Strategy.BASIC else odds)(position)


def advise(position: Position) -> Advice:
    return Advice(position, odds_by(Strategy.BASIC, position), odds_by(Strategy.PERFECT, position))


def chart_for(rules: Rules) -> Chart:
    from blackjack_qt.coach.chart import chart

    return chart(rules)


def next_round_value(rules: Rules, unseen: Tally) -> float:
    from blackjack_qt.coach.odds import round_value

    return round_value(rules, unseen)
