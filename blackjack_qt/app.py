"""Opens the save and the window, and wires them together."""

import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QLockFile, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from blackjack_qt.control.house import House
from blackjack_qt.files import asset
from blackjack_qt.play.set_deal import SetDeal
from blackjack_qt.storage.save import NewerSave, Save
from blackjack_qt.ui import language
from blackjack_qt.ui.window import Window

translate = QCoreApplication.translate


def start_qt() -> QApplication:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("blackjack-qt")
    app.setDesktopFileName("blackjack-qt")
    app.setStyle("Fusion")
    # Drawing it in every size that the desktop asks for can wait until the window is up.
    QTimer.singleShot(100, lambda: app.setWindowIcon(QIcon(str(asset("icons", "app.svg")))))
    language.install()
    return app


def run(folder: Path, deal: SetDeal | None) -> int:
    app = start_qt()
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
    if sys.platform == "darwin":
        from blackjack_qt.ui.mac_menu import MacMenu

        MacMenu(window)
    window.show()
    if deal:
        from blackjack_qt.ui.table.screen import TableScreen

        house.open_set_deal(deal)
        window.push(TableScreen(house))
        house.controller.make_listed_moves(deal)
    return window


def _refuse(message: str) -> int:
    from blackjack_qt.ui.trouble import refuse

    return refuse(message)


def _report(
    window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    from blackjack_qt.ui.trouble import report

    report(window, kind, error, trace)
