"""The court cards."""

from suits import pip
from svg import CREAM, GOLD, NAVY, at, both_ends, inked, star


def court(rank: str, suit: str) -> str:
    points = {"J": 4, "Q": 8, "K": 12}[rank]
    panel = inked("M79 12H238V197H171V338H12V153H79Z", CREAM)
    badge = at(158, 95, inked(star(points, 72, 52), NAVY), inked(star(points, 62, 45), GOLD))
    return panel + both_ends("figure", badge, pip(suit, 158, 95, 56))
