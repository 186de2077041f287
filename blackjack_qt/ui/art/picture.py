"""A picture is a frozen value that can paint itself, so equal pictures share one pixmap."""

from typing import Protocol

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap

from blackjack_qt.play.settings import Look
from blackjack_qt.ui.drawing import blank, painting
from blackjack_qt.ui.theme import tinted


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


class Gallery:
    """The look that all art is painted in, and the pixmaps that were used last."""

    def __init__(self) -> None:
        self.look = Look()
        self.most_pixels = 4_000_000
        self._pixmaps: dict[tuple[Picture, float], QPixmap] = {}
        self._pixels = 0

    def wear(self, look: Look) -> None:
        self.look, self._pixmaps, self._pixels = look, {}, 0

    def tint(self, colour: str) -> str:
        return tinted(colour, self.look.felt)

    def pixmap_of(self, picture: Picture, ratio: float) -> QPixmap:
        pixmap = self._pixmaps.pop((picture, ratio), None)
        if pixmap is None:
            pixmap = render(picture, ratio)
            self._pixels += pixmap.width() * pixmap.height()
            while self._pixmaps and self._pixels > self.most_pixels:
                oldest = self._pixmaps.pop(next(iter(self._pixmaps)))
                self._pixels -= oldest.width() * oldest.height()
        self._pixmaps[picture, ratio] = pixmap
        return pixmap


gallery = Gallery()
pixmap_of = gallery.pixmap_of
