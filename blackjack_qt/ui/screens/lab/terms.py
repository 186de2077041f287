"""Every figure on a tile with its plain line, for this game and for one that is kept beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack_qt.ui.art.icons import paint_icon
from blackjack_qt.ui.base import theme
from blackjack_qt.ui.base.drawing import LEFT, RIGHT, box, faded, halved, painting, write
from blackjack_qt.ui.widgets.boxes import unit_of
from blackjack_qt.ui.words.lab import Term

_ACROSS = 4


class Column(NamedTuple):
    heading: Sequence[str]
    terms: Sequence[Term]


class Terms(QWidget):
    columns: Sequence[Column] = ()

    def show_columns(self, columns: Sequence[Column]) -> None:
        """The last is the game that is set up."""
        self.columns = columns
        self.setAccessibleName(
            ". ".join(
                ", ".join([*heading, *(f"{term.name} {term.value}" for term in terms)])
                for heading, terms in columns
            )
        )
        self.update()

    @property
    def _inks(self) -> tuple[str, ...]:
        return (theme.PLAYER_COLOURS["sky"], theme.GOLD)[-len(self.columns) :]

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.columns:
            return
        unit, tiles = unit_of(self), list(zip(*(column.terms for column in self.columns), strict=True))
        top, gap, wide = 60 * unit, 6 * unit, self.width() * 0.3
        w, h = (self.width() + gap) / _ACROSS, (self.height() - top + gap) / (len(tiles) / _ACROSS)
        with painting(self) as painter:
            for at, (column, ink) in enumerate(zip(self.columns, self._inks, strict=True)):
                line = QRectF(self.width() - (len(self.columns) - at) * wide, 0, wide, 18 * unit)
                for text in column.heading:
                    write(painter, line.adjusted(14 * unit, 0, 0, 0), text, theme.font(16 * unit), ink, RIGHT)
                    line.translate(0, line.height())
            for at, terms in enumerate(tiles):
                tile = QRectF(at % _ACROSS * w, top + at // _ACROSS * h, w - gap, h - gap)
                box(painter, tile, 14 * unit, faded("white", 0.07))
                self._paint_tile(painter, tile.adjusted(10 * unit, 7 * unit, -10 * unit, -7 * unit), terms)

    def _paint_tile(self, painter: QPainter, rect: QRectF, terms: Sequence[Term]) -> None:
        unit, term = unit_of(self), terms[-1]
        head = QRectF(rect.x(), rect.y(), rect.width(), 28 * unit)
        paint_icon(painter, term.icon, QRectF(head.x(), head.y(), 26 * unit, head.height()), theme.BRASS)
        bold = theme.font(20 * unit, bold=True)
        write(painter, head.adjusted(34 * unit, 0, 0, 0), term.name, bold, theme.IVORY, LEFT)
        line = QRectF(rect.x(), rect.bottom() - 38 * unit, rect.width(), 19 * unit)
        self._paint_values(painter, QRectF(head.bottomLeft(), line.topRight()), terms)
        for text in halved(term.meaning):
            write(painter, line, text, theme.font(16 * unit), theme.MUTED, LEFT)
            line.translate(0, line.height())

    def _paint_values(self, painter: QPainter, rect: QRectF, terms: Sequence[Term]) -> None:
        """Two are told apart by their bars too."""
        unit, compared = unit_of(self), len(terms) > 1
        h = min(rect.height() / len(terms), 70 * unit)
        line = QRectF(rect.x(), rect.center().y() - h * len(terms) / 2, rect.width(), h)
        font, most = theme.font((25 if compared else 42) * unit, bold=True), max(t.size or 0 for t in terms)
        for term, ink in zip(terms, self._inks, strict=True):
            if compared and term.size and term.size > 0:
                bar = QRectF(
                    line.x(), line.center().y() + 13 * unit, line.width() * term.size / most, 6 * unit
                )
                box(painter, bar, 3 * unit, ink)
            write(painter, line.translated(0, -3 * unit * compared), term.value, font, ink, LEFT, elide=False)
            line.translate(0, h)
