"""Faces, with the eyes on y = 0 and the chin at y = 37. Turned heads look left."""

from dataclasses import dataclass

from svg import INK, RED, WINE, at, disc, fill, group, inked, line, mirrored, num


@dataclass(frozen=True)
class Skin:
    light: str
    shade: str
    blush: str


FAIR = Skin("#FDEBD3", "#F0CDA8", "#F7C3AC")
TAN = Skin("#F1CFA3", "#DDB07E", "#EBAE8C")
BROWN = Skin("#CE9767", "#B57C4F", "#C97F5C")


@dataclass(frozen=True)
class Look:
    skin: Skin
    frown: float = 0  # How far the inner end of the brow drops.
    brow: float = 1.6  # The brow's thickness.
    lid: float = 0  # How far the upper lid droops.
    gaze: float = 0
    smile: float = 0
    iris: str = "#3B62A0"
    rouge: bool = False


def _brow(look: Look) -> str:
    inner, top = -6.5 + look.frown, -12.5 + look.lid / 2
    under = f"M-7 {num(inner)}Q2 {num(top + look.brow / 2)} 9-6"
    return fill(f"{under}Q3 {num(top - look.brow)}-7 {num(inner - look.brow)}Z", INK, INK, 0.3)


def _eye(look: Look, gaze: float) -> str:
    """An eye with its inner corner to the left."""
    top = num(-4.6 + look.lid)
    upper = f"M-6.5 1C-3.5 {top} 3 {top} 7 0.4"
    return (
        fill("M-7 1C-5-7.5 5-7.5 7.5 0Z", look.skin.shade)
        + fill(upper + "C3 4-3 4-6.5 1Z", "#FFFFFF")
        + disc(gaze, 0, 3, look.iris)
        + disc(gaze, 0, 1.7, INK)
        + fill(upper + "C5-6.5-5-6.5-6.5 1Z", look.skin.shade)
        + disc(gaze + 1, -0.7, 0.7, "#FFFFFF")
        + line("M-6.5 1C-3 4 3 4 7 0.4", INK, 0.6)
        + line(upper + ("q1.4 0 2.4-1.8" if look.rouge else ""), INK, 1.5)
        + _brow(look)
    )


def _mouth(look: Look) -> str:
    corner = num(-look.smile)
    lips = f"M-6.5 {corner}Q-3.5-1.6-2-2.6L0-1.7L2-2.6Q3.5-1.6 6.5 {corner}C4 5.2-4 5.2-6.5 {corner}Z"
    parting = f"M-7 {corner}Q-3 0.8 0 0.7Q3 0.8 7 {corner}"
    return fill(lips, RED if look.rouge else "#C96E5C") + line(parting, WINE if look.rouge else INK, 0.9)


def neck(skin: Skin) -> str:
    return inked("M-11 20V44L0 56L13 44V16Z", skin.light) + fill("M-10.4 30V39Q2 45 12.4 32V20Z", skin.shade)


def front(look: Look) -> str:
    jaw = "C23 22 9 37 0 37C-9 37-23 22-23 2" if look.rouge else "C23 24 13 37 0 37C-13 37-23 24-23 2"
    outline = f"M-23-24H23V2{jaw}Z"
    return (
        fill(outline, look.skin.light)
        + fill("M18-24H23V2C23 22 9 37 0 37C11 30 18 19 18 2Z", look.skin.shade)
        + mirrored(disc(13.5, 13, 5.2, look.skin.blush))
        + line(outline, INK, 1.2)
        + at(11, 0, _eye(look, look.gaze))
        + group("scale(-1 1)", at(11, 0, _eye(look, -look.gaze)))
        + fill("M2-4L4.8 14L0 16.5Z", look.skin.shade)
        + line("M3.2-4C2.2 3 3 8 4.8 13Q5 15.4 2.6 15.2Q0 17.4-2.6 15.2Q-4.4 15.4-4.6 13.6", INK, 0.9)
        + at(0, 24, _mouth(look))
    )


def turned(look: Look) -> str:
    jaw = "C-14 32-10 37-5 37C5 37 19 26" if look.rouge else "C-16 33-12 37-4 37C8 37 21 29"
    outline = f"M-21-24C-24-14-24-7-22.5-1C-24.5 8-23 18-18 26{jaw} 23 10L24-24Z"
    return (
        fill(outline, look.skin.light)
        + fill("M17-24H24L23 10C19 26 5 37-4 37C8 31 17 21 17.5 6Z", look.skin.shade)
        + disc(8, 13.5, 6, look.skin.blush)
        + line(outline, INK, 1.2)
        + at(6.5, 0, _eye(look, look.gaze))
        + group("translate(-14.5 0) scale(-0.8 1)", _eye(look, -look.gaze))
        + fill("M-7.5 0L-11.5 14L-16 12Q-10 7-7.5 0Z", look.skin.shade)
        + line("M-8.5-6C-5.5-1-8 6-12 13Q-11 16.6-6.5 16.2M-5.5 15Q-2 16.4-1.8 13", INK, 1)
        + at(-5.5, 24.5, _mouth(look), scale=0.95)
    )


def profile(look: Look) -> str:
    outline = (
        "M-19-24C-22-16-23-9-21.5-3C-23 3-27.5 9-29.5 13C-29.5 16-26 16.5-23 17L-24.3 21.5L-22.5 24"
        "L-23.5 26.5L-21 29.5C-23 35-19 38-14 37.5C0 36 14 28 18 12L20-24Z"
    )
    corner = f"-14.5 {num(24.5 - look.smile)}"
    return (
        fill(outline, look.skin.light)
        + fill("M3-24H20L18 12C14 28 0 36-14 37.5C0 31 6 18 3-24Z", look.skin.shade)
        + disc(-7, 13.5, 6, look.skin.blush)
        + fill(f"M-24.3 21.2L{corner}Q-19 28-23.3 27L-22.5 24Z", RED if look.rouge else "#C96E5C")
        + line(outline, INK, 1.2)
        + line(f"M-22.5 24Q-18 25{corner}M-23.5 14.2Q-19 15.6-19 11.5", INK, 0.9)
        + group("translate(-11.5 0) scale(0.85 1)", _eye(look, -2.4))
    )
