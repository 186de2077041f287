from collections import Counter

import pytest
from msgspec.structs import replace

from blackjack_qt.engine.game import fair_shuffle
from blackjack_qt.engine.step import step
from blackjack_qt.table import events as ev
from blackjack_qt.table.cards import DECK, points, tally_of_decks, tally_with
from blackjack_qt.table.commands import Answer, Deal, SetTable, SitOut
from blackjack_qt.table.prompt import Move
from blackjack_qt.table.state import Phase
from tests.helpers import make_setup, play, seeded, set_game


def with_discards(game, count):
    """The game as if the bottom cards had been played in earlier rounds."""
    kept, gone = game.shoe[:-count], game.shoe[-count:]
    shoe = game.table.shoe
    shoe = replace(shoe, unseen=tally_with(shoe.unseen, gone, -1), discards=tally_with(shoe.discards, gone))
    return replace(game, table=replace(game.table, shoe=shoe), shoe=kept, discards=gone)


def shuffles(game, setup=None):
    _, events = step(game, SetTable(setup or game.table.setup), seeded())
    return [event.decks for event in events if isinstance(event, ev.Shuffled)]


def test_a_fair_shuffle_keeps_the_cards_and_reaches_every_order():
    assert Counter(fair_shuffle(DECK * 6)) == Counter(DECK * 6)
    assert len({tuple(fair_shuffle(DECK[:3])) for _ in range(500)}) == 6


@pytest.mark.parametrize(("decks", "seats", "used"), [("auto", 5, 1), ("auto", 6, 2), (1, 7, 1), (8, 1, 8)])
def test_how_many_decks(decks, seats, used):
    assert Counter(set_game(make_setup(seats, decks=decks)).shoe) == Counter(DECK * used)


def test_auto_decks_follow_a_seat_that_sits_out_and_back_in():
    game = set_game(make_setup(seats=6, decks="auto"))
    for out, decks in ((True, 1), (False, 2)):
        game, _ = step(game, SitOut(game.table.revision, 0, out), seeded())
        assert (game.table.shoe.decks, len(game.shoe)) == (decks, 52 * decks)


def test_auto_decks_count_only_the_seats_that_play():
    setup = make_setup(6, cut_card=75)
    fewer = replace(setup, places=(*setup.places[:5], replace(setup.places[5], sitting_out=True)))
    assert shuffles(set_game(setup), fewer) == [1]


def test_changing_a_bet_does_not_shuffle():
    assert shuffles(set_game(make_setup()), make_setup(bet=20)) == []


def test_with_no_cut_card_every_round_ends_in_a_shuffle():
    assert shuffles(play(set_game(make_setup(decks=6), "T T T T"), "stand")[0]) == [6]


@pytest.mark.parametrize(
    ("percent", "dealt", "due"), [(50, 25, []), (50, 26, [1]), (85, 44, []), (85, 45, [1])]
)
def test_the_cut_card_waits_for_the_end_of_the_round(percent, dealt, due):
    game = with_discards(set_game(make_setup(cut_card=percent), "T T T T"), dealt - 4)
    game, events = play(game, "stand")
    assert not any(isinstance(event, ev.Shuffled) for event in events)
    assert shuffles(game) == due


def test_an_empty_shoe_takes_the_discards_and_no_card_from_the_table():
    before = with_discards(set_game(make_setup(7, decks=1, cut_card=85, insurance="none")), 42)
    game, events = play(before)
    assert events.count(ev.ShoeRefilled("discards")) == 1
    assert game.discards == ()
    assert Counter([*game.shoe, *game.table.cards, *filter(None, [game.hole])]) == Counter(DECK)
    while game.table.prompt:
        game, _ = step(game, Answer(game.table.revision, Move.STAND), seeded())
    assert shuffles(game) == [1]


def test_an_empty_shoe_with_no_discards_opens_a_fresh_deck():
    setup = make_setup(7, decks=1, cut_card=85, max_hands=4)
    # Seven pairs to split and hit use up one deck.
    game = set_game(setup, "2 3 4 5 6 7 8 9 2 3 4 5 6 7 8 9")
    game = replace(game, shoe=game.shoe[:16] + tuple(sorted(game.shoe[16:], key=points, reverse=True)))
    game, events = step(game, Deal(game.table.revision), seeded())
    while prompt := game.table.prompt:
        move = next(move for move in (Move.SPLIT, Move.HIT, Move.STAND) if move in prompt.allowed)
        game, more = step(game, Answer(game.table.revision, move), seeded())
        events += more
    assert game.table.phase is Phase.OVER
    assert events.count(ev.ShoeRefilled("fresh_deck")) == 1
    assert Counter([*game.shoe, *game.table.cards]) == Counter(DECK * 2)
    assert game.table.shoe.unseen == tally_with(tally_of_decks(0), game.shoe)
    assert Counter(step(game, SetTable(setup), seeded())[0].shoe) == Counter(DECK)
