"""The cards and chips on the home screen."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from blackjack_qt.table.cards import Card
from blackjack_qt.table.chips import CHIP
from blackjack_qt.ui.art.cards import paint_card
from blackjack_qt.ui.art.chips import paint_stack


@dataclass(frozen=True)
class StillLife:
    side: int

    def size(self) -> QSizeF:
        return QSizeF(self.side, self.side)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        s = self.side
        for card, x, y, angle in (
            (None, 0.3, 0.44, -19),
            (Card("KH"), 0.47, 0.4, -4),
            (Card("AS"), 0.68, 0.44, 12),
        ):
            paint_card(painter, card, QPointF(x, y) * s, 0.58 * s, angle)
        for value, count, x, y in (
            (100, 8, 0.17, 0.84),
            (25, 5, 0.55, 0.87),
            (5, 6, 0.35, 0.91),
            (500, 2, 0.75, 0.91),
        ):
            paint_stack(painter, [value * CHIP] * count, QPointF(x, y) * s, 0.092 * s, s)
