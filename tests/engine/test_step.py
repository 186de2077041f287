"""What a result does not show: the order of events, who sits where, and refused commands."""

import pytest
from msgspec.structs import replace

from blackjack_qt.engine.game import NotAllowed
from blackjack_qt.engine.step import step
from blackjack_qt.table import events as ev
from blackjack_qt.table.commands import Answer, Deal, SetTable
from blackjack_qt.table.prompt import Move, Reason, Refusal
from blackjack_qt.table.rules import Rules
from blackjack_qt.table.state import Outcome, Phase, Place, Setup
from tests.helpers import make_setup, play, seeded, set_game

EUROPEAN = {"hole_card": "european"}


@pytest.mark.parametrize(
    ("rules", "ranks", "dealer"),
    [
        ({}, "2 3 4 5", ("3S", None)),
        ({"upcard": "second"}, "2 3 4 5", (None, "5S")),
        (EUROPEAN | {"upcard": "second"}, "2 3 4 5", ("3S",)),
    ],
)
def test_which_dealer_card_is_shown(rules, ranks, dealer):
    assert play(set_game(make_setup(**rules), ranks))[0].table.dealer == dealer


@pytest.mark.parametrize(("upcard", "peeks"), [("A", True), ("T", True), ("K", True), ("9", False)])
def test_the_dealer_peeks_only_under_an_ace_or_ten(upcard, peeks):
    _, events = play(set_game(make_setup(insurance="none"), f"2 {upcard} 3 7"))
    assert (ev.Peeked() in events) == peeks


@pytest.mark.parametrize(
    ("rules", "ranks", "moves", "outcome"),
    [
        ({}, "A 2 9 K 3 7", "", Outcome.BLACKJACK),
        ({}, "A 2 T K 3 7", "", Outcome.BLACKJACK),
        ({}, "T 2 T 6 3 7 T", "hit", Outcome.BUST),
        (EUROPEAN, "A 2 9 K 3", "", Outcome.BLACKJACK),
        (EUROPEAN, "A 2 T K 3", "", None),
        (EUROPEAN, "T 2 T 6 3 T", "hit", Outcome.BUST),
        (EUROPEAN | {"surrender": "late"}, "T 2 9 6 3", "surrender", Outcome.SURRENDER),
        (EUROPEAN | {"surrender": "late"}, "T 2 T 6 3", "surrender", None),
        (EUROPEAN | {"surrender": "early"}, "T 2 T 6 3", "surrender", Outcome.SURRENDER),
        (EUROPEAN | {"charlie": 5}, "2 5 9 2 6 3 3 3", "hit hit hit", Outcome.CHARLIE),
        (EUROPEAN | {"charlie": 5}, "2 5 T 2 6 3 3 3", "hit hit hit", None),
    ],
)
def test_what_is_settled_before_the_next_seat_plays(rules, ranks, moves, outcome):
    table = play(set_game(make_setup(2, **rules), ranks), moves)[0].table
    assert table.prompt.seat == 1
    assert table.hand(0, 0).outcome == outcome


@pytest.mark.parametrize(("rules", "net"), [({}, -50), (EUROPEAN, None)])
def test_insurance_is_lost_at_the_peek_or_waits(rules, net):
    table = play(set_game(make_setup(**rules), "T A 6 7"), "insure")[0].table
    assert table.seats[0].insurance_net == net


def test_a_split_hand_waits_for_its_second_card():
    table = play(set_game(make_setup(), "8 T 8 7 3"), "split")[0].table
    assert [hand.cards for hand in table.seats[0].hands] == [("8S", "3S"), ("8H",)]


def test_one_player_on_two_seats_stakes_from_one_pile():
    setup = Setup(Rules(), (Place(1, 100), Place(1, 100)), {1: 340})
    table = play(set_game(setup, "5 5 T 6 6 7 T"), "double")[0].table
    assert table.piles == {1: 40}
    assert table.prompt.refusal(Move.DOUBLE) == Refusal(Move.DOUBLE, Reason.TOO_FEW_CHIPS, short=60)


def test_a_seat_that_sits_out_gets_no_cards_and_no_questions():
    places = (Place(1, 100), Place(2, 9999, sitting_out=True), Place(3, 100))
    game = set_game(Setup(Rules(), places, {1: 500, 2: 0, 3: 500}), "T T A 9 7 7")
    table = play(game, "decline decline stand stand")[0].table
    assert table.seats[1].hands == ()
    assert table.piles == {1: 600, 2: 0, 3: 400}


def test_a_repeated_command_never_plays_the_next_seat():
    game, _ = play(set_game(make_setup(2), "T T 9 8 8 9"))
    stand = Answer(game.table.revision, Move.STAND)
    game, _ = step(game, stand, seeded())
    with pytest.raises(NotAllowed, match="moved on"):
        step(game, stand, seeded())


def test_bets_cannot_change_after_the_deal():
    game, _ = play(set_game(make_setup(), "T 9 8 9"))
    for command in SetTable(make_setup(bet=1)), Deal(game.table.revision):
        with pytest.raises(NotAllowed):
            step(game, command, seeded())


def test_a_finished_round_takes_no_deal_and_no_move():
    game, _ = play(set_game(make_setup(), "T 9 8 9"), "stand")
    assert game.table.phase is Phase.OVER
    for command in Deal(game.table.revision), Answer(game.table.revision, Move.HIT):
        with pytest.raises(NotAllowed):
            step(game, command, seeded())


def test_a_banker_pays_from_their_own_pile():
    setup = replace(make_setup(), piles={1: 1000, 9: 40}, banker=9)
    table = play(set_game(setup, "T 9 T 9"), "stand")[0].table
    assert (table.piles, table.banker_top_up) == ({1: 1100, 9: 0}, 60)
