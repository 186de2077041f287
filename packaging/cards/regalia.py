"""What the figures hold. Each is upright on x = 0, gripped at y = 158."""

from crowns import STEEL
from faces import Skin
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
    around,
    at,
    disc,
    fill,
    inked,
    line,
    mirrored,
    star,
)
from trim import bars, cord, dots, jewel, pearls, ribbon


def hand(skin: Skin, sleeve: str) -> str:
    fingers = "".join(
        cord(f"M{x} {y}H3", skin.light, 3.9)
        for x, y in ((-4, 167), (-5.5, 162.2), (-6, 157.4), (-5.5, 152.6))
    )
    return (
        inked("M4 174L21 163L30 180V200H8Z", sleeve)
        + line("M12 178L17 199M19 174L26 196", GOLD, 1.6)
        + inked("M2 149C11 148 15 155 17 167L7 174L0 168Z", skin.light)
        + fingers
        + fill("M2 151C10 151 13 157 15 166L7 172L2 168Z", skin.light)
        + inked("M9 151C6 145 0 144-4 146C-6 148-4 150.5-1 150.3L4 152", skin.light, 1)
        + ribbon("M3 177L22 165", (IVORY, 7))
        + dots("M5.5 175.4L20.5 166", RED, 2, 4.4)
    )


def _staff(top: float, colour: str, stripe: str) -> str:
    d = f"M0 {top}L0 199"
    return ribbon(d, (colour, 4.6)) + bars(d, stripe, 4.6, 3, 6)


def sword() -> str:
    return (
        inked("M0 18L7 33L6 136H-6L-7 33Z", IVORY)
        + fill("M0 19.5L6.4 33L5.4 136H0Z", "#A9B6CA")
        + line("M0 34V134", INK, 0.7)
        + ribbon("M0 138L0 176", (RED, 5))
        + cord("M-17 133Q-12 140 0 138Q12 140 17 133", GOLD, 4.4)
        + pearls([(-17, 132), (17, 132), (-1, 177)], 3.8, GOLD)
        + jewel(0, 138, 3.4, RED)
    )


def sceptre() -> str:
    return (
        _staff(60, GOLD, BRASS)
        + mirrored(inked("M0 72C4 62 14 64 15 53C9 54 4 58 0 62Z", GOLD, 1))
        + at(0, 43, inked(star(12, 18, 13), GOLD, 1), disc(0, 0, 11, IVORY, INK, 0.9))
        + pip("H", 0, 44, 15)
        + cord("M-4 75H4M-3.5 112H3.5", GOLD, 3)
    )


def axe() -> str:
    return (
        _staff(32, NAVY, GOLD)
        + inked("M0 16L4.5 28L0 36L-4.5 28Z", GOLD)
        + inked("M2 45Q10 44 14 32C25 44 25 66 14 78Q10 64 2 63Z", STEEL)
        + fill("M14.3 33.5C24 45 24 65 14.3 76.5C19 62 19 48 14.3 33.5Z", IVORY)
        + inked("M-2 48L-15 54L-2 60Z", STEEL)
        + ribbon("M0 42L0 66", (GOLD, 7))
        + pip("D", 11, 54, 11)
    )


def orb() -> str:
    arm = inked("M0 0L-4.5-11H4.5Z", GOLD, 1)
    return (
        _staff(100, GOLD, RED)
        + at(0, 66, around(4, arm), jewel(0, 0, 2.2, RED))
        + disc(0, 93, 16.5, RED, INK, 1.2)
        + line("M-11 87Q-9 82-5 81", IVORY, 1.6)
        + ribbon("M0 76.5L0 96", (GOLD, 4.6))
        + ribbon("M-16.3 93Q0 100 16.3 93", (GOLD, 5))
        + dots("M-13 94.3Q0 99.3 15 93.6", NAVY, 2, 5.2)
        + cord("M-5 112H5", GOLD, 3.4)
    )


def lily() -> str:
    side = "M1 62C2 48 10 42 15 46C19 50 16 57 12 56C13 51 7 52 5 62C6 68 9 69 10 72C5 73 2 69 1 64Z"
    return (
        _staff(62, NAVY, IVORY)
        + mirrored(inked(side, GOLD, 1))
        + inked("M0 26C10 38 6 50 2.5 62H-2.5C-6 50-10 38 0 26Z", GOLD)
        + line("M0 34V58", BRASS, 1)
        + cord("M-6 62H6", RED, 3.4)
    )


