"""The rules as short written rounds. Every seat bets 10 of 100 chips, unless a case says otherwise."""

from decimal import Decimal

import pytest

from blackjack_qt.engine.notation import BadInput
from blackjack_qt.engine.written import read_round, referee
from tests.helpers import suited

EUROPEAN = {"hole_card": "european"}
LATE = {"surrender": "late"}
EARLY = {"surrender": "early"}
PART = {"insurance": "up_to_half"}
CHARLIE = {"charlie": 5}
HIT_ACES = {"hit_split_aces": True}
RESPLIT = {"resplit_aces": True, "max_hands": 4}
H17 = {"dealer_hits_soft_17": True}

# Options, the top of the shoe, the moves, and "dealer | hands and net of each seat" or the error's cause.
PLAYED = {
    "higher wins": ({}, "T T T 9", "stand", "T9 | TT win 10"),
    "equal pushes": ({}, "T T 9 9", "stand", "T9 | T9 push 0"),
    "lower loses": ({}, "T T 8 9", "stand", "T9 | T8 lose -10"),
    "dealer draws to 16": ({}, "T T 2 6 T", "stand", "T6T | T2 win 10"),
    "21 stands by itself": ({}, "T T 5 7 6", "hit", "T7 | T56 win 10"),
    "soft 21 stands by itself": ({}, "A T 5 7 5", "hit", "T7 | A55 win 10"),
    "drawn 21s push": ({}, "T T 5 6 6 5", "hit", "T65 | T56 push 0"),
    "a bust stays lost": ({"seats": 2}, "T T T 6 2 6 T T", "hit stand", "T6T | T6T bust -10 | T2 win 10"),
    "second card up": ({"upcard": "second"}, "T A T 9", "stand", "9A | TT push 0"),
    "stands on soft 17": ({}, "T 6 8 A 4", "stand", "6A | T8 win 10"),
    "hits soft 17": (H17, "T 6 8 A 4", "stand", "6A4 | T8 lose -10"),
    "hits a drawn soft 17": (H17, "T 2 8 A 4 T", "stand", "2A4T | T8 win 10"),
    "never hits soft 18": (H17, "T 7 8 A 2", "stand", "7A | T8 push 0"),
    "3:2": ({"bet": 5}, "A 5 K 6", "", "56 | AK blackjack 7.5"),
    "6:5": ({"bet": 7, "blackjack_pays": "6:5"}, "A 5 K 6", "", "56 | AK blackjack 8.4"),
    "1:1": ({"blackjack_pays": "1:1"}, "A 5 K 6", "", "56 | AK blackjack 10"),
    "2:1": ({"blackjack_pays": "2:1"}, "A 5 K 6", "", "56 | AK blackjack 20"),
    "peek ends the round": ({"seats": 2}, "A 5 K K 6 A", "", "KA | AK push 0 | 56 lose -10"),
    "double takes one card": ({}, "2 T 3 7 2", "double", "T7 | 232 lose -20"),
    "double bust": ({}, "T 6 2 T T", "double", "6T | T2T bust -20"),
    "double with the last chips": ({"chips": 20}, "5 T 6 7 T", "double", "T7 | 56T win 20"),
    "double on 9": ({"double_on": "9-11"}, "5 T 4 7 T", "double", "T7 | 54T win 20"),
    "double on 10": ({"double_on": "10-11"}, "6 T 4 7 T", "double", "T7 | 64T win 20"),
    "double on 11": ({"double_on": "10-11"}, "6 T 5 7 T", "double", "T7 | 65T win 20"),
    "double after split": ({}, "8 T 8 7 3 T 9", "split double stand", "T7 | 83T win, 89 push 20"),
    "split by value": ({}, "K T T 7 9 8", "split stand stand", "T7 | K9 win, T8 win 20"),
    "split by rank": ({"split_match": "rank"}, "K T K 7 9 8", "split stand stand", "T7 | K9 win, K8 win 20"),
    "split 21 is plain": ({}, "K T K 7 A A", "split", "T7 | KA win, KA win 20"),
    "resplit goes next": (
        {"max_hands": 3},
        "K T Q 7 J 9 8 7",
        "split split stand stand stand",
        "T7 | K9 win, J8 win, Q7 push 20",
    ),
    "split aces get one card": ({}, "A T A 7 2 K", "split", "T7 | A2 lose, AK win 0"),
    "a third ace is not asked": ({"max_hands": 4}, "A T A 7 A 9", "split", "T7 | AA lose, A9 win 0"),
    "resplit aces": (RESPLIT, "A T A 7 A 9 8 7", "split split", "T7 | A9 win, A8 win, A7 win 30"),
    "resplit declined": (RESPLIT, "A T A 7 A 9", "split stand", "T7 | AA lose, A9 win 0"),
    "resplit at the limit": (RESPLIT | {"max_hands": 2}, "A T A 7 A 9", "split", "T7 | AA lose, A9 win 0"),
    "resplit unaffordable": (RESPLIT | {"chips": 29}, "A T A 7 A 9", "split", "T7 | AA lose, A9 win 0"),
    "hit split aces": (HIT_ACES, "A T A 7 2 8 5 4", "split hit double", "T7 | A28 win, A54 win 30"),
    "late surrender": (LATE | {"bet": 5}, "T T 6 5", "surrender", "T5 | T6 surrender -2.5"),
    "late comes after the peek": (LATE, "T T 6 A", "", "TA | T6 lose -10"),
    "early under a ten": (EARLY, "T T 6 A", "surrender", "TA | T6 surrender -5"),
    "early skips insurance": (EARLY, "T A 6 T", "surrender", "AT | T6 surrender -5"),
    "early declined": (EARLY, "T A 6 T", "decline insure", "AT | T6 lose 0"),
    "early, then on the turn": (EARLY, "T T 6 5", "decline surrender", "T5 | T6 surrender -5"),
    "early skips a blackjack": (EARLY, "A T K 5", "", "T5 | AK blackjack 15"),
    "early is not asked under a 9": (EARLY, "T 9 T 9", "stand", "99 | TT win 10"),
    "early goes round before insurance": (
        EARLY | {"seats": 2},
        "T T A 9 6 K",
        "decline surrender insure",
        "AK | T9 lose 0 | T6 surrender -5",
    ),
    "insurance lost": ({}, "T A T 7", "insure stand", "A7 | TT win 5"),
    "insurance on one chip": ({"bet": 1}, "T A T K", "insure", "AK | TT lose 0"),
    "insurance loses to a drawn 21": ({}, "T A T 5 5", "insure stand", "A55 | TT lose -15"),
    "no insurance": ({"insurance": "none"}, "T A T K", "", "AK | TT lose -10"),
    "half is unaffordable": ({"chips": "14.9"}, "T A T K", "", "AK | TT lose -10"),
    "part insurance": (PART, "T A T K", "insure:2.5", "AK | TT lose -5"),
    "decimal comma": (PART, "T A T K", "insure:2,5", "AK | TT lose -5"),
    "part insurance by the pile": (PART | {"chips": "12.4"}, "T A T K", "insure", "AK | TT lose -6"),
    "under half a chip left": (PART | {"chips": "10.4"}, "T A T K", "", "AK | TT lose -10"),
    "even money, dealer has it": ({}, "A A K K", "insure", "AK | AK push 10"),
    "even money, dealer has not": ({}, "A A K 5", "insure", "A5 | AK blackjack 10"),
    "5-card Charlie": (CHARLIE, "2 T 2 6 2 2 3", "hit hit hit", "T6 | 22223 charlie 10"),
    "6-card Charlie": ({"charlie": 6}, "2 T 2 T 2 2 3 3", "hit " * 4, "TT | 222233 charlie 10"),
    "7-card Charlie": ({"charlie": 7}, "2 T 2 T 2 2 3 3 3", "hit " * 5, "TT | 2222333 charlie 10"),
    "Charlie on 21": (CHARLIE, "2 T 2 6 3 4 T", "hit hit hit", "T6 | 2234T charlie 10"),
    "a bust is no Charlie": (CHARLIE, "2 T 3 6 3 4 T", "hit hit hit", "T6 | 2334T bust -10"),
    "split Charlie": (
        CHARLIE,
        "2 T 2 T 3 3 3 3 9",
        "split hit hit hit stand",
        "TT | 23333 charlie, 29 lose 0",
    ),
    "European ignores upcard": (EUROPEAN | {"upcard": "second"}, "T 9 5 6 8", "hit", "98 | T56 win 10"),
    "European always draws one": (EUROPEAN, "T 5 6 T 2", "hit", "52 | T6T bust -10"),
    "European blackjacks push": (EUROPEAN, "A T K A", "", "TA | AK push 0"),
    "European blackjack wins": (EUROPEAN, "A T K 2", "", "T2 | AK blackjack 15"),
    "European beats a drawn 21": (EUROPEAN, "5 T 6 T A", "double", "TA | 56T lose -20"),
    "European takes splits": (EUROPEAN, "8 T 8 3 9 T A", "split double stand", "TA | 839 lose, 8T lose -30"),
    "European bust is still bust": (EUROPEAN, "T T 6 T A", "hit", "TA | T6T bust -10"),
    "European takes a Charlie": (EUROPEAN | CHARLIE, "2 T 2 2 2 3 A", "hit " * 3, "TA | 22223 lose -10"),
    "European Charlie wins": (EUROPEAN | CHARLIE, "2 T 2 2 2 3 5", "hit " * 3, "T5 | 22223 charlie 10"),
    "European takes a late surrender": (EUROPEAN | LATE, "T T 6 A", "surrender", "TA | T6 lose -10"),
    "European late surrender holds": (EUROPEAN | LATE, "T T 6 5", "surrender", "T5 | T6 surrender -5"),
    "European early keeps half": (EUROPEAN | EARLY, "T T 6 A", "surrender", "TA | T6 surrender -5"),
    "European early, insured": (EUROPEAN | EARLY, "T A 6 K", "insure surrender", "AK | T6 surrender 5"),
    "European insurance wins": (EUROPEAN, "T A 9 K", "insure stand", "AK | T9 lose 0"),
    "European insurance outlives a bust": (EUROPEAN, "T A 6 T K", "insure hit", "AK | T6T bust 0"),
    "European insurance lost": (EUROPEAN, "T A 9 7", "insure stand", "A7 | T9 win 5"),
}

