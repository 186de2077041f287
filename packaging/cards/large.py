"""The large-print decks: a heavy index that fills the corner, and a huge rank on a banner below its suit."""

from suits import OUTLINE
from svg import BRASS, CREAM, GOLD, INK, IVORY, at, card, fill, group, line, mirrored, num, star

# Darker than the classic red, since thin strokes fade first at a distance.
_RED = "#B81626"
TWO_COLOURS = {"S": INK, "H": _RED, "D": _RED, "C": INK}
FOUR_COLOURS = TWO_COLOURS | {"D": "#1450B8", "C": "#0B7034"}

# Sans-serif in a box 68 by 84. The straight tail keeps a blurred 6 or 9 from closing into an 8.
_SIX = (
    "M29 0H51L32 29C53 27 67 40 67 56C67 73 53 85 34 85C15 85 1 73 1 56C1 47 4 40 10 30Z"
    "M34 43C25 43 19.5 49 19.5 56.5C19.5 64 25 70 34 70C43 70 48.5 64 48.5 56.5C48.5 49 43 43 34 43Z"
)
_GLYPHS = {
    "A": ("M23.5 0H44.5L69 84H50L46 68H22L18 84H-1ZM26 53H42L34 22Z",),
    "2": (
        "M3 30C2 11 15-1 35-1C54-1 66 10 66 26C66 40 57 47 44 55C36 60 30 64 27 68H67V84H2"
        "C2 65 12 56 28 46C41 38 47 34 47 26C47 19 42 14.5 35 14.5C26 14.5 21 20 21 30Z",
    ),
    "3": (
        "M3 25C4 9 16-1 34-1C52-1 64 8 64 22C64 31 59 37 52 40C62 43 67 50 67 59C67 75 53 85 34 85"
        "C14 85 2 75 1 58H19C20 66 25 70 34 70C43 70 48 65 48 58.5C48 51 42 47.5 27 47.5V33.5"
        "C40 33.5 46 31 46 23.5C46 17 41 14 34 14C26 14 22 18 21 25Z",
    ),
    "4": ("M35 0H58V51H68V67H58V84H40V67H0V51ZM40 20L17.5 51H40Z",),
    "5": (
        "M10 0H62V16H25L22.5 31.5C27 28 32 26.5 38 26.5C56 26.5 67 38 67 55C67 73 53 85 34 85"
        "C15 85 3 76 1 60H20C21 66 26 70 34 70C43 70 48 64 48 55.5C48 47 43 41 34 41C28 41 24 43 21 47H3Z",
    ),
    "6": (_SIX,),
    "7": ("M2 0H66V15L34 84H13L45 17H2Z",),
    "8": (
        "M34-1C52-1 64 8 64 22C64 30 60 36 53 39.5C62 43 67 50 67 60C67 75 54 85 34 85C14 85 1 75 1 60"
        "C1 50 6 43 15 39.5C8 36 4 30 4 22C4 8 16-1 34-1Z"
        "M34 13C26 13 21.5 17 21.5 23C21.5 29 26 33 34 33C42 33 46.5 29 46.5 23C46.5 17 42 13 34 13Z"
        "M34 47C25 47 19.5 52 19.5 59C19.5 66 25 70.5 34 70.5C43 70.5 48.5 66 48.5 59C48.5 52 43 47 34 47Z",
    ),
    "9": (_SIX,),
    "T": (
        "M19 0V84H4V21L-3 25V10L8 0Z",
        "M48-1C64-1 71 13 71 42C71 71 64 85 48 85C32 85 25 71 25 42C25 13 32-1 48-1Z"
        "M48 13.5C41.5 13.5 40 22 40 42C40 62 41.5 70.5 48 70.5C54.5 70.5 56 62 56 42"
        "C56 22 54.5 13.5 48 13.5Z",
    ),
    "J": ("M24 0H62V56C62 75 51 85 33 85C15 85 4 75 4 54H22C22 64 25 69 33 69C40 69 43 65 43 56V16H24Z",),
    "Q": (
        "M33.5-1C55-1 67 15 67 40C67 65 55 81 33.5 81C12 81 0 65 0 40C0 15 12-1 33.5-1Z"
        "M33.5 14.5C23 14.5 18 24 18 40C18 56 23 65.5 33.5 65.5C44 65.5 49 56 49 40C49 24 44 14.5 33.5 14.5Z",
        "M27 54L39 45L70 78L58 88Z",
    ),
    "K": ("M2 0H20.5V33L45 0H67L38.5 36L69 84H47L26.5 50L20.5 57.5V84H2Z",),
}