def _stem() -> str:
    leaf = inked("M0 0C2-10 9-16 17-17C17-8 10-1 0 0Z", BLUE, 1) + line("M1-1L13-13", IVORY, 0.6)
    return (
        cord("M0 70C-5 100 3 130-1 180", NAVY, 1.8)
        + at(-1, 116, leaf)
        + at(-2, 106, leaf, turn=-78, scale=0.8)
    )


def rose() -> str:
    petal = "M0 0L-9-10C-13-18-4-21 0-17.5C4-21 13-18 9-10Z"
    return _stem() + at(
        1,
        64,
        at(0, 0, inked(star(5, 22, 10), BLUE, 1), turn=36),
        around(5, inked(petal, RED, 1)),
        at(0, 0, around(5, inked(petal, IVORY, 1.4)), scale=0.6, turn=36),
        disc(0, 0, 4.6, GOLD, INK, 0.9),
    )


def tulip() -> str:
    return (
        _stem()
        + inked("M0 40C12 50 10 70 0 78C-10 70-12 50 0 40Z", GOLD)
        + mirrored(inked("M0 79C16 78 13 60 17 47C5 50-1 64 0 79Z", RED), line("M4 73Q6 60 12 54", GOLD, 0.8))
    )


def mirror() -> str:
    oval = "M0 52C22 52 22 100 0 100C-22 100-22 52 0 52Z"
    return (
        _staff(100, GOLD, BRASS)
        + inked("M0 38L6 48L0 56L-6 48Z", RED, 1)
        + fill(oval, "#B9CCE6")
        + line("M-7 76L5 63M-6 84L8 69", IVORY, 2)
        + cord(oval, GOLD, 4.6)
        + dots(oval, WINE, 1.7, 5.1)
        + jewel(0, 105, 3, RED)
    )


def spear() -> str:
    return (
        _staff(60, RED, GOLD)
        + inked("M-3 68L-9 90H9L3 68Z", RED)
        + line("M-1.5 72L-4 89M1.5 72L4 89", GOLD, 0.8)
        + inked("M0 17C4 32 12 42 11 51C10 58 4 58 2 65H-2C-4 58-10 58-11 51C-12 42-4 32 0 17Z", IVORY)
        + fill("M0 20C4 33 11.4 42 10.4 51C9.4 57 3.5 58 1.5 64H0Z", "#A9B6CA")
        + cord("M-5 67H5", GOLD, 4)
    )


def lute() -> str:
    """Held by the neck, so that the bowl stands beside the head."""
    return (
        ribbon("M0 112L0 184", (NAVY, 8))
        + bars("M0 122V184", GOLD, 8, 0.9, 5)
        + inked("M0 56C24 56 24 88 13 104Q6 114 4 122H-4Q-6 114-13 104C-24 88-24 56 0 56Z", GOLD)
        + line("M0 59.5C20 59.5 20 87 10 102L0 117L-10 102C-20 87-20 59.5 0 59.5Z", BRASS, 0.9)
        + disc(0, 92, 7.5, WINE, INK, 0.9)
        + at(0, 92, fill(star(8, 6.4, 2.8), GOLD))
        + line("M-2.4 72V180M0 72V180M2.4 72V180", IVORY, 0.5)
        + cord("M-7 71H7", NAVY, 2.4)
        + pearls([(-7, 180), (-7, 188)], 2.4)
        + ribbon("M0 176L0 193", (GOLD, 8))
    )


def pennant() -> str:
    flag = "M-12 34H19V98L3.5 84L-12 98Z"
    return (
        _staff(28, IVORY, RED)
        + inked("M0 15L4.5 24L0 32L-4.5 24Z", GOLD)
        + at(
            -3.5,
            0,
            inked(flag, NAVY),
            line("M-9 38V91L3.5 80L16 91V38", GOLD, 1),
            cord("M-14 34H21", GOLD, 2.6),
        )
        + pip("D", 0, 58, 27, GOLD)
        + pip("D", 0, 58, 18)
    )


def arrow() -> str:
    vane = inked("M1.5 48L12 34V66L1.5 80Z", RED, 1) + line(
        "M3 56L11 45.5M3 64L11 53.5M3 72L11 61.5", IVORY, 1.4
    )
    return mirrored(vane) + cord("M0 36V182", GOLD, 2.6) + inked("M-1 196L-8 177L-1 181L6 177Z", STEEL, 1)
