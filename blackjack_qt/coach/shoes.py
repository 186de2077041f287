"""What follows from the unseen cards alone, and what to do when they are too few. It needs no numpy."""

from collections.abc import Iterable

from blackjack_qt.table.cards import ACE, TEN, Tally, tally_of_decks
from blackjack_qt.table.rules import Rules

_SUIT = (1,) * 9 + (4,)


def off_the_top(decks: int, seen: Iterable[int]) -> Tally:
    counts = list(tally_of_decks(decks))
    for card in seen:
        # A table that has opened a fresh deck can show more copies than its shoe held.
        counts[card - 1] = max(counts[card - 1] - 1, 0)
    return tuple(counts)


def points_in(unseen: Tally) -> int:
    return sum(value * count for value, count in enumerate(unseen, ACE))


def topped_up(unseen: Tally) -> Tally:
    """With one suit to stand in for the discards: enough for any hand and the dealer."""
    return tuple(count + more for count, more in zip(unseen, _SUIT, strict=True))


def deep_enough_for_a_round(rules: Rules, unseen: Tally) -> Tally:
    # The dealer's upcard and hole card, one hand, and the pair cards that resplits take out.
    needed = 2 * TEN + 21 + TEN * (2 * rules.max_hands - 3)
    while points_in(unseen) <= needed:
        unseen = topped_up(unseen)
    return unseen


def blackjack_chance(unseen: Tally, upcard: int) -> float:
    return unseen[ACE + TEN - upcard - 1] / sum(unseen) if upcard in (ACE, TEN) and any(unseen) else 0.0
