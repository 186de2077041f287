"""Pip layouts for the two to the ten, in the lane that the indices leave."""

from suits import pip
from svg import Point

_LEFT, _MID, _RIGHT = 99, 125, 151


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


def _middle(*rows: float) -> list[Point]:
    return [(_MID, y) for y in rows]


_THREE_ROWS = _pairs(58, 175, 292)
_FOUR_ROWS = _pairs(44, 131, 219, 306)

# Rank: pip height, pip centres.
_LAYOUTS: dict[str, tuple[float, list[Point]]] = {
    "2": (80, _middle(82, 268)),
    "3": (76, _middle(70, 175, 280)),
    "4": (49, _pairs(72, 278)),
    "5": (49, _pairs(72, 278) + _middle(175)),
    "6": (49, _THREE_ROWS),
    "7": (49, _THREE_ROWS + _middle(116.5)),
    "8": (49, _THREE_ROWS + _middle(116.5, 233.5)),
    "9": (46, _FOUR_ROWS + _middle(175)),
    "T": (46, _FOUR_ROWS + _middle(87.5, 262.5)),
}


def spots(rank: str, suit: str) -> str:
    height, centres = _LAYOUTS[rank]
    return "".join(pip(suit, x, y, height, turn=180 if y > 175 else 0) for x, y in centres)
