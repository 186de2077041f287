"""Card counting, from the cards that have been shown."""

from collections.abc import Iterable
from enum import StrEnum
from operator import mul

from blackjack_qt.table.cards import DECK, Card, Tally, points


class System(StrEnum):
    HI_LO = "hi_lo"
    KO = "ko"


TAGS = {System.HI_LO: (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), System.KO: (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)}
"""Aces first, as in a tally."""


def count_of(system: System, cards: Iterable[Card]) -> int:
    return sum(TAGS[system][points(card) - 1] for card in cards)


def running_count(system: System, unseen: Tally) -> int:
    """Hi-Lo starts a shoe at 0. KO starts at 4 less 4 for each deck, so that it ends every shoe at +4."""
    return count_of(system, DECK) - sum(map(mul, TAGS[system], unseen))


def true_count(running: int, cards_left: int) -> int:
    """For each deck that is left, rounded down."""
    return running * len(DECK) // max(1, cards_left)
