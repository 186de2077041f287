"""The dials for a table's smallest and largest bet."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from blackjack_qt.table.chips import CHIP, LARGEST_BET
from blackjack_qt.table.rules import Rules
from blackjack_qt.ui.base.language import tr
from blackjack_qt.ui.widgets.boxes import column, label, set_role
from blackjack_qt.ui.widgets.dial import Dial
from blackjack_qt.ui.words.amounts import amount


class Limits(QWidget):
    changed = Signal(int, int)

    def __init__(self, about: str = "") -> None:
        super().__init__()
        self._about = about
        self.note = label(wrap=True)
        self.least, self.most = (
            Dial(name, LARGEST_BET * CHIP) for name in (tr("Smallest bet"), tr("Largest bet"))
        )
        for dial in (self.least, self.most):
            dial.edited.connect(self._edited)
        self.setLayout(column(self.least, self.most, gap=6))

    def show_limits(self, rules: Rules) -> None:
        self.least.show_amount(rules.min_bet * CHIP)
        self.most.show_amount(rules.max_bet * CHIP)
        self.read()

    def read(self) -> tuple[int, int] | None:
        """The limits in whole chips. If they cannot be used, the note says why."""
        least, most = self.least.amount, self.most.amount
        fault = ""
        if any(limit % CHIP or not CHIP <= limit <= LARGEST_BET * CHIP for limit in (least, most)):
            fault = tr("A limit is a whole number from 1 to {most}.").format(most=amount(LARGEST_BET * CHIP))
        elif least > most:
            fault = tr("The smallest bet cannot be above the largest.")
        self.note.setText(fault or self._about)
        set_role(self.note, "fault" if fault else "")
        if not fault:
            self.least.most, self.most.least = most, least
        return None if fault else (least // CHIP, most // CHIP)

    def _edited(self) -> None:
        if limits := self.read():
            self.changed.emit(*limits)
