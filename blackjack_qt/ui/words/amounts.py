"""Amounts of chips, written and read in the user's number format."""

import re
from decimal import Decimal

from PySide6.QtCore import QCoreApplication, QLocale

from blackjack_qt.table.bets import BetFault, free_chips
from blackjack_qt.table.chips import CHIP, Tenths, as_tenths
from blackjack_qt.table.state import Setup

translate = QCoreApplication.translate


def amount(tenths: Tenths) -> str:
    whole, tenth = divmod(abs(tenths), CHIP)
    locale = QLocale()
    return (
        ("−" if tenths < 0 else "")
        + locale.toString(whole)
        + (f"{locale.decimalPoint()}{tenth}" if tenth else "")
    )


def signed(tenths: Tenths) -> str:
    return ("+" if tenths > 0 else "" if tenths else "±") + amount(tenths)


def chips(tenths: Tenths) -> str:
    if tenths == CHIP:
        return translate("Amounts", "1 chip")
    return translate("Amounts", "{amount} chips").format(amount=amount(tenths))


def more_chips(tenths: Tenths) -> str:
    if tenths == CHIP:
        return translate("Amounts", "1 more chip")
    return translate("Amounts", "{amount} more chips").format(amount=amount(tenths))


def chip_face(value: Tenths) -> str:
    thousands = value // (1000 * CHIP)
    return translate("Amounts", "{thousands}K").format(thousands=thousands) if thousands else amount(value)


def read_amount(typed: str) -> Tenths | None:
    """Takes 2.5 and 2,5, and 1000 as 1,000, 1.000 or 1 000: no amount has three decimals."""
    digits = re.sub(r"(?<=\d)[.,](?=\d{3}(?!\d))", "", "".join(typed.split()))
    if not re.fullmatch(r"\d+[.,]?\d*|[.,]\d+", digits):
        return None
    return as_tenths(Decimal(digits.replace(",", ".")))


def bet_fault_text(fault: BetFault, setup: Setup, seat: int) -> str:
    match fault:
        case BetFault.NOT_WHOLE:
            return translate("Amounts", "A bet is a whole number of chips.")
        case BetFault.BELOW_LIMIT:
            return translate("Amounts", "The smallest bet here is {chips}.").format(
                chips=chips(setup.rules.min_bet * CHIP)
            )
        case BetFault.ABOVE_LIMIT:
            return translate("Amounts", "The largest bet here is {chips}.").format(
                chips=chips(setup.rules.max_bet * CHIP)
            )
        case BetFault.ABOVE_PILE:
            free = max(0, free_chips(setup, seat))
            return translate("Amounts", "You have only {chips} to bet on this seat.").format(
                chips=chips(free)
            )
