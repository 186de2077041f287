"""Clothes. The figure's axis is x = 0, y is the card's own, and the hem slopes down to the right."""

from collections.abc import Callable

from faces import Skin
from suits import pip
from svg import (
    BRASS,
    GOLD,
    INK,
    IVORY,
    RED,
    Point,
    at,
    disc,
    fill,
    inked,
    line,
    mirrored,
    num,
    polar,
    polygon,
    polyline,
)
from trim import along, bars, cord, dots, ermine, jewel, pearls, ribbon

_BODY = "M-90 150Q-68 118 0 115Q68 118 90 150V199H21L-71 153Z"

# Repeating motifs, as relative path data drawn from a cell's centre.
LOZENGE = "m0-4l3 4-3 4-3-4z"
SPARK = "m0-4.5l1.2 3.3 3.3 1.2-3.3 1.2-1.2 3.3-1.2-3.3-3.3-1.2 3.3-1.2z"
SCALE = "m-5-2q5 8 10 0q-5 4.5-10 0z"
CHEVRON = "m-4.5-3l4.5 3 4.5-3v2.4l-4.5 3-4.5-3z"
CROSS = "m-1-3.5h2v2.5h2.5v2h-2.5v2.5h-2v-2.5h-2.5v-2h2.5z"


def _hem(x: float) -> float:
    return min(153 + (x + 71) * 44 / 92, 198)


def _grid(inside: Callable[[float, float], bool]) -> list[Point]:
    cells = [(x + 6 * (row % 2), 122 + row * 8) for row in range(10) for x in range(-72, 90, 12)]
    return [(x, y) for x, y in cells if y < _hem(x) and inside(x, y)]


def cloth(colour: str, motif: str, thread: str = GOLD) -> str:
    """The shoulders and body, powdered with a motif."""
    cells = _grid(lambda x, y: y > 124 + 36 * (x / 90) ** 2)
    return inked(_BODY, colour) + fill("".join(f"M{x} {y}{motif}" for x, y in cells), thread)


def _panel(colour: str, top: float, bottom: float) -> str:
    return inked(
        polygon([(-top, 123), (0, 116), (top, 123), (bottom, _hem(bottom)), (-bottom, _hem(-bottom))]), colour
    )


def _edges(top: float, bottom: float) -> str:
    """The two front edges of an open garment, from shoulder to hem."""
    return "".join(
        f"M{s * top} {num(114 + top / 6)}Q{s * top} 150 {s * bottom} {num(_hem(s * bottom))}" for s in (-1, 1)
    )


def badge(suit: str, y: float) -> str:
    return disc(0, y, 10, GOLD, INK, 1.1) + disc(0, y, 7.6, IVORY, BRASS, 0.8) + pip(suit, 0, y, 11)


def stole(tunic: str, suit: str) -> str:
    """Ermine facings over a tunic."""
    tails = [
        p for s in (-1, 1) for p in along((s * 35, 128), (s * 34, 154), (s * 24, 190), 6) if p[1] < _hem(p[0])
    ]
    chevrons = "".join(polyline([(-20, y), (0, y + 9), (20, y)]) for y in range(134, 175, 8))
    return (
        _panel(tunic, 34, 22)
        + line(chevrons, GOLD, 2)
        + ribbon(_edges(35, 25), (GOLD, 23), (INK, 16.6), (IVORY, 15))
        + ermine(tails)
        + badge(suit, 163)
    )


def cape(tunic: str, suit: str) -> str:
    """An ermine shoulder cape and a chain of office."""
    fur = "M-74 134Q-50 117 0 114Q50 117 74 134Q50 160 0 162Q-50 160-74 134Z"
    tails = along((-60, 133), (0, 175), (60, 133), 9) + along((-44, 126), (0, 140), (44, 126), 7)
    return (
        _panel(tunic, 20, 20)
        + ribbon(_edges(20, 20), (GOLD, 6), (BRASS, 1))
        + inked(fur, IVORY)
        + ermine(tails)
        + pearls(along((-33, 119), (0, 190), (33, 119), 16), 3.3, GOLD)
        + badge(suit, 161)
    )


def brocade(tunic: str, facing: str, suit: str) -> str:
    """Broad embroidered facings and a jewelled collar."""
    edges, collar = _edges(40, 27), "M-28 119Q0 166 28 119"
    return (
        _panel(tunic, 38, 26)
        + line("".join(f"M{x} 130V{num(_hem(x))}" for x in range(-21, 22, 6)), GOLD, 1.2)
        + ribbon(edges, (GOLD, 19), (INK, 13.4), (facing, 12))
        + bars(edges, GOLD, 7, 2, 3.5)
        + ribbon(collar, (GOLD, 8))
        + dots(collar, RED, 3.6, 7)
        + badge(suit, 158)
    )


