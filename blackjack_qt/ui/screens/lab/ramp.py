"""The ramp as a row of stacks, each over a field with its bet."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from blackjack_qt.coach.plan import Ramp
from blackjack_qt.lab.study import STEPS
from blackjack_qt.table.chips import CHIP
from blackjack_qt.table.rules import Rules
from blackjack_qt.ui.art.ramp import paint_bets
from blackjack_qt.ui.base.drawing import CENTRE
from blackjack_qt.ui.base.language import tr
from blackjack_qt.ui.widgets.boxes import Line, column, row, set_role, sized
from blackjack_qt.ui.widgets.fields import NumberField
from blackjack_qt.ui.widgets.pictures import Drawing
from blackjack_qt.ui.words.amounts import amount, count_text, read_amount
from blackjack_qt.ui.words.counting import step_text
from blackjack_qt.ui.words.rules import limits_text


class _Bet(NumberField):
    stepped = Signal(int)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)


class RampEditor(QWidget):
    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._ramp: Ramp = ()
        self._stacks, self.note = Drawing(partial(paint_bets, ())), Line(role="muted")
        self.fields = [sized(_Bet(), height=40) for _ in range(STEPS)]
        self._counts = [Line(role="heading", align=CENTRE) for _ in range(STEPS)]
        for field in self.fields:
            field.setProperty("role", "cell")
            field.setMaxLength(9)
            field.textEdited.connect(self._typed)
            field.stepped.connect(partial(self._step, field))
        fields, counts = (row(*((part, 1) for part in parts), gap=2) for parts in (self.fields, self._counts))
        self.setLayout(column((self._stacks, 1), fields, counts, self.note, gap=2))

    @property
    def is_sound(self) -> bool:
        return bool(self.note.property("role") != "fault")

    def show_ramp(self, ramp: Ramp, rules: Rules, axis: str) -> None:
        """A field that is being typed in is left alone, unless the ramp is another than the one it gave."""
        self._rules, self._axis = rules, axis
        self.setEnabled(bool(ramp))
        if ramp == self._ramp or not ramp:
            return
        self._take(ramp)
        for at, (field, line, (_, bet)) in enumerate(zip(self.fields, self._counts, ramp, strict=True)):
            line.setText(step_text(ramp, at))
            field.setAccessibleName(tr("The bet at {count}").format(count=line.text()))
            if not (field.hasFocus() and read_amount(field.text()) == bet * CHIP):
                field.setText(amount(round(bet) * CHIP))

    def _take(self, ramp: Ramp) -> None:
        self._ramp = ramp
        self._stacks.show_art(partial(paint_bets, [round(bet) for _, bet in ramp]))
        self._say(
            tr("{count} before the deal. Type a bet, or 0 to sit out.").format(count=self._axis), "muted"
        )

    def _say(self, text: str, role: str) -> None:
        self.note.setText(text)
        set_role(self.note, role)

    def _step(self, field: _Bet, by: int) -> None:
        least, most = self._rules.min_bet * CHIP, self._rules.max_bet * CHIP
        bet = (read_amount(field.text()) or 0) // CHIP * CHIP + by * least
        field.setText(amount(0 if bet < least else min(bet, most)))
        self._typed()

    def _typed(self) -> None:
        rules, ramp = self._rules, []
        for field, (count, _) in zip(self.fields, self._ramp, strict=True):
            bet = read_amount(field.text())
            if bet is None or bet % CHIP or (bet and not rules.min_bet * CHIP <= bet <= rules.max_bet * CHIP):
                words = tr("At {count}: {limits} at this table, in whole chips, or 0 to sit out.")
                self._say(words.format(count=count_text(count), limits=limits_text(rules)), "fault")
                return
            ramp.append((count, bet // CHIP))
        self._take(tuple(ramp))
        self.changed.emit(self._ramp)
