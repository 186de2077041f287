"""Pip layouts for the two to the ten, in the lane that the indices leave."""

from suits import pip
from svg import CREAM, GOLD, Point, fill

_LEFT, _MID, _RIGHT = 102.2, 125, 147.8
# The tinted lane keeps the index's suit from being counted as a pip.
_LANE = "M85 12H165Q172 12 172 19V331Q172 338 165 338H85Q78 338 78 331V19Q78 12 85 12Z"


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


def _middle(*rows: float) -> list[Point]:
    return [(_MID, y) for y in rows]


_THREE_ROWS = _pairs(58, 175, 292)

# Rank: pip height, pip centres.
_LAYOUTS: dict[str, tuple[float, list[Point]]] = {
    "2": (80, _middle(82, 268)),
    "3": (76, _middle(70, 175, 280)),
    "4": (43, _pairs(72, 278)),
    "5": (43, _pairs(72, 278) + _middle(175)),
    "6": (43, _THREE_ROWS),
    "7": (43, _THREE_ROWS + _middle(116.5)),
    "8": (43, _THREE_ROWS + _middle(116.5, 233.5)),
    "9": (43, _pairs(43, 127, 223, 307) + _middle(175)),
    "T": (43, _pairs(43, 133, 217, 307) + _middle(88, 262)),
}


def spots(rank: str, suit: str) -> str:
    height, centres = _LAYOUTS[rank]
    return fill(_LANE, CREAM, GOLD, 1.2) + "".join(
        pip(suit, x, y, height, turn=180 if y > 175 else 0) for x, y in centres
    )
