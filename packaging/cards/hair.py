"""Hair and beards, in the faces' coordinates."""

from dataclasses import dataclass

from svg import INK, Point, at, disc, group, inked, line, mirrored
from trim import along


@dataclass(frozen=True)
class Hair:
    colour: str
    strand: str


SILVER = Hair("#F1EFEA", "#7C8799")
BLOND = Hair("#EBC565", "#9A6A1E")
COPPER = Hair("#C8672E", "#6E2A14")
RAVEN = Hair("#22262F", "#7C8FB5")
CHESTNUT = Hair("#6E3D24", "#CE9558")


def lock(d: str, hair: Hair, width: float = 14) -> str:
    """Nested strokes leave evenly spaced strands along any curve."""
    strokes = [line(d, INK, width + 2.4), line(d, hair.colour, width)]
    inner = width - 5.4
    while inner > 2:
        strokes += [line(d, hair.strand, inner + 0.6), line(d, hair.colour, inner - 0.6)]
        inner -= 6
    return "".join(strokes)


def curls(points: list[Point], hair: Hair, r: float = 6) -> str:
    spiral = line("M0 0a1.2 1.2 0 0 1 2.2 0a2.4 2.4 0 0 1-4.8 0a3.4 3.4 0 0 1 5.4-2.8", hair.strand, 0.75)
    return "".join(disc(x, y, r, hair.colour, INK, 1.1) + at(x, y, spiral, scale=r / 6) for x, y in points)


def braid(start: Point, control: Point, end: Point, hair: Hair) -> str:
    link = mirrored(
        inked("M0 7C7 5 9-2 6-7C1-5-1 1 0 7Z", hair.colour, 1), line("M2 3Q5 0 5-4", hair.strand, 0.6)
    )
    return "".join(at(x, y, link) for x, y in reversed(along(start, control, end, 9)))


def parting(hair: Hair, x: float = 0) -> str:
    """Two wings swept from a parting at `x` to the temples."""
    wing = inked("M0-27C8-29 24-29 28-18C30-10 28 0 24 7C24-7 13-13 0-21Z", hair.colour) + line(
        "M3-22C14-17 24-12 26-2M8-24C17-20 24-17 27-10", hair.strand, 0.6
    )
    return "".join(group(f"translate({x} 0) scale({side - x / 27:.3f} 1)", wing) for side in (-1, 1))


def moustache(hair: Hair, curled: bool = False) -> str:
    if curled:
        half = "M0 18C5 15 9 21 14 20C17 19.5 18 17 17.5 14.5C22 19 19 25.5 12 25C7 25 3 23 0 21Z"
    else:
        half = "M0 17.5C7 15.5 15 20 19 32C12 29 7 24 0 21.5Z"
    return mirrored(inked(half, hair.colour, 1), line("M3 19.5Q8 20 13 23.4", hair.strand, 0.6))


def forked_beard(hair: Hair) -> str:
    """For a full face."""
    outline = (
        "M0 30C5 30 8 27 9 23C16 22 21 16 23 6C29 22 27 38 21 50C18 57 15 62 13 70C6 66 1 59 0 52"
        "C-1 59-6 66-13 70C-15 62-18 57-21 50C-27 38-29 22-23 6C-21 16-16 22-9 23C-8 27-5 30 0 30Z"
    )
    strands = "M23 20C24 38 15 50 12.5 64M19 30C18 42 11 50 10 61M14 32C13 42 7 48 7 58M9 33C8 41 4 46 4 53"
    return inked(outline, hair.colour) + mirrored(line(strands + "M4 34Q3 42 0 52", hair.strand, 0.7))


def curly_beard(hair: Hair) -> str:
    """For a turned face."""
    mass = "M-23 10C-20 20-16 22-13 23C-11 32 0 32 2 23C12 22 19 16 22 4C28 30 14 52-4 54C-20 50-26 30-23 10Z"
    lower = [(23, 21), (-22, 29), (20, 32), (-19, 40), (14, 42), (-12, 48), (6, 49), (-3, 53)]
    upper = [(13.0, 29.0), (-13, 36), (6, 37), (-4, 41)]
    return inked(mass, hair.colour) + curls([*lower, *upper], hair)


def square_beard(hair: Hair) -> str:
    """For a turned face."""
    mass = (
        "M-23 9C-20 20-16 22-13 23C-11 32 0 32 2 23C12 22 19 16 22 3C27 22 21 40 18 58H-22C-23 42-26 26-23 9Z"
    )
    waves = "".join(
        f"M{x} {y}Q{x + 3} 40 {x} 45T{x} 56"
        for x, y in ((-19, 30), (-13, 33), (-7, 34), (-1, 34), (5, 31), (11, 27), (16, 23))
    )
    return (
        inked(mass, hair.colour)
        + line(waves, hair.strand, 0.7)
        + curls([(x, 58) for x in range(-18, 15, 8)], hair, 4.8)
    )


def pointed_beard(hair: Hair) -> str:
    """For a profile, moustache included."""
    mass = "M-22 29C-16 30-12 28-10 23C-2 21 5 14 7 2L16 6C18 30 0 52-31 60C-25 50-26 38-22 29Z"
    strands = "M10 14C8 34-8 48-25 56M3 23C-2 37-12 46-23 51M-6 28C-10 37-15 42-22 46M-15 33Q-18 38-22 41"
    whisker = "M-24 17.5C-16 15-11 20-4 28C-13 28-17 22-25.5 22.5Z"
    return inked(mass, hair.colour) + line(strands, hair.strand, 0.7) + inked(whisker, hair.colour, 1)
