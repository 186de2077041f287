"""Easy mode's bets: a small, a middling and a large chip."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from blackjack_qt.play.betting import EASY_SHARES
from blackjack_qt.table.chips import Tenths
from blackjack_qt.ui.art.chips import paint_chip_face
from blackjack_qt.ui.base.language import tr
from blackjack_qt.ui.widgets.boxes import row
from blackjack_qt.ui.widgets.tiles import Tile
from blackjack_qt.ui.words.amounts import chips


def _paint_bet(bet: Tenths, size: int, painter: QPainter, rect: QRectF) -> None:
    paint_chip_face(painter, bet, rect.center(), min(rect.width(), rect.height()) * (0.38 + 0.09 * size))


class EasyBets(QWidget):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._bets: list[Tenths] = []
        self.chips = [
            Tile("", "chips", partial(self._pick, at), repeats=True) for at in range(len(EASY_SHARES))
        ]
        self.setLayout(row(*self.chips, gap=2))
        for chip in self.chips:
            chip.setCheckable(True)

    def _pick(self, at: int) -> None:
        self.picked.emit(self._bets[at])

    def show_bets(self, bets: list[Tenths], chosen: Tenths) -> None:
        for at, chip in enumerate(self.chips):
            chip.setVisible(at < len(bets))
            chip.setChecked(bets[at : at + 1] == [chosen])
        if bets != self._bets:
            self._bets = bets
            for size, (chip, bet) in enumerate(zip(self.chips, bets, strict=False)):
                chip.set_art(partial(_paint_bet, bet, size))
                chip.setAccessibleName(tr("Bet {chips}").format(chips=chips(bet)))
