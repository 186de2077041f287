"""The ramp as a row of stacks, each over a field with its bet."""

from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack_qt.coach.plan import Ramp
from blackjack_qt.lab.study import STEPS
from blackjack_qt.table.chips import CHIP
from blackjack_qt.table.rules import Rules
from blackjack_qt.ui.art.chips import in_chips, paint_stack
from blackjack_qt.ui.art.icons import paint_icon
from blackjack_qt.ui.base import theme
from blackjack_qt.ui.base.drawing import CENTRE, painting, square
from blackjack_qt.ui.base.language import tr
from blackjack_qt.ui.widgets.boxes import Line, column, row, set_role, sized
from blackjack_qt.ui.widgets.fields import NumberField
from blackjack_qt.ui.words.amounts import amount, count_text, read_amount
from blackjack_qt.ui.words.counting import step_text
from blackjack_qt.ui.words.rules import limits_text

_TALLEST = 40


class _Stacks(QWidget):
    """As tall as their bets, in the smallest bet's own chips."""

    bets: tuple[int, ...] = ()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, least = self.width() / STEPS, min(filter(None, self.bets), default=1)
        radius, chip = min(width * 0.4, self.height() * 0.14), in_chips(least * CHIP)[0]
        if max(self.bets, default=0) * CHIP < 20 * chip:
            chip = in_chips(max(CHIP, chip // 2))[0]
        room = self.height() - 1.6 * radius
        with painting(self) as painter:
            for at, bet in enumerate(self.bets):
                foot = QPointF((at + 0.5) * width, self.height() - radius * 0.8)
                if bet:
                    share = bet / max(self.bets)
                    chips = ceil(min(bet * CHIP / chip, share * _TALLEST))
                    paint_stack(painter, [chip] * chips, foot, radius, room * share)
                else:
                    paint_icon(painter, "shown", square(foot, radius * 1.3), theme.FADED)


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
        self._stacks, self.note = _Stacks(), Line(role="muted")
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
        self._ramp, self._stacks.bets = ramp, tuple(round(bet) for _, bet in ramp)
        self._stacks.update()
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