REFUSED = {
    "double on three cards": ({}, "2 T 3 7 4", "hit double", "more than two cards"),
    "double on 8": ({"double_on": "9-11"}, "5 T 3 7", "double", "this total"),
    "double on 12": ({"double_on": "9-11"}, "5 T 7 7", "double", "this total"),
    "double on 9": ({"double_on": "10-11"}, "5 T 4 7", "double", "this total"),
    "double on soft 20": ({"double_on": "10-11"}, "A T 9 7", "double", "this total"),
    "double unaffordable": ({"chips": "19.9"}, "5 T 6 7", "double", "too few chips"),
    "double after insurance": ({"chips": 20}, "5 A 6 7", "insure double", "too few chips"),
    "double after split": ({"double_after_split": False}, "8 T 8 7 3", "split double", "from a split"),
    "split no pair": ({}, "9 T T 7", "split", "no pair"),
    "split three cards": ({}, "2 T 2 7 2", "hit split", "more than two cards"),
    "a fifth hand": ({"max_hands": 4}, "8 T 8 7 8 8 8", "split " * 4, "as many hands"),
    "hit split aces": (RESPLIT, "A T A 7 A", "split hit", "one card each"),
    "double split aces": (RESPLIT, "A T A 7 A", "split double", "one card each"),
    "resplit aces": (HIT_ACES | {"max_hands": 4}, "A T A 7 A", "split split", "not be split again"),
    "no surrender": ({}, "T T 6 7", "surrender", "do not have it"),
    "surrender after split": (LATE, "8 T 8 7 8", "split surrender", "from a split"),
    "insurance under a ten": ({}, "T T 6 7", "insure", "cannot insure"),
    "hit before insurance": ({}, "T A 6 7", "hit", "asking for insure or decline"),
    "less than half": ({}, "T A 6 7", "insure:2.5", "the stake is 5"),
    "insurance of nothing": (PART, "T A 6 7", "insure:0", "from 0.5 to 5"),
    "insurance off the step": (PART, "T A 6 7", "insure:2.2", "multiple of 0.5"),
    "bet of half a chip": ({"bet": "2.5"}, "T T 6 7", "", "not whole"),
    "bet too small": ({"min_bet": 11}, "T T 6 7", "", "below the smallest"),
    "bet above the pile": ({"chips": 9}, "T T 6 7", "", "more than its 9 chips"),
    "no seats": ({"seats": 0}, "T T", "", "no seat"),
    "eight seats": ({"seats": 8}, "T T", "", "8 seats are too many"),
    "too few cards": ({}, "T T 6 6", "stand", "too few cards"),
    "too few moves": ({}, "T T 6 7", "", "too few moves"),
    "too many moves": ({}, "T T 6 7", "stand stand", "too many moves"),
}


