"""The app icon: an ace over a jack, on felt."""

from ranks import glyph
from suits import COLOUR, pip
from svg import GOLD, IVORY, at, document, fill, glow

_TILE = "M60 10H196A50 50 0 0 1 246 60V196A50 50 0 0 1 196 246H60A50 50 0 0 1 10 196V60A50 50 0 0 1 60 10Z"
_CARD = "M-45-80H45Q57-80 57-68V68Q57 80 45 80H-45Q-57 80-57 68V-68Q-57-80-45-80Z"


def _card(rank: str, suit: str, mark: str) -> str:
    return (
        at(-2, 3, fill(_CARD, "#07301F"))
        + fill(_CARD, IVORY, "#C9BFA6")
        + at(-49, -70, glyph(rank, COLOUR[suit]), scale=0.6)
        + mark
    )


def icon() -> str:
    return document(
        256,
        256,
        glow("felt", 128, 100, 180, "#1E8556", "#093B27"),
        fill(_TILE, "url(#felt)", GOLD, 10),
        at(97, 127, _card("J", "H", pip("H", -29, 0, 40)), turn=-13),
        at(158, 131, _card("A", "S", pip("S", 5, 21, 98)), turn=10),
    )
