"""Plays each preset through the engine with the coach's moves, and compares the mean with the computed edge.

Arguments: the number of rounds, then presets. Every round is dealt from a full shoe, as the edge assumes.
"""

import math
import os
import sys
from functools import lru_cache

from msgspec.structs import replace

from blackjack_qt.coach.advice import Strategy, next_round_value, odds_by
from blackjack_qt.coach.position import for_odds, position_at
from blackjack_qt.engine.game import Game
from blackjack_qt.engine.step import step
from blackjack_qt.table.cards import tally_of_decks
from blackjack_qt.table.chips import CHIP
from blackjack_qt.table.commands import Answer, Deal, SetTable
from blackjack_qt.table.rules import PRESETS
from blackjack_qt.table.state import Place, Setup
from tests.helpers import seeded

ROUNDS = 1_000_000
BET = 10 * CHIP
MOST_ERRORS = 3


@lru_cache(maxsize=100_000)
def best_move(position):
    return odds_by(Strategy.PERFECT, position).best


def play(rules, rounds, shuffle):
    """The mean net win per chip, and its standard error."""
    setup = Setup(replace(rules, cut_card=None), (Place(1, BET),), {1: 20 * BET})
    game, total, squares = Game(), 0, 0
    for _ in range(rounds):
        game, _ = step(game, SetTable(setup), shuffle)
        game, _ = step(game, Deal(game.table.revision), shuffle)
        while game.table.prompt:
            game, _ = step(game, Answer(game.table.revision, best_move(position_at(game.table))), shuffle)
        net = game.table.seats[0].net
        total, squares = total + net, squares + net * net
    mean = total / rounds
    return mean / BET, math.sqrt((squares / rounds - mean * mean) / rounds) / BET


def main(rounds=ROUNDS, *names):
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    worst = 0
    for name in names or PRESETS:
        rules = for_odds(PRESETS[name])
        computed = next_round_value(rules, tally_of_decks(rules.decks))
        played, error = play(PRESETS[name], int(rounds), seeded(name))
        errors = (played - computed) / error
        worst = max(worst, abs(errors))
        print(
            f"{name}: {int(rounds):,} rounds, played {played:+.3%} ± {error:.3%}, "
            f"computed {computed:+.3%}, {errors:+.1f} standard errors",
            flush=True,
        )
    print(f"target: within {MOST_ERRORS} standard errors")
    return 0 if worst < MOST_ERRORS else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
