"""Haberdashery shared by the court figures: braid, beads and jewels."""

import math
import re

from svg import GOLD, INK, IVORY, Point, at, disc, fill, inked, line, num, polyline


def cord(d: str, colour: str, width: float) -> str:
    """An outlined stroke with round ends."""
    return line(d, INK, width + 2.2) + line(d, colour, width)


def _caps(d: str, width: float) -> str:
    """Lines across both ends of each subpath of `d`, which must hold only absolute x y pairs."""
    caps = ""
    for subpath in d.split("M")[1:]:
        values = [float(value) for value in re.findall(r"-?[\d.]+", subpath)]
        points = list(zip(values[::2], values[1::2], strict=True))
        for (x, y), (u, v) in (points[:2], points[:-3:-1]):
            k = width / 2 / math.hypot(u - x, v - y)
            caps += polyline((x + side * (v - y), y - side * (u - x)) for side in (k, -k))
    return caps


def ribbon(d: str, *layers: tuple[str, float]) -> str:
    """Outlined strokes of falling width on one path, which read as parallel stripes."""
    strokes = "".join(line(d, colour, width) for colour, width in ((INK, layers[0][1] + 2.2), *layers))
    return f'<g stroke-linecap="butt">\n{strokes}</g>\n' + line(_caps(d, layers[0][1] + 1.1), INK, 1.1)


def dots(d: str, colour: str, size: float, step: float) -> str:
    return f'<g stroke-dasharray="0.05 {num(step)}">\n{line(d, colour, size)}</g>\n'


def bars(d: str, colour: str, width: float, on: float, off: float) -> str:
    return f'<g stroke-linecap="butt" stroke-dasharray="{on} {off}">\n{line(d, colour, width)}</g>\n'


def pearls(points: list[Point], r: float = 2.4, colour: str = IVORY) -> str:
    return "".join(disc(x, y, r, colour, INK, 0.8) for x, y in points)


def along(start: Point, control: Point, end: Point, count: int) -> list[Point]:
    """Points on a quadratic curve, ends included."""

    def blend(axis: int, t: float) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t * t * end[axis]

    return [(blend(0, i / (count - 1)), blend(1, i / (count - 1))) for i in range(count)]


def jewel(x: float, y: float, r: float, colour: str) -> str:
    setting = disc(x, y, r * 1.45, GOLD, INK, 0.9)
    return setting + disc(x, y, r, colour, INK, 0.6) + disc(x - r * 0.3, y - r * 0.35, r * 0.26, IVORY)


def feather(x: float, y: float, turn: float, colour: str, vein: str, scale: float = 1) -> str:
    """A plume 50 long, rising from its quill and curling to the right."""
    barbs = "M-1-12l-5-6M0-20l-5-7M2-28l-3-8M6-36l-1-7M-1-10l6-6M0-18l8-5M2-26l9-4M6-34l8-2"
    return at(
        x,
        y,
        inked("M0 0C-12-14-12-44 12-50C20-52 26-46 23-39C21-42 18-42 17-39C15-24 10-10 0 0Z", colour),
        line("M0 0C-2-20 2-38 16-46" + barbs, vein, 0.7),
        scale=scale,
        turn=turn,
    )


def ermine(points: list[Point]) -> str:
    tail = "c1 2 2.6 4 2.2 6l-2.2-1.2-2.2 1.2c-.4-2 1.2-4 2.2-6zm0-3l1 1-1 1-1-1z"
    return fill("".join(f"M{num(x)} {num(y - 2)}{tail}" for x, y in points), INK)
