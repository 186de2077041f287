"""How computer players bet and play. They are given a `Position`, which holds no hidden card."""

from collections.abc import Mapping

from msgspec.structs import replace

from blackjack_qt.coach.advice import Strategy, odds_by
from blackjack_qt.coach.position import Position
from blackjack_qt.play.players import Player, Temper
from blackjack_qt.table.chips import CHIP
from blackjack_qt.table.prompt import Move, Question
from blackjack_qt.table.state import Place, PlayerId, Setup

_PERCENT_OF_PILE = {Temper.CAUTIOUS: 0, Temper.BOOK: 3, Temper.RECKLESS: 15}


def with_computer_bets(setup: Setup, players: Mapping[PlayerId, Player]) -> Setup:
    def placed(place: Place) -> Place:
        player, rules = players.get(place.player), setup.rules
        if not player or not player.computer:
            return place
        seats = sum(other.player == place.player for other in setup.places)
        wanted = setup.piles[place.player] // seats * _PERCENT_OF_PILE[player.computer] // (100 * CHIP)
        round_sum = wanted // rules.min_bet * rules.min_bet
        return replace(place, bet=max(rules.min_bet, min(round_sum, rules.max_bet)) * CHIP)

    return replace(setup, places=tuple(map(placed, setup.places)))


def computer_move(temper: Temper, position: Position) -> Move:
    if temper is Temper.BOOK:
        return odds_by(Strategy.BASIC, position).best
    wishes = _cautious(position) if temper is Temper.CAUTIOUS else _reckless(position)
    return next(move for move in (*wishes, Move.STAND, Move.DECLINE) if move in position.allowed)


def _cautious(position: Position) -> list[Move]:
    """Never risks a bust or a second bet, always insures, and gives up bad hands."""
    total, soft = position.total
    if position.question is Question.INSURANCE:
        return [Move.INSURE]
    if not soft and 14 <= total <= 16 and position.upcard in (9, 10, 1):
        return [Move.SURRENDER]
    return [Move.HIT] if total <= (16 if soft else 11) else []


def _reckless(position: Position) -> list[Move]:
    """Splits every pair, doubles on a whim, and draws to 17."""
    total, soft = position.total
    doubles = total <= 18 if soft else 8 <= total <= 12
    return [Move.SPLIT, *[Move.DOUBLE] * doubles, *[Move.HIT] * (total <= 17)]
