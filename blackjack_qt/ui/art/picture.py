"""A picture is a frozen value that can paint itself, so equal pictures share one pixmap."""

from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap

from blackjack_qt.ui.drawing import blank, painting


class Picture(Protocol):
    def size(self) -> QSizeF: ...

    def paint(self, painter: QPainter, rect: QRectF) -> None: ...

    def __hash__(self) -> int: ...


def render(picture: Picture, ratio: float) -> QPixmap:
    size = picture.size()
    pixmap = blank(size.width(), size.height(), ratio)
    with painting(pixmap) as painter:
        picture.paint(painter, QRectF(0, 0, size.width(), size.height()))
    return pixmap


pixmap_of = lru_cache(maxsize=96)(render)
