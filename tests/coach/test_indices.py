"""The published Hi-Lo indices are for six decks, with the dealer standing on soft 17."""

import pytest

from blackjack_qt.coach.counting import System, running_count, true_count
from blackjack_qt.coach.indices import index_plays
from blackjack_qt.coach.position import for_odds
from blackjack_qt.table.cards import tally_of_decks, tally_with
from blackjack_qt.table.rules import PRESETS, Rules

PUBLISHED = {
    "insure": {(20, 1): 3},
    "stand": {
        (16, 10): 0, (15, 10): 4, (16, 9): 5, (12, 2): 3, (12, 3): 2,
        (12, 4): 0, (12, 5): -2, (12, 6): -1, (13, 2): -1, (13, 3): -2,
    },
    "double": {(11, 1): 1, (10, 10): 4, (10, 1): 4, (9, 2): 1, (9, 7): 3},
    "split": {(10, 5): 5, (10, 6): 4},
    "surrender": {(14, 10): 3, (15, 10): 0, (15, 9): 2, (15, 1): 1},
}  # fmt: skip


def indices(**rules):
    return {(play.move, *play.cell[1:]): play.least for play in index_plays(for_odds(Rules(**rules)))}


def test_every_index_is_within_a_point_of_the_published_one():
    published = {(move, *hand): index for move, hands in PUBLISHED.items() for hand, index in hands.items()}
    assert indices(decks=6, surrender="late", max_hands=4) == pytest.approx(published, abs=1)


@pytest.mark.parametrize("decks", [6, 8])
def test_the_illustrious_18_are_the_published_ones(decks):
    published = {(move, *hand): index for move, hands in PUBLISHED.items() for hand, index in hands.items()}
    assert indices(decks=decks) == {
        play: index for play, index in published.items() if play[0] != "surrender"
    }


@pytest.mark.parametrize("preset", ["vegas", "nordic", "casino"])
def test_16_against_10_is_0(preset):
    assert {play.cell[1:]: play.least for play in index_plays(PRESETS[preset]) if play.move == "stand"}[
        16, 10
    ] == 0


@pytest.mark.parametrize(("system", "insurance"), [*zip(System, (3, 3, 3, 4, 6, 5, 3), strict=True)])
def test_every_system_insures_near_its_published_count(system, insurance):
    assert index_plays(Rules(decks=6), system)[0].least == pytest.approx(insurance, abs=1)


def test_the_indices_follow_the_rules():
    plain, other = (
        indices(decks=6),
        indices(decks=6, dealer_hits_soft_17=True, double_on="10-11", insurance="none"),
    )
    assert other["double", 11, 1] < plain["double", 11, 1]
    assert set(plain) - set(other) == {("insure", 20, 1), ("double", 9, 2), ("double", 9, 7)}


@pytest.mark.parametrize("decks", [1, 2, 8])
def test_every_shoe_has_plays_to_drill(decks):
    assert len(indices(decks=decks, hole_card="european", surrender="early")) >= 12


@pytest.mark.parametrize(("system", "start", "after"), [(System.HI_LO, 0, 1), (System.KO, -20, -18)])
def test_the_running_count(system, start, after):
    shoe = tally_of_decks(6)
    assert running_count(system, shoe) == start
    assert running_count(system, tally_with(shoe, ["2S", "6H", "7D", "9C", "KS"], -1)) == after


def test_the_true_count_rounds_down():
    assert [true_count(running, 104) for running in (3, -3, 4)] == [1, -2, 2]
