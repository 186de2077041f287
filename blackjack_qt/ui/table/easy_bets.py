"""Easy mode's bets: a small, a middling and a large stack."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from blackjack_qt.play.betting import EASY_SHARES
from blackjack_qt.table.chips import Tenths
from blackjack_qt.ui.art.chips import in_chips, paint_stack
from blackjack_qt.ui.base.language import tr
from blackjack_qt.ui.widgets.boxes import row
from blackjack_qt.ui.widgets.tiles import Tile
from blackjack_qt.ui.words.amounts import amount, chips


def _paint_bet(bet: Tenths, painter: QPainter, rect: QRectF) -> None:
    radius = rect.height() * 0.58
    paint_stack(painter, in_chips(bet), rect.center() + QPointF(0, radius * 0.42), radius, radius * 0.6)


class _Stack(Tile):
    TITLE = 24


class EasyBets(QWidget):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._bets: list[Tenths] = []
        self.stacks = [
            _Stack("", "chips", partial(self._pick, at), repeats=True) for at in range(len(EASY_SHARES))
        ]
        self.setLayout(row(*self.stacks, gap=2))
        for stack in self.stacks:
            stack.setCheckable(True)

    def _pick(self, at: int) -> None:
        self.picked.emit(self._bets[at])

    def show_bets(self, bets: list[Tenths], chosen: Tenths) -> None:
        for at, stack in enumerate(self.stacks):
            stack.setVisible(at < len(bets))
            stack.setChecked(bets[at : at + 1] == [chosen])
        if bets != self._bets:
            self._bets = bets
            for stack, bet in zip(self.stacks, bets, strict=False):
                stack.set_words(amount(bet))
                stack.set_art(partial(_paint_bet, bet))
                stack.setAccessibleName(tr("Bet {chips}").format(chips=chips(bet)))