_CLUB = (
    "M0-50C12-50 20-41 20-30C20-20 13-14 6-8L7-2C13-8 19-11 27-11C39-11 47-1 47 11C47 24 38 33 27 33"
    "C17 33 10 27 4 17C4 33 9 44 19 48V50H-19V48C-9 44-4 33-4 17C-10 27-17 33-27 33"
    "C-38 33-47 24-47 11C-47-1-39-11-27-11C-19-11-13-8-7-2L-6-8C-13-14-20-20-20-30C-20-41-12-50 0-50Z"
)

# Everything but the index lies right of x = 84, under the next card of a fan.
_AXIS = 163
_PANEL = "M-69 10H69Q77 10 77 18V332Q77 340 69 340H-69Q-77 340-77 332V18Q-77 10-69 10Z"
_BANNER = "M-69 340H69Q77 340 77 332V166L0 152L-77 166V332Q-77 340-69 340Z"
_PIPING = "M-68 335H68Q72 335 72 331V170L0 157L-72 170V331Q-72 335-68 335Z"
_CROWNS = {
    "K": "M-22 9L-27-9L-12 0L0-13L12 0L27-9L22 9Z",
    "Q": "M-20 9L-26-6Q-17 4-13-10Q-5 4 0-13Q5 4 13-10Q17 4 26-6L20 9Z",
    "J": "M-20 9L-22-3Q-9 5 0-12Q9 5 22-3L20 9Z",
}


def _glyph(rank: str, colour: str) -> str:
    """The rank, centred on the origin."""
    drawn = at(-34, -42, *(fill(d, colour) for d in _GLYPHS[rank]))
    return group("rotate(180)", drawn) if rank == "9" else drawn


def _mark(suit: str, colour: str, y: float, height: float, spread: float) -> str:
    """A pip drawn wide, as height is what runs out. A club's gaps must outlast blur, or it is a spade."""
    shape = _CLUB if suit == "C" else OUTLINE[suit]
    scale = f"scale({num(height * spread / 100)} {num(height / 100)})"
    return at(0, y, group(scale, fill(shape, colour)))


def _rank(rank: str) -> str:
    if rank in _CROWNS:
        return at(0, 179, fill(_CROWNS[rank], GOLD)) + at(0, 253, _glyph(rank, IVORY), scale=1.38)
    return at(0, 246, _glyph(rank, IVORY), scale=1.52 if rank == "T" else 1.6)


def large(rank: str, suit: str, colours: dict[str, str]) -> str:
    colour = colours[suit]
    # The rank is reversed out and below the line of indices, or it would be counted as one more card.
    face = at(
        _AXIS,
        0,
        fill(_PANEL, CREAM, BRASS, 1.4),
        fill(_BANNER, colour, colour, 1.4),
        line(_PIPING, GOLD, 1.4),
        _rank(rank),
        _mark(suit, colour, 82, 116, 1.06),
        mirrored(at(63, 24, fill(star(4, 7, 2.2), BRASS))),
    )
    tall = at(0, 52, group("scale(1 1.06)", _glyph(rank, colour)))
    index = at(41.5, 0, tall, _mark(suit, colour, 127, 52, 1.28))
    return card(face, f'<g id="index">\n{index}</g>\n')
