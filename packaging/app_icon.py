"""Draws the app's icon into the file format that this system wants."""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SOURCE = Path(__file__).resolve().parent.parent / "assets" / "icons" / "app.svg"
FILE = "app.icns" if sys.platform == "darwin" else "app.ico"
SIDE = 1024


def make(folder: Path) -> Path:
    image = QImage(SIDE, SIDE, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    Image.frombytes("RGBA", (SIDE, SIDE), bytes(image.constBits())).save(folder / FILE)
    return folder / FILE
