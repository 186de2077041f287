"""Takes the README's picture from the real window."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from PySide6.QtWidgets import QApplication

from blackjack_qt.app import open_window
from blackjack_qt.engine.written import read_round
from blackjack_qt.play.set_deal import set_deal
from blackjack_qt.play.settings import Settings
from blackjack_qt.storage.save import Save

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
ROUND = {
    "preset": "vegas",
    "seats": [{"chips": 1000, "bet": bet} for bet in (25, 10, 50, 20, 15, 100, 35)],
    "cards": "KS AH 5D 8S 9C 6H AD 6C 9H QC 7S 8D JD 5S 7H TD 6S 3H KH TC",
    "moves": "stand hit stand split double",
}


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    app.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as folder, closing(Save(Path(folder))) as save:
        save.keep_settings(Settings(language="en"))
        window = open_window(save, set_deal(read_round(ROUND)))
        window.resize(1600, 900)
        app.processEvents()
        window.house.controller.playback.skip()
        window.grab().save(str(IMAGES / "table.png"))


if __name__ == "__main__":
    main()
