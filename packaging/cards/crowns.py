"""Twelve headdresses, in the faces' coordinates; none rises above y = -58."""

from suits import pip
from svg import (
    BLUE,
    BRASS,
    GOLD,
    INK,
    IVORY,
    NAVY,
    RED,
    WINE,
    at,
    disc,
    fill,
    group,
    inked,
    line,
    mirrored,
    star,
)
from trim import along, bars, cord, dots, feather, jewel, pearls, ribbon

STEEL = "#C9D2DE"
_BROW = "M-27-20Q0-26 27-20"


def _circlet(colour: str, gem: str) -> str:
    return (
        ribbon(_BROW, (GOLD, 9), (colour, 5))
        + mirrored(dots("M7.5-22.8Q16-22.4 25-20.4", IVORY, 2.2, 5.4))
        + jewel(0, -23, 3.2, gem)
    )


def spiked() -> str:
    points = "M-26-23L-37-50L-23-38L-18-53L-9-39L0-55L9-39L18-53L23-38L37-50L26-23Z"
    facets = "M0-55L9-39L7-26H0ZM18-53L23-38L20-25H14ZM-18-53L-9-39L-7-26H-14ZM-37-50L-23-38L-20-25H-24Z"
    return (
        inked("M-27-30C-27-56 27-56 27-30Z", RED)
        + fill(points, GOLD)
        + fill(facets, BRASS)
        + line(points, INK, 1.2)
        + pearls([(-37, -50), (-18, -53), (0, -55), (18, -53), (37, -50)], 2.8)
        + _circlet(NAVY, RED)
    )


def arched() -> str:
    arch = "M25-25C44-44 22-55 0-46"
    fur = "M-28-20Q0-26 28-20"
    return (
        mirrored(inked(arch + "V-25Z", RED), cord(arch, GOLD, 5), dots(arch, WINE, 2, 5))
        + mirrored(inked("M8-25Q14-30 16-39Q20-30 25-24Z", GOLD, 1))
        + inked("M-4-25L-7-46H7L4-25Z", GOLD)
        + jewel(0, -37, 3, BLUE)
        + disc(0, -50.5, 7, GOLD, INK, 1.1)
        + pip("H", 0, -50, 9)
        + cord(fur, IVORY, 8)
        + bars("M-24-20.8Q0-25.4 26-20.4", INK, 4, 1.6, 6.2)
    )


def battlemented() -> str:
    wall = "M-26-23L-33-52H-21L-19-43H-9V-55H9V-43H19L21-52H33L26-23Z"
    return (
        inked("M-24-40C-20-56 20-56 24-40Z", NAVY)
        + inked(wall, GOLD)
        + line("M-27-31Q0-36 27-31M-6-52H6M-30-49H-23M30-49H23", BRASS, 1.2)
        + pip("D", 0, -42, 16)
        + mirrored(pip("D", 24.5, -40, 10, NAVY, turn=10))
        + _circlet(RED, BLUE)
    )


def trefoiled() -> str:
    leaves = ((-30, -45, -22), (0, -48, 0), (30, -45, 22))
    leaf = pearls([(-5, 1), (5, 1), (0, -5)], 4.6, GOLD) + disc(0, 0, 2.6, RED, INK, 0.7)
    return (
        inked("M-26-28C-28-56 28-56 26-28Z", BLUE)
        + inked("M-26-23L-31-43Q-20-28-15-40Q-6-28 0-46Q6-28 15-40Q20-28 31-43L26-23Z", GOLD)
        + "".join(at(x, y, leaf, turn=turn) for x, y, turn in leaves)
        + pearls([(-15, -41), (15, -41)])
        + _circlet(RED, NAVY)
    )


def kokoshnik() -> str:
    shield = "M-29-8C-50-34-16-44 0-56C16-44 50-34 29-8Q22-25 0-25Q-22-25-29-8Z"
    rim = "M0-50C14-40 39-33 30-17"
    return (
        fill(shield, NAVY, INK, 4.6)
        + line(shield, GOLD, 2.4)
        + mirrored(dots(rim, IVORY, 2.2, 4.5), at(19, -30, fill(star(4, 4.5, 1.5), GOLD)))
        + pip("S", 0, -37, 16, GOLD)
        + pearls(along((-24, -13), (0, -32), (24, -13), 12), 2.1)
    )


def tiara() -> str:
    hearts = ((-27, -39, 11, -26), (27, -39, 11, 26), (0, -47, 17, 0))
    return (
        inked("M-24-22L-28-36Q-18-29-14-42Q-8-30 0-42Q8-30 14-42Q18-29 28-36L24-22Z", GOLD)
        + "".join(
            disc(x, y, h * 0.62, GOLD, INK) + pip("H", x, y + 0.8, h * 0.82, turn=t) for x, y, h, t in hearts
        )
        + pearls([(-14, -43), (14, -43)])
        + ribbon("M-25-22Q0-31 25-22", (GOLD, 6), (RED, 2.4))
        + jewel(0, -26, 2.8, BLUE)
    )


