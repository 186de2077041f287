"""The aces."""

from suits import pip


def ace(suit: str) -> str:
    return pip(suit, 125, 175, 104)
