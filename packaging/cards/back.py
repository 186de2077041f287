"""The card back: a crimson lattice and a rosette inside an ivory border."""

from svg import (
    GOLD,
    IVORY,
    NAVY,
    RED,
    WINE,
    around,
    at,
    both_ends,
    card,
    disc,
    fill,
    glow,
    line,
    mirrored,
    num,
    plate,
    polar,
    polygon,
    star,
)

_THREAD = "#E2786A"
_CELL = 20
_LEFT, _TOP, _COLUMNS, _ROWS = 25, 25, 10, 15


def _lattice() -> str:
    """Rings and hollow-sided lozenges that interlock as four-petalled flowers."""
    half = _CELL // 2
    arc = f"a{half} {half} 0 0 0 "
    cushion = f"{arc}{half} {half}{arc}-{half} {half}{arc}-{half}-{half}{arc}{half}-{half}z"
    # One small shape a cell: Qt strokes a single path of this size many times more slowly.
    row = "".join(
        fill(f"M{x} {_TOP}{cushion}", WINE, _THREAD, 0.55)
        + disc(x, _TOP + half, half, "none", _THREAD, 0.55)
        + fill(f"M{x} {_TOP + half - 3}l3 3-3 3-3-3z", GOLD)
        for x in range(_LEFT + half, _LEFT + _COLUMNS * _CELL, _CELL)
    )
    copies = "".join(f'<use xlink:href="#row" y="{r * _CELL}"/>\n' for r in range(1, _ROWS))
    return f'<g id="row">\n{row}</g>\n{copies}'


def rosette() -> str:
    """The medallion, 58 in radius."""
    beads = "".join(disc(*polar(49.5, i * 10), 1.5, IVORY) for i in range(36))
    petal = "M0-14C11-24 9-35 0-44C-9-35-11-24 0-14"
    return (
        fill(star(36, 59, 54), GOLD, WINE, 1)
        + disc(0, 0, 53, WINE)
        + beads
        + disc(0, 0, 45.5, NAVY, GOLD, 1.4)
        + around(24, line(petal, GOLD, 0.5))
        + at(0, 0, fill(star(4, 33, 11), GOLD, WINE, 0.8), turn=45)
        + fill(star(4, 44, 13), IVORY, WINE, 0.8)
        + around(4, fill(polygon([(0, 0), (0, -44), polar(13, 45)]), GOLD))
        + disc(0, 0, 9.5, RED, WINE, 1)
        + fill(star(8, 7, 3), IVORY)
    )


def _corner() -> str:
    rays = "".join(f"M0 0L{num(x)} {num(y)}" for x, y in (polar(27, 90 + i * 15) for i in range(1, 6)))
    return (
        fill("M0 0H34A34 34 0 0 1 0 34Z", WINE, GOLD, 1.3)
        + line(rays + "M30 0A30 30 0 0 1 0 30", GOLD, 0.8)
        + fill("M0 0H11A11 11 0 0 1 0 11Z", GOLD)
    )


def back() -> str:
    lozenge = "M0-122C14-78 42-38 86 0C42 38 14 78 0 122C-14 78-42 38-86 0C-42-38-14-78 0-122Z"
    finial = fill("M0-100C3-88 8-80 8-74C8-68 3-65 0-61C-3-65-8-68-8-74C-8-80-3-88 0-100Z", GOLD)
    curl = line("M2-61C10-68 22-68 22-60C22-55 16-55 16-59", GOLD, 1.2)
    return card(
        glow("field", 125, 175, 210, "#CB2735", "#9C1727"),
        plate(11, 8, "url(#field)"),
        _lattice(),
        plate(16, 4.5, "none", GOLD, 1.6),
        plate(20.5, 2, "none", IVORY, 0.6),
        plate(25, 0, "none", GOLD, 1.2),
        at(125, 175, fill(lozenge, WINE, GOLD, 1.8), at(0, 0, line(lozenge, IVORY, 0.6), scale=0.93)),
        both_ends(
            "end",
            at(125, 175, mirrored(at(-100, -150, _corner()), curl), finial, disc(0, -74, 3, RED)),
            at(57, 175, fill(star(4, 6, 2), GOLD)),
        ),
        at(125, 175, rosette()),
    )