def judge(ranks, moves, seats=1, chips=100, bet=10, banker=None, **rules):
    line = {"seats": [{"chips": chips, "bet": bet}] * seats, "cards": " ".join(suited(ranks)), "moves": moves}
    return referee(read_round(line | {"rules": {"decks": 8, **rules}, "banker": banker}))


def summary(result):
    def seat_summary(seat):
        hands = ", ".join(f"{hand['cards'][::3]} {hand['outcome']}" for hand in seat["hands"])
        return f"{hands} {seat['net']}"

    return " | ".join([result["dealer"][::3], *map(seat_summary, result["seats"])])


@pytest.mark.parametrize(("options", "ranks", "moves", "expected"), PLAYED.values(), ids=PLAYED)
def test_played(options, ranks, moves, expected):
    assert summary(judge(ranks, moves, **options)) == expected


@pytest.mark.parametrize(("options", "ranks", "moves", "cause"), REFUSED.values(), ids=REFUSED)
def test_refused(options, ranks, moves, cause):
    with pytest.raises(BadInput, match=cause):
        judge(ranks, moves, **options)


@pytest.mark.parametrize(("chips", "top_up"), [(0, "5"), ("4.5", "0.5"), (5, "0"), (100, "0")])
def test_a_banker_is_topped_up_by_the_shortfall_at_the_end(chips, top_up):
    result = judge("A T 9 K 7 T", "stand", seats=2, banker={"chips": chips})
    assert result["banker"] == {"net": -5, "top_up": Decimal(top_up)}