def bodice(colour: str, skin: Skin, suit: str, neckline: str) -> str:
    """A laced stomacher under an open neckline, with pearls."""
    lacing = "".join(f"M-15 {y}L15 {y + 12}M15 {y}L-15 {y + 12}" for y in range(136, 173, 9))
    edges = _edges(33, 17)
    return (
        _panel(colour, 33, 17)
        + line(lacing, GOLD, 1)
        + ribbon(edges, (GOLD, 10), (INK, 5.4), (IVORY, 4))
        + dots(edges, RED, 2.2, 5)
        + fill(neckline + "L12 112H-10Z", skin.light)
        + line("M-28 120Q-13 118-11 110M28 120Q16 118 14 110", INK, 1.1)
        + cord(neckline, GOLD, 4.4)
        + dots(neckline, INK, 1.3, 4)
        + pearls(along((-13, 119), (1, 141), (15, 119), 9), 2.2)
        + badge(suit, 149)
    )


ROUND_NECK = "M-28 120C-26 150 26 150 28 120"
SQUARE_NECK = "M-28 120L-23 141H23L28 120"
V_NECK = "M-28 120Q-18 138 0 146Q18 138 28 120"
HEART_NECK = "M-28 120C-30 138-10 134 0 144C10 134 30 138 28 120"


def doublet(colour: str, stripe: str) -> str:
    """A quilted, buttoned front."""
    quilting = "".join(f"M{x} 124L{num(x * 0.75)} {num(_hem(x * 0.75))}" for x in (-28, -16, 16, 28))
    return (
        _panel(colour, 38, 28)
        + line(quilting, stripe, 3.6)
        + ribbon(f"M0 120L0 {num(_hem(0))}", (GOLD, 8))
        + dots("M0 138V180", INK, 3, 7.5)
        + ribbon(_edges(38, 28), (GOLD, 5), (BRASS, 1))
    )


def puffs(colour: str, slash: str) -> str:
    """Slashed rolls at the shoulders."""
    roll = "M43 127Q57 132 59 150"
    return mirrored(cord(roll, colour, 15), bars(roll, slash, 15, 3, 4))


def pauldrons(colour: str) -> str:
    plates = [
        at(
            x,
            y,
            inked("M-15 6C-14-12 14-12 17 6Q0 0-15 6Z", colour),
            dots("M-9 0Q0-4 12 1", INK, 1.5, 5),
            turn=t,
        )
        for x, y, t in ((69, 138, 48), (59, 131, 36), (47, 126, 24))
    ]
    return mirrored(*plates)


def baldric(colour: str, suit: str) -> str:
    strap = "M33 122L-27 175"
    return ribbon(strap, (GOLD, 14), (colour, 10)) + dots(strap, IVORY, 2.4, 6) + badge(suit, 151)


def ruff() -> str:
    pleat = inked("M0 0L-4.6 25A4.8 4.8 0 0 0 4.6 25Z", IVORY, 0.9) + line("M0 18V26", BRASS, 0.7)
    pleats = "".join(at(0, 0, pleat, turn=a) for a in (-90, 90, -72, 72, -54, 54, -36, 36, -18, 18, 0))
    return f'<g transform="translate(0 116) scale(1.1 0.72)">\n{pleats}</g>\n'


def gorget(colour: str) -> str:
    plates = "M-27 119Q0 152 29 119L15 111Q0 124-13 111Z"
    return (
        inked(plates, colour)
        + line("M-20 115Q0 138 22 115", INK, 0.9)
        + dots("M-21 120Q0 143 25 119", INK, 1.5, 6)
    )


def falling_collar() -> str:
    wing = "M0 123L13 111L30 121L17 140Z"
    return mirrored(inked(wing, IVORY), dots("M5 124L17 135L26 122", BRASS, 1.6, 3.6)) + jewel(
        0, 124, 2.8, RED
    )


def dagged_hood(colour: str) -> str:
    rim = [polar(42 if i % 2 else 31, 105 + i * 150 / 14) for i in range(15)]
    dags = [(x, 110 + y * 0.8) for x, y in rim]
    return inked(polygon([(14, 112), *dags, (-12, 112), (0, 121)]), colour) + pearls(dags[1::2], 2.2, GOLD)
