"""The navy back: a moon at each end of a silver sea."""

from svg import (
    BLUE,
    GOLD,
    IVORY,
    NAVY,
    around,
    at,
    both_ends,
    card,
    disc,
    fill,
    mirrored,
    num,
    plate,
    polar,
    star,
)

_NIGHT = "#101F42"
_SILVER = "#BFD2EE"


def _sea() -> str:
    """Rows of overlapping waves, from the card's end to its middle."""

    # Nested fills, since Qt draws them faster than stroked arcs.
    rings = ((14.4, _SILVER), (13.5, NAVY), (10.7, BLUE), (9.2, NAVY), (6.7, BLUE), (5.2, NAVY))

    def row(name: str, centres: range) -> str:
        waves = "".join(
            fill(f"M{num(x - r)} 0a{r} {r} 0 0 1 {num(2 * r)} 0l-{r} {num(r * 0.6)}z", colour)
            for x in centres
            for r, colour in rings
        )
        return f'<g id="{name}">\n{waves}</g>\n'

    rows = f"<defs>\n{row('odd', range(27, 224, 28))}{row('even', range(41, 210, 28))}</defs>\n"
    return rows + "".join(
        f'<use xlink:href="#{"even" if i % 2 else "odd"}" y="{28 + i * 11}"/>\n' for i in range(14)
    )


def _moon() -> str:
    """The medallion, 58 in radius."""
    crescent = "M-21-27A34.2 34.2 0 1 0 21-27A27 27 0 1 1-21-27Z"
    return (
        disc(0, 0, 58, _NIGHT, IVORY, 2.4)
        + disc(0, 0, 44, BLUE, IVORY, 1)
        + disc(0, 0, 41, _NIGHT)
        + around(12, at(0, -50.5, fill(star(4, 5, 1.6), IVORY)))
        + "".join(disc(*polar(50.5, 15 + i * 30), 1.4, GOLD) for i in range(12))
        + fill(crescent, IVORY)
        + at(0, -11, at(0, 0, fill(star(4, 12, 4), _SILVER), turn=45), fill(star(4, 20, 4.6), GOLD))
    )


def navy() -> str:
    rope = "".join(disc(x, 0, 1.5, _SILVER) for x in range(30, 96, 9))
    return card(
        plate(11, 8, NAVY),
        both_ends("sea", _sea()),
        # Qt has no clip paths, so a broad frame trims the waves.
        plate(18, 1, "none", _NIGHT, 14.4),
        plate(16, 4.5, "none", IVORY, 1.8),
        plate(20.5, 2, "none", BLUE, 1.2),
        fill("M25 164H225V186H25Z", _NIGHT, IVORY, 1.2),
        plate(25, 0, "none", IVORY, 1.2),
        both_ends(
            "end",
            at(125, 96, _moon()),
            at(125, 0, mirrored(at(96, 29, disc(0, 0, 11, _NIGHT, IVORY, 1.4), fill(star(4, 8, 2.6), GOLD)))),
        ),
        at(125, 175, mirrored(rope), disc(0, 0, 17, _NIGHT, IVORY, 1.8), fill(star(8, 13, 5.5), GOLD)),
    )
