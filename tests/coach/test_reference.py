"""The coach against the reference tables in tests/data/odds."""

import csv
from functools import cache

import pytest

from blackjack_qt.coach.odds import odds, round_value
from blackjack_qt.coach.position import for_odds
from blackjack_qt.table.cards import tally_of_decks
from blackjack_qt.table.prompt import Move, Question
from blackjack_qt.table.rules import Rules
from tests.coach.positions import ask, values
from tests.helpers import ROOT


@cache
def table(name):
    with (ROOT / "tests" / "data" / "odds" / f"{name}.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def rules_of(row):
    words = {"yes": True, "no": False}
    options = {key: row[key] for key in Rules.__struct_fields__ if key in row}
    return for_odds(
        Rules(
            **{key: int(text) if text.isdigit() else words.get(text, text) for key, text in options.items()}
        )
    )


RULES = {row["name"]: rules_of(row) for row in table("house_edge")}


def test_dealer_outcomes():
    for row in table("dealer_outcomes"):
        rules, (upcard,) = rules_of(row), values(row["upcard"])
        unseen = list(tally_of_decks(rules.decks))
        unseen[upcard - 1] -= 1
        question = Question.TURN if row["given_no_blackjack"] == "yes" else Question.INSURANCE
        dealer = odds(ask(rules, "T T", row["upcard"], tuple(unseen), question=question)).dealer
        expected = [float(row[key]) for key in ("p17", "p18", "p19", "p20", "p21", "p_blackjack", "p_bust")]
        assert [*dealer.totals, dealer.blackjack, dealer.bust] == pytest.approx(expected, abs=1e-11), row


def check_moves(found, row):
    for move in (Move.STAND, Move.HIT, Move.DOUBLE):
        assert found.get(move) == (pytest.approx(float(row[move]), abs=1e-8) if row[move] else None), row
    assert (Move.SPLIT in found) == bool(row["split"]), row


@pytest.mark.parametrize("name", sorted({row["rules"] for row in table("hand_ev")}))
def test_every_two_card_hand(name):
    rules = RULES[name]
    once = Rules(**{key: getattr(rules, key) for key in Rules.__struct_fields__} | {"max_hands": 2})
    for row in table("hand_ev"):
        if row["rules"] == name:
            hand = f"{row['card1']} {row['card2']}"
            found = odds(ask(rules, hand, row["upcard"])).values
            check_moves(found, row)
            if row["split"]:
                # The table always resplits. The coach splits just once where that is better.
                split_once = odds(ask(once, hand, row["upcard"])).values[Move.SPLIT]
                assert split_once > float(row["split_no_resplit"]) - 1e-8, row
                expected = max(float(row["split_cdp1"]), split_once)
                assert found[Move.SPLIT] == pytest.approx(expected, abs=1e-8), row
                if rules.max_hands == 2:
                    assert split_once == pytest.approx(float(row["split_cdp1"]), abs=1e-8), row


def test_depleted_shoes():
    for row in table("depleted_ev"):
        unseen = tuple(int(row[f"unseen_{rank}"]) for rank in "A23456789T")
        found = odds(ask(rules_of(row), row["player_cards"], row["upcard"], unseen)).values
        check_moves(found, row)
        if row["split"]:
            assert found[Move.SPLIT] == pytest.approx(float(row["split_cdp1"]), abs=1e-8), row


@pytest.mark.parametrize("row", table("house_edge"), ids=lambda row: row["name"])
def test_house_edge(row):
    assert 100 * round_value(rules_of(row)) == pytest.approx(float(row["cdp1_percent"]), abs=2e-6)
