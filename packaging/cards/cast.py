"""The twelve court figures, each put together from back to front."""

from collections.abc import Callable

import crowns
import regalia
import robes
from faces import BROWN, FAIR, TAN, Look, front, neck, profile, turned
from hair import (
    BLOND,
    CHESTNUT,
    COPPER,
    RAVEN,
    SILVER,
    braid,
    curls,
    curly_beard,
    forked_beard,
    lock,
    moustache,
    parting,
    pointed_beard,
    square_beard,
)
from svg import BLUE, BRASS, GOLD, IVORY, MIRROR, NAVY, RED, WINE, at, group, inked, line, mirrored
from trim import cord, dots, jewel, pearls

HAZEL = "#6B4423"


def _head(*parts: str, right: bool = False) -> str:
    return at(0, 79, group(MIRROR, *parts) if right else "".join(parts), scale=1.08)


def _holding(thing: str, look: Look, sleeve: str) -> str:
    return at(63, 0, thing, regalia.hand(look.skin, sleeve))


def _earring(x: float, colour: str) -> str:
    return pearls([(x, 13)], 1.7, GOLD) + inked(f"M{x} 15q6 8 0 9q-6-1 0-9Z", colour, 0.8)


def _king_of_spades() -> str:
    look = Look(FAIR, frown=2.4, brow=2.8, lid=0.6)
    mane = mirrored(lock("M24-16C34 0 26 14 33 30", SILVER), curls([(35, 33)], SILVER, 8))
    return (
        robes.cloth(NAVY, robes.SPARK)
        + robes.stole(RED, "S")
        + _head(mane, front(look), forked_beard(SILVER), moustache(SILVER), crowns.spiked())
        + _holding(regalia.sword(), look, RED)
    )


def _king_of_hearts() -> str:
    look = Look(FAIR, frown=-1, brow=2.4, smile=1.6, gaze=-0.8)
    far = curls([(-26, -10), (-28, 1), (-27, 12)], COPPER, 7)
    near = curls([(33, 22), (35, 10), (33, -2), (26, 10), (24, -1), (27, -11)], COPPER, 7)
    whiskers = curly_beard(COPPER) + at(-5.5, 0, moustache(COPPER, curled=True))
    return (
        robes.cloth(RED, robes.CROSS)
        + robes.cape(NAVY, "H")
        + _head(far, turned(look), whiskers, near, crowns.arched())
        + _holding(regalia.sceptre(), look, NAVY)
    )


def _king_of_diamonds() -> str:
    look = Look(TAN, frown=1.8, brow=2.6, iris=HAZEL)
    mane = lock("M18-16C20 4 18 16 24 30", SILVER, 20) + curls([(30, 33), (18, 35)], SILVER, 7.5)
    return (
        robes.cloth(RED, robes.LOZENGE)
        + robes.brocade(WINE, NAVY, "D")
        + _head(
            neck(look.skin), profile(look), pointed_beard(SILVER), mane, crowns.battlemented(), right=True
        )
        + _holding(regalia.axe(), look, NAVY)
    )


def _king_of_clubs() -> str:
    look = Look(BROWN, frown=0.8, brow=2.6, gaze=1.2, smile=0.6, iris=HAZEL)
    far = lock("M-22-16Q-28 4-25 24", RAVEN, 11)
    near = lock("M26-16C32 0 24 14 30 28", RAVEN) + curls([(33, 31)], RAVEN, 7.5)
    whiskers = square_beard(RAVEN) + at(-5.5, 0, moustache(RAVEN))
    return (
        robes.cloth(BLUE, robes.SCALE, IVORY)
        + robes.brocade(NAVY, RED, "C")
        + _head(far, turned(look), whiskers, near, crowns.trefoiled(), right=True)
        + _holding(regalia.orb(), look, RED)
    )


def _queen_of_spades() -> str:
    look = Look(FAIR, frown=0.6, brow=1, lid=1.4, gaze=1.6, smile=0.4, rouge=True)
    tresses = lock("M-20-12C-30 8-20 20-24 34", RAVEN) + lock("M22-12C34 8 20 20 26 34", RAVEN, 19)
    face = turned(look) + parting(RAVEN, -5) + _earring(23, RED)
    return (
        _head(crowns.fan_collar(IVORY, NAVY))
        + robes.cloth(NAVY, robes.LOZENGE, IVORY)
        + _head(tresses, neck(look.skin), right=True)
        + robes.bodice(RED, look.skin, "S", robes.V_NECK)
        + _head(face, crowns.kokoshnik(), right=True)
        + _holding(regalia.lily(), look, RED)
    )


def _queen_of_hearts() -> str:
    look = Look(FAIR, frown=-1, brow=1, smile=1.6, rouge=True)
    crown_of_head = inked("M-27-14C-27-42 27-42 27-14L26 40H-26Z", BLOND.strand)
    waves = mirrored(lock("M24-16C38-2 23 12 32 26S32 44 37 52", BLOND, 15), curls([(39, 55)], BLOND, 8.5))
    return (
        robes.cloth(RED, robes.SPARK)
        + _head(crown_of_head, neck(look.skin))
        + robes.bodice(NAVY, look.skin, "H", robes.HEART_NECK)
        + _head(waves, front(look), parting(BLOND), mirrored(_earring(23, IVORY)), crowns.tiara())
        + _holding(regalia.rose(), look, NAVY)
    )


