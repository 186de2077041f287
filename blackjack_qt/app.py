"""Opens the save and the window, and wires them together."""

import sqlite3
import sys
import traceback
from contextlib import closing
from functools import partial
from pathlib import Path
from types import TracebackType

import platformdirs
from PySide6.QtCore import QCoreApplication, QLockFile, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from blackjack_qt.control.house import House
from blackjack_qt.files import asset
from blackjack_qt.play.set_deal import SetDeal
from blackjack_qt.storage.save import NewerSave, Save
from blackjack_qt.ui import language, theme
from blackjack_qt.ui.kit.sheet import Choice, Sheet
from blackjack_qt.ui.window import Window

translate = QCoreApplication.translate


def run(folder: Path | None, deal: SetDeal | None) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("blackjack-qt")
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(asset("icons", "app.svg"))))
    language.install()
    folder = folder or platformdirs.user_data_path("blackjack-qt", appauthor=False)
    lock = QLockFile(str(folder / "blackjack.lock"))
    lock.setStaleLockTime(0)  # A lock goes stale when its process has died, never with age.
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not lock.tryLock(0) and lock.error() is QLockFile.LockError.LockFailedError:
            return _refuse(translate("App", "Blackjack is already open. Use that window."))
        save = Save(folder)
    except NewerSave:
        return _refuse(
            translate(
                "App", "The save is from a newer version of Blackjack, and was left as it is. Please update."
            )
        )
    except (OSError, sqlite3.Error) as error:
        return _refuse(
            translate("App", "The save in {folder} cannot be opened: {cause}").format(
                folder=folder, cause=error
            )
        )
    with closing(save):
        window = open_window(save, deal)
        sys.excepthook = partial(_report, window)
        with closing(window.house.background):
            return app.exec()


def open_window(save: Save, deal: SetDeal | None = None) -> Window:
    house = House(save)
    window = Window(house)
    house.setParent(window)
    window.show()
    if deal:
        from blackjack_qt.ui.table.screen import TableScreen

        house.open_set_deal(deal)
        window.push(TableScreen(house))
        house.controller.make_listed_moves(deal)
    return window


def _refuse(message: str) -> int:
    print(message, file=sys.stderr)
    box = QMessageBox(QMessageBox.Icon.Information, translate("App", "Blackjack"), message)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setStyleSheet(theme.style_sheet(1))
    box.exec()
    return 1


def _report(
    window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    traceback.print_exception(kind, error, trace)
    if isinstance(error, sqlite3.Error):
        text = translate("App", "It could not be saved, so it did not happen: {cause}").format(cause=error)
        Sheet(window, translate("App", "Please try that again"), text, Choice(translate("App", "OK")))
