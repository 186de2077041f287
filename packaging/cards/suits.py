"""The four suit marks, each 100 tall, at most 92 wide and centred on the origin."""

from svg import INK, RED, at, fill

SUITS = "SHDC"
COLOUR = {"S": INK, "H": RED, "D": RED, "C": INK}
OUTLINE = {
    "S": "M0-50C10-30 45-13 45 12C45 26 35 34 24 34C15 34 8 29 4 22C5 35 9 44 19 48V50H-19V48"
    "C-9 44-5 35-4 22C-8 29-15 34-24 34C-35 34-45 26-45 12C-45-13-10-30 0-50Z",
    "H": "M0 50C-11 27-46 5-46-22C-46-38-36-48-23-48C-12-48-3-41 0-29C3-41 12-48 23-48"
    "C36-48 46-38 46-22C46 5 11 27 0 50Z",
    "D": "M0-50Q17-22 41 0Q17 22 0 50Q-17 22-41 0Q-17-22 0-50Z",
    "C": "M0-50C13-50 21.5-40 21.5-29C21.5-20 16-14 10-7C15-10 20-12 25-12C38-12 46-2 46 10"
    "C46 23 37 32 25 32C15 32 8 26 3.5 18C4 33 9 44 19 48V50H-19V48C-9 44-4 33-3.5 18"
    "C-8 26-15 32-25 32C-37 32-46 23-46 10C-46-2-38-12-25-12C-20-12-15-10-10-7"
    "C-16-14-21.5-20-21.5-29C-21.5-40-13-50 0-50Z",
}


def pip(suit: str, x: float, y: float, height: float, colour: str = "", turn: float = 0) -> str:
    return at(x, y, fill(OUTLINE[suit], colour or COLOUR[suit]), scale=height / 100, turn=turn)