def rayed() -> str:
    def ray(index: int) -> str:
        tip = -64 + abs(index) * 2.5
        blade = inked(f"M0 {tip}L5.5 {tip + 15}L0-26L-5.5 {tip + 15}Z", RED if index % 2 == 0 else GOLD, 1)
        return at(
            0, 6, blade, line(f"M0 {tip + 6}V-34", GOLD if index % 2 == 0 else BRASS, 0.8), turn=index * 13
        )

    return (
        "".join(ray(i) for i in (-3, 3, -1, 1, -2, 2, 0))
        + ribbon("M-26-19Q0-35 26-19", (GOLD, 7), (NAVY, 3.6))
        + dots("M-26-19Q0-35 26-19", IVORY, 2, 4.8)
        + jewel(0, -27, 3, RED)
    )


def coronet() -> str:
    tips = along((-28, -42), (0, -62), (28, -42), 5)
    prongs = "".join(
        inked(f"M{x * 0.72 - 6:.1f}-25L{x} {y}L{x * 0.72 + 6:.1f}-25Z", GOLD, 1) for x, y in tips
    )
    clover = "".join(pearls([(x - 2.6, y + 1.5), (x + 2.6, y + 1.5), (x, y - 2.8)], 2.7) for x, y in tips)
    return inked("M-24-24C-22-46 22-46 24-24Z", RED) + prongs + clover + _circlet(NAVY, RED)


def helmet() -> str:
    """For a profile."""
    dome = "M-24-17C-24-52 28-54 29-12L33 12Q22 14 16 4L10-15Z"
    crest = "M-14-42C2-55 32-50 38-16"
    return (
        ribbon(crest, (RED, 16))
        + bars(crest, WINE, 16, 0.9, 3)
        + inked(dome, STEEL)
        + fill("M8-42C21-39 28-28 28.4-12L32 11.4Q27 12 23 10C22-10 22-30 8-42Z", "#93A1B8")
        + line("M-16-27Q-12-36-3-38", IVORY, 2)
        + cord("M-16-37C-2-49 25-45 29-18", GOLD, 3)
        + inked("M-34-14Q-14-28 14-21L14-12Q-10-18-34-14Z", GOLD)
        + dots("M-20-18Q-6-20.5 8-17.5", INK, 1.4, 5)
        + at(16, -14, inked(star(10, 9.5, 7), GOLD, 1), disc(0, 0, 3.6, RED, INK, 0.8))
    )


def beret() -> str:
    cap = "M-23-21C-46-26-38-47-8-48C20-50 44-38 38-24C35-18 28-16 24-16Z"
    slashes = "M-18-26Q-30-32-24-41Q-23-32-18-26ZM-7-27Q-16-36-9-45Q-9-35-7-27ZM5-27Q1-38 7-44Q9-35 5-27Z"
    return (
        inked(cap, RED)
        + fill(slashes, GOLD, WINE, 0.8)
        + feather(15, -21, 38, IVORY, BRASS, 0.85)
        + ribbon("M-24-19Q0-26 26-15", (GOLD, 8), (NAVY, 4.6))
        + jewel(15, -20, 3.8, RED)
    )


def toque() -> str:
    crown = "M-24-22L-32-47Q0-59 32-47L24-22Z"
    gores = "M-15-24L-20-50.5L-7-52.7L-5-25ZM15-24L20-50.5L7-52.7L5-25Z"
    return (
        inked(crown, RED)
        + inked(gores, GOLD, 0.9)
        + cord("M-32-47Q0-59 32-47", NAVY, 4)
        + inked("M-26-14L-32-30L-16-27L0-36L16-27L32-30L26-14Q0-22-26-14Z", NAVY)
        + line("M-24-18Q0-25 24-18", GOLD, 1.2)
        + pip("D", 0, -28, 10, IVORY)
    )


def bycocket() -> str:
    """A huntsman's peaked hat, for a turned face."""
    brim = "M-40-14C-18-24 8-27 31-38L30-11C10-20-16-19-40-14Z"
    return (
        feather(14, -24, 28, RED, GOLD, 0.8)
        + inked("M-25-20C-20-38-4-52 10-55C20-48 25-36 27-20Z", BLUE)
        + line("M9-51C0-44-8-34-11-25", NAVY, 1.4)
        + inked(brim, NAVY)
        + line("M-28-17.5C-10-23 9-25 28-33.5", GOLD, 1.3)
        + pip("C", 21, -22.5, 10, GOLD)
    )


def fan_collar(colour: str, rib: str) -> str:
    """A queen's standing lace collar, which goes behind the head."""
    blade = inked("M0 0L-7-47A7.2 7.2 0 0 1 7-47Z", colour, 1) + line("M0-20V-42", rib, 0.8)
    eyelet = disc(0, -47.5, 2.2, rib)
    return at(0, 40, mirrored(*(group(f"rotate({a})", blade, eyelet) for a in (32, 48, 64, 80))))
