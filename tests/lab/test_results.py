import random
from contextlib import closing
from math import inf

import numpy as np
import pytest
from msgspec.structs import replace

from blackjack_qt.coach.advice import chart_for
from blackjack_qt.coach.plan import bet_at
from blackjack_qt.coach.position import for_odds
from blackjack_qt.lab.batch import play_batch
from blackjack_qt.lab.cores import Cores
from blackjack_qt.lab.game import Game
from blackjack_qt.lab.ramps import best_ramp
from blackjack_qt.lab.results import FLAT, Earnings, Results, earnings, hourly_lead
from blackjack_qt.lab.risk import bankroll_for, likely_bankroll, risk_of_ruin, risk_range
from blackjack_qt.lab.rounds import tables_for
from blackjack_qt.table.rules import PRESETS
from tests.lab.reference import NAMES, RAMP, S17, errors_apart, game, reference


def simulate(game, rounds, seed=1):
    return Results.of(play_batch(tables_for(game), rounds, seed, 0))


@pytest.mark.parametrize("name", NAMES)
def test_the_reference_tables_are_met_within_sampling_error(name):
    ours, theirs = simulate(game(name), 8_000_000), reference(name)
    assert ours.rounds == 8_000_000
    assert max(map(abs, errors_apart(ours, theirs))) < 3.5
    for a, b in zip(ours.counts, theirs.counts, strict=True):
        assert a.frequency == pytest.approx(b.frequency, rel=0.1 if abs(a.count) > 4 else 0.02)
        assert a.variance == pytest.approx(b.variance, rel=0.08 if abs(a.count) > 4 else 0.015)
    for ramp in (FLAT, RAMP):
        assert abs((sums := earnings(ours, ramp)).win - earnings(theirs, ramp).win) < 3 * sums.win_error


@pytest.mark.parametrize("preset", ["casino", "nordic"])
def test_with_no_cut_card_every_round_is_off_the_top(preset):
    results = simulate(Game(PRESETS[preset]), 4_000_000)
    [only] = results.counts
    assert only.count == 0
    assert abs(only.ev - chart_for(for_odds(PRESETS[preset])).player_ev) < 3 * results.error(only)


def test_indices_and_rules_each_change_the_play():
    games = [game(NAMES[0]), game(NAMES[1]), Game(replace(S17, dealer_hits_soft_17=True))]
    assert len({tables_for(each).counter.chosen.tobytes() for each in games}) == 3


def test_a_seed_gives_one_answer_on_any_number_of_cores():
    def last(count, seed):
        with closing(Cores(count)) as cores:
            return list(cores.simulate(Game(replace(S17, decks=1)), 500_001, seed))[-1]

    assert (alone := last(1, 7)) == last(3, 7) != last(1, 8)
    assert alone.rounds == 500_001


def test_the_figures_of_the_reference_ramp():
    sums = earnings(reference(NAMES[1]), RAMP)
    assert (round(sums.win, 3), round(sums.sd, 1), round(sums.score, 1)) == (0.156, 36.8, 18.0)
    assert risk_of_ruin(sums, 10_000) == pytest.approx(0.1, abs=0.005)
    assert risk_of_ruin(sums, bankroll_for(sums, 0.05)) == pytest.approx(0.05)
    assert risk_of_ruin(sums, bankroll_for(sums, 0.05, 2000), 2000) == pytest.approx(0.05)


def test_a_lead_within_the_error_is_none():
    one, other = Earnings(0.3, 0.03, 40, 10), Earnings(0.21, 0.04, 40, 10)
    assert (hourly_lead(one, 100, other, 100), hourly_lead(one, 100, other, 50)) == (
        None,
        pytest.approx(19.5),
    )


def test_the_risk_s_range_follows_the_error_of_the_win():
    assert risk_range(Earnings(0.2, 0.025, 40, 10), 10_000) == pytest.approx((0.0439, 0.1534), abs=1e-4)
    assert risk_range(Earnings(0.02, 0.05, 40, 10), 10_000)[1] == 1


def test_the_variance_is_of_whole_rounds_and_a_watched_one_is_worth_nothing():
    chance = random.Random(1)
    rounds = [(chance.randint(-1, 2), chance.choice([-40, -10, 0, 15, 20])) for _ in range(500)]
    nets = {count: [net for at, net in rounds if at == count] for count in range(-1, 3)}
    results = Results.of({count: (len(x), sum(x), sum(n * n for n in x)) for count, x in nets.items()})
    chips = [{-1: 0, 0: 0, 1: 5, 2: 20}[count] * net / 10 for count, net in rounds]
    sums = earnings(results, ((0, 0), (1, 5), (2, 20)))
    assert (sums.win, sums.sd) == pytest.approx((np.mean(chips), np.std(chips)))


def test_a_losing_game_has_no_score_and_no_bankroll_is_enough():
    sums = earnings(reference(NAMES[0]), FLAT)
    assert (sums.n0, sums.score, risk_of_ruin(sums, 10**9), bankroll_for(sums, 0.5)) == (None, None, 1, None)
    assert risk_of_ruin(sums, 10**9, 100) == 0


@pytest.mark.parametrize("win", [0.15, -0.1])
def test_a_trip_can_be_lost_at_any_moment(win):
    sums, rounds = Earnings(win, 0, 30, 10), 2500
    paths = 1500 + np.random.default_rng(0).normal(win, 30, (4000, rounds)).cumsum(axis=1)
    ruined = paths.min(axis=1) <= 0
    assert risk_of_ruin(sums, 1500, rounds) == pytest.approx(ruined.mean(), abs=0.025)
    assert risk_of_ruin(sums, 1500, rounds) > 1.5 * (paths[:, -1] <= 0).mean()
    assert risk_of_ruin(sums, 1500, 10**9) == pytest.approx(risk_of_ruin(sums, 1500, inf))
    for share in (0.05, 0.5, 0.95):
        found = np.quantile(paths[:, -1] * ~ruined, share)
        assert likely_bankroll(sums, 1500, rounds, share) == pytest.approx(found, abs=120)


def test_the_best_ramp_reaches_the_published_score_in_whole_chips():
    results = reference(NAMES[1])
    staying, leaving = best_ramp(results, 12, 144), best_ramp(results, 12, 144, leaves=True)
    assert earnings(results, staying).score == pytest.approx(20.2, abs=0.1)
    assert [bet_at(staying, count) for count in (-10, 0, 10)] == [12, 12, 144]
    assert all(type(bet) is int for _, bet in staying)
    assert bet_at(leaving, 0) == 0 and earnings(results, leaving).score > 30


def test_where_no_count_wins_the_best_ramp_is_the_smallest_bet():
    results = simulate(Game(replace(S17, blackjack_pays="1:1", cut_card=None)), 100_000)
    assert best_ramp(results, 5, 100) == best_ramp(results, 5, 100, leaves=True)
    assert {bet for _, bet in best_ramp(results, 5, 100)} == {5}
