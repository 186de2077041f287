"""The aces: one large pip between gilt finials, and a crowned filigree spade."""

from crowns import spiked
from suits import pip
from svg import BRASS, GOLD, INK, IVORY, RED, around, at, both_ends, disc, fill, group, line, mirrored, star
from trim import along, dots

_SPADE = (
    "M0-78C8-48 53-28 53 6C53 23 42 33 29 33C18 33 9 27 4.5 18C6 38 12 52 26 58V62H-26V58"
    "C-12 52-6 38-4.5 18C-9 27-18 33-29 33C-42 33-53 23-53 6C-53-28-8-48 0-78Z"
)
_INLAY = "M0-65C12-42 48-25 48 6C48 20 39 28 29 28C17 28 8 19 0 8"
_SCROLLS = (
    "M10 2C16 20 40 24 41 7C41-4 27-5 26 4C26 10 33 11 34 6"
    "M14-12C22-10 32-12 30-19C28-24 21-22 23-18M3-26C6-34 16-34 16-28C16-25 12-24 11-27"
)
_LEAF = "M0 0C-4-4-4-10 0-15C4-10 4-4 0 0Z"


def _finial() -> str:
    """A flourish that rises from the origin."""
    scroll = line("M0 0C6-12 24-14 26-5C27 2 18 3 18-2", BRASS, 1.3) + disc(19.5, -2.6, 1.8, BRASS)
    leaf = at(2, -9, fill(_LEAF, GOLD), turn=42)
    return (
        mirrored(scroll, leaf)
        + fill("M0-38Q2-26 5.5-20Q1-12 0 0Q-1-12-5.5-20Q-2-26 0-38Z", BRASS)
        + disc(0, -44, 2, GOLD)
    )


def _laurel() -> str:
    stations = along((4, 96), (44, 88), (39, 46), 7)
    leaves = "".join(
        at(
            x,
            y,
            at(0, 0, fill(_LEAF, GOLD), turn=28),
            at(0, 0, fill(_LEAF, BRASS), turn=-34),
            turn=80 - i * 15,
            scale=0.8,
        )
        for i, (x, y) in enumerate(stations)
    )
    return mirrored(line("M-8 97L4 96Q44 88 39 46", BRASS, 1.1), leaves) + disc(0, 96.5, 3.4, RED)


def _ace_of_spades() -> str:
    sprigs = "".join(
        at(x, y, fill(_LEAF, GOLD), turn=turn, scale=scale)
        for x, y, turn, scale in ((17, 1, 40, 0.7), (33, -7, 15, 0.6), (14, -15, 18, 0.55))
    )
    return at(
        125,
        172,
        _laurel(),
        at(0, 114, _finial(), turn=180, scale=0.8),
        # Narrowed so that no sliver shows from under the next card of a fan.
        group(
            "scale(0.84 1)",
            fill(_SPADE, INK),
            mirrored(
                line(_INLAY + _SCROLLS, GOLD, 1.3), sprigs, dots("M3-51C16-35 43-21 44.5 0", IVORY, 1.3, 4)
            ),
        ),
        at(0, -36, fill(_LEAF, GOLD), scale=0.9),
        at(0, -9, around(8, at(0, -4, fill(_LEAF, IVORY), scale=0.72)), disc(0, 0, 5, RED, GOLD, 1.2)),
        line("M-15 57H15M0 26V44", GOLD, 1.2),
        at(0, 48, fill(star(4, 5.5, 2), GOLD)),
        at(0, -64, spiked(), scale=1.05),
        at(0, -137, fill(star(4, 9, 2.6), BRASS)),
    )


def ace(suit: str) -> str:
    if suit == "S":
        return _ace_of_spades()
    height = 108 if suit == "D" else 96
    return both_ends("finial", at(125, 104, _finial())) + pip(suit, 125, 175, height)
