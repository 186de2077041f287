import subprocess
import sys

from tests.helpers import OFFSCREEN, ROOT

# In a process of its own, because nothing in a deadlocked one can fail a test.
PICTURES_WHILE_CARDS_ARE_PAINTED = """
import sys, time
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage, QPixmap
from blackjack_qt.table.cards import DECK
from blackjack_qt.ui.art.cards import CardPicture
from blackjack_qt.ui.art.picture import gallery

app, picture = QGuiApplication(["", "-platform", sys.argv[1]]), QPixmap(4, 4)
sys.setswitchinterval(0.0002)
for height in range(20, 26):
    for card in DECK:
        gallery.order(CardPicture(card, height), 1)
    gallery.pixmap_of(CardPicture(None, height), 1)
    while not gallery.collect():
        time.sleep(0.0001)
        for _ in range(20):
            png = QBuffer()
            picture.save(png, "PNG")
            assert QImage.fromData(png.data()).width() == 4
"""


def test_photos_load_and_pictures_save_while_cards_are_painted():
    command = [sys.executable, "-c", PICTURES_WHILE_CARDS_ARE_PAINTED, OFFSCREEN]
    assert subprocess.run(command, cwd=ROOT, timeout=60).returncode == 0
