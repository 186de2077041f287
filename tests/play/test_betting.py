import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_qt.play.betting import easy_bets
from blackjack_qt.table.bets import bet_fault
from tests.helpers import make_setup, set_game


def table_with(chips, least, most):
    return set_game(make_setup(chips=chips, bet=least, min_bet=least, max_bet=most)).table


@pytest.mark.parametrize(
    ("chips", "least", "most", "bets"),
    [
        (100, 1, 100, [2, 10, 20]),
        (1000, 25, 500, [25, 100, 200]),
        (1_000_000, 5, 500, [100, 200, 500]),
        (12, 5, 500, [5, 10]),
        (100, 7, 7, [7]),
    ],
)
def test_easy_bets_follow_the_pile_within_the_limits(chips, least, most, bets):
    assert easy_bets(table_with(chips, least, most), 0) == [bet * 10 for bet in bets]


@given(st.integers(1, 300), st.integers(0, 5000), st.integers(0, 10**6))
def test_every_easy_bet_can_be_dealt(least, spread, spare):
    table = table_with(least + spare, least, least + spread)
    bets = easy_bets(table, 0)
    assert bets == sorted(set(bets)) and 1 <= len(bets) <= 3
    assert not any(bet_fault(table.setup, 0, bet) for bet in bets)
