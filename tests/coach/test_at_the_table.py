"""The coach at real tables that are crowded, short of chips and short of cards."""

import math
import random

import pytest

from blackjack_qt.coach.advice import advise
from blackjack_qt.coach.position import position_at
from blackjack_qt.engine.game import Game
from blackjack_qt.engine.step import step
from blackjack_qt.table.commands import Answer, Deal, SetTable
from tests.helpers import make_setup, seeded


@pytest.mark.parametrize(
    "options",
    [
        {"surrender": "early", "resplit_aces": True, "chips": 30},
        {"hole_card": "european", "surrender": "late", "hit_split_aces": True, "charlie": 5},
        {"split_match": "rank", "double_on": "9-11", "chips": 20},
    ],
    ids=str,
)
def test_every_question_gets_a_value_for_just_the_allowed_moves(options, rounds=25):
    setup = make_setup(seats=7, decks=1, cut_card=85, max_hands=4, **options)
    game, shuffle, chance, estimates = Game(), seeded(), random.Random(0), set()
    for _ in range(rounds):
        game, _ = step(game, SetTable(setup), shuffle)
        game, _ = step(game, Deal(game.table.revision), shuffle)
        while prompt := game.table.prompt:
            advice = advise(position_at(game.table))
            for odds in (advice.basic, advice.perfect):
                assert set(odds.values) == set(prompt.allowed)
                assert all(map(math.isfinite, [*odds.values.values(), odds.bust, *odds.dealer.totals]))
            estimates.add(advice.perfect.estimate)
            game, _ = step(game, Answer(game.table.revision, chance.choice(prompt.allowed)), shuffle)
    assert estimates == {True, False}
