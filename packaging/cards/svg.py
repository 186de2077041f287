"""The palette, and builders for the subset of SVG that QSvgRenderer draws."""

import math
from collections.abc import Iterable

Point = tuple[float, float]

IVORY = "#FBF6E9"
INK = "#16191D"
RED = "#C2202E"
GOLD = "#E6BE62"
WINE = "#861423"
NAVY = "#1D3461"
BLUE = "#3B62A0"
BRASS = "#B5862F"
CREAM = "#F4E7C3"

HALF_TURN = "rotate(180 125 175)"
MIRROR = "scale(-1 1)"


def num(value: float) -> str:
    """Round in two steps, so that last-bit differences between maths libraries never reach a file."""
    return f"{round(round(value, 6), 2) + 0.0:g}"


def polar(radius: float, degrees: float) -> Point:
    """The point at a bearing, clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{num(x)} {num(y)}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def star(points: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if i % 2 else outer, i * 180 / points) for i in range(points * 2))


def _paint(colour: str, edge: str, width: float) -> str:
    return f'fill="{colour}"' + (f' stroke="{edge}" stroke-width="{num(width)}"' if edge else "")


def fill(d: str, colour: str, edge: str = "", width: float = 1) -> str:
    return f'<path d="{d}" {_paint(colour, edge, width)}/>\n'


def inked(d: str, colour: str, width: float = 1.2) -> str:
    return fill(d, colour, INK, width)


def line(d: str, colour: str = INK, width: float = 1) -> str:
    return fill(d, "none", colour, width)


def disc(x: float, y: float, r: float, colour: str, edge: str = "", width: float = 1) -> str:
    return f'<circle cx="{num(x)}" cy="{num(y)}" r="{num(r)}" {_paint(colour, edge, width)}/>\n'


def plate(inset: float, radius: float, colour: str, edge: str = "", width: float = 1) -> str:
    """A rounded rectangle, `inset` from each side of the card."""
    box = f'x="{num(inset)}" y="{num(inset)}" width="{num(250 - 2 * inset)}" height="{num(350 - 2 * inset)}"'
    return f'<rect {box} rx="{num(radius)}" {_paint(colour, edge, width)}/>\n'


def group(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">\n{"".join(parts)}</g>\n'


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({num(x)} {num(y)})"
    if turn:
        transform += f" rotate({num(turn)})"
    if scale != 1:
        transform += f" scale({scale:.4g})"
    return group(transform, *parts)


def mirrored(*parts: str) -> str:
    """The parts and their reflection in x = 0."""
    return "".join(parts) + group(MIRROR, *parts)


def around(count: int, *parts: str) -> str:
    return "".join(group(f"rotate({num(i * 360 / count)})", *parts) for i in range(count))


def both_ends(name: str, *parts: str) -> str:
    """The parts, and the same again turned to the card's other end."""
    return f'<g id="{name}">\n{"".join(parts)}</g>\n<use xlink:href="#{name}" transform="{HALF_TURN}"/>\n'


def glow(name: str, x: float, y: float, r: float, inner: str, outer: str) -> str:
    """Define a radial gradient, to be used as the colour `url(#name)`."""
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{r}">'
        f'<stop offset="0" stop-color="{inner}"/><stop offset="1" stop-color="{outer}"/>'
        "</radialGradient></defs>\n"
    )


def document(width: int, height: int, *parts: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {width} {height}">\n'
        f'<g fill-rule="evenodd" stroke-linejoin="round" stroke-linecap="round">\n{"".join(parts)}</g>\n'
        "</svg>\n"
    )


def card(*parts: str) -> str:
    # The edge is all that parts one ivory card from the next in a fan.
    return document(250, 350, plate(0.9, 15.1, IVORY, "#9A8F76", 1.8), *parts)
