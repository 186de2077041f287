"""Court cards: a figure at each end of a stepped panel that wraps around the indices."""

from cast import CAST
from suits import COLOUR
from svg import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    IVORY,
    NAVY,
    RED,
    at,
    both_ends,
    disc,
    fill,
    inked,
    line,
    polar,
    polygon,
    star,
)

_PANEL = (
    "M85 12H232Q238 12 238 18V191Q238 197 232 197H171V332Q171 338 165 338H18Q12 338 12 332V159"
    "Q12 153 18 153H79V18Q79 12 85 12Z"
)
_MARGIN = "M13 3H237L247 13V337L237 347H13L3 337V13Z"


def _halo() -> str:
    rays = "".join(polygon([(0, 0), polar(63, a - 2.5), polar(63, a + 2.5)]) for a in range(0, 360, 10))
    return at(0, 82, disc(0, 0, 66, IVORY, GOLD, 1.2), fill(rays, "#F0DBA3"))


def _sash(colour: str) -> str:
    """The band that hides where the two figures meet."""
    studs = "".join(f"M{x} -3.6l3.6 3.6-3.6 3.6-3.6-3.6z" for x in (-39, -29, -19, 19, 29, 39))
    band = inked("M-46-9H46V9H-46Z", GOLD) + inked("M-46-5.5H46V5.5H-46Z", colour, 0.7) + fill(studs, IVORY)
    return at(
        125,
        175,
        f'<g transform="matrix(1 0.478 0 1 0 0)">\n{band}</g>\n',
        inked(star(12, 12.5, 9.5), GOLD, 1),
        disc(0, 0, 6.5, colour, INK, 0.8),
        fill(star(4, 5, 1.7), IVORY),
    )


def court(rank: str, suit: str) -> str:
    return (
        fill(_PANEL, CREAM)
        + both_ends("figure", at(150, 0, _halo(), CAST[rank + suit]()))
        # Qt has no clip paths, so an ivory mat trims whatever overhangs the panel.
        + fill(_MARGIN + _PANEL, IVORY)
        + _sash(RED if COLOUR[suit] == RED else NAVY)
        + line(_PANEL, BRASS, 1.6)
    )