def _queen_of_diamonds() -> str:
    look = Look(BROWN, frown=-0.6, brow=1.1, lid=0.6, gaze=-1, smile=1.3, iris=HAZEL, rouge=True)
    ringlets = curls(
        [(-25, 9), (31, 10), (-29, -1), (35, -1), (-29, -12), (33, -12), (-23, -22), (25, -22)], RAVEN, 8
    )
    face = turned(look) + parting(RAVEN, -5) + _earring(23, GOLD)
    return (
        _head(crowns.fan_collar(IVORY, RED))
        + robes.cloth(GOLD, robes.LOZENGE, RED)
        + _head(ringlets, neck(look.skin))
        + robes.bodice(RED, look.skin, "D", robes.SQUARE_NECK)
        + robes.puffs(RED, IVORY)
        + _head(face, crowns.rayed())
        + _holding(regalia.mirror(), look, RED)
    )


def _queen_of_clubs() -> str:
    look = Look(FAIR, frown=-1.4, brow=1, gaze=1.4, smile=1, iris="#3F7D5A", rouge=True)
    hem = "M25-22C36-2 40 22 47 44"
    veil = inked("M-25-24C-36-2-40 22-47 46H47C40 22 36-2 25-24Z", BLUE) + mirrored(
        line("M26 0Q32 22 35 44", NAVY, 1.2), cord(hem, IVORY, 3.6), dots(hem, BRASS, 1.6, 4)
    )
    far, near = braid((-24, 4), (-25, 30), (-30, 62), COPPER), braid((25, 4), (26, 30), (31, 66), COPPER)
    return (
        _head(veil)
        + robes.cloth(RED, robes.SCALE)
        + _head(neck(look.skin))
        + robes.bodice(NAVY, look.skin, "C", robes.ROUND_NECK)
        + _head(
            far,
            turned(look),
            near,
            parting(COPPER, -5),
            jewel(31, 71, 2.4, BLUE),
            at(0, -2, crowns.coronet()),
        )
        + _holding(regalia.tulip(), look, NAVY)
    )


def _jack_of_spades() -> str:
    look = Look(TAN, frown=2, brow=2.2, iris=HAZEL)
    mane = lock("M13-12Q13 10 20 24", RAVEN, 16) + curls([(26, 25), (15, 27)], RAVEN, 6.5)
    whisker = inked("M-23.5 18C-17 17-14 22-9 18C-10 25-18 22-24.5 21Z", RAVEN.colour, 0.6)
    return (
        robes.cloth(NAVY, robes.SCALE, crowns.STEEL)
        + robes.doublet(NAVY, BLUE)
        + robes.baldric(RED, "S")
        + robes.pauldrons(crowns.STEEL)
        + _head(neck(look.skin), right=True)
        + robes.gorget(GOLD)
        + _head(profile(look), whisker, mane, crowns.helmet(), right=True)
        + _holding(regalia.spear(), look, RED)
    )


def _jack_of_hearts() -> str:
    look = Look(FAIR, frown=-0.8, smile=2)
    bob = lock("M19-14Q27 6 24 22", BLOND, 16) + lock("M9-15Q14 4 11 20", BLOND, 13)
    ends = curls([(28, 25), (14, 25)], BLOND, 7.5) + curls([(-18, -15), (-9, -16), (0, -15)], BLOND, 4.6)
    return (
        robes.cloth(NAVY, robes.CHEVRON)
        + robes.doublet(RED, WINE)
        + robes.puffs(GOLD, RED)
        + robes.baldric(NAVY, "H")
        + _head(neck(look.skin))
        + robes.ruff()
        + _head(profile(look), bob, ends, crowns.beret())
        + _holding(regalia.lute(), look, RED)
    )


def _jack_of_diamonds() -> str:
    look = Look(FAIR, frown=0.4, brow=1.9, lid=0.8, gaze=2, smile=1.8, iris=HAZEL)
    bob = mirrored(lock("M23-16Q31 2 27 20", CHESTNUT), curls([(30, 24)], CHESTNUT, 8))
    whiskers = at(0, 4.5, moustache(CHESTNUT, curled=True), scale=0.75)
    tuft = inked("M-4 30.5H4Q4 38 0 44Q-4 38-4 30.5Z", CHESTNUT.colour, 0.9)
    return (
        robes.cloth(RED, robes.CHEVRON, IVORY)
        + robes.doublet(GOLD, RED)
        + robes.puffs(NAVY, IVORY)
        + robes.badge("D", 153)
        + _head(neck(look.skin))
        + robes.falling_collar()
        + _head(bob, front(look), whiskers, tuft, crowns.toque())
        + _holding(regalia.pennant(), look, NAVY)
    )


def _jack_of_clubs() -> str:
    look = Look(TAN, frown=0.4, brow=2, gaze=-1.4, smile=1.5, iris="#3F7D5A")
    far = curls([(-24, 10), (-26, 0), (-24, -10)], CHESTNUT)
    near = curls([(26, 20), (32, 11), (23, 9), (32, 0), (22, -1), (28, -10), (19, -11)], CHESTNUT)
    return (
        robes.cloth(BLUE, robes.CROSS)
        + robes.doublet(NAVY, GOLD)
        + robes.badge("C", 158)
        + _head(neck(look.skin))
        + robes.dagged_hood(RED)
        + _head(far, turned(look), near, crowns.bycocket())
        + _holding(regalia.arrow(), look, NAVY)
    )


CAST: dict[str, Callable[[], str]] = {
    "KS": _king_of_spades,
    "KH": _king_of_hearts,
    "KD": _king_of_diamonds,
    "KC": _king_of_clubs,
    "QS": _queen_of_spades,
    "QH": _queen_of_hearts,
    "QD": _queen_of_diamonds,
    "QC": _queen_of_clubs,
    "JS": _jack_of_spades,
    "JH": _jack_of_hearts,
    "JD": _jack_of_diamonds,
    "JC": _jack_of_clubs,
}
