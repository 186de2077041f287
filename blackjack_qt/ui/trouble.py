"""What is said when something has gone wrong."""

import sqlite3
import sys
import traceback
from types import TracebackType

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMessageBox

from blackjack_qt.ui import theme
from blackjack_qt.ui.kit.sheet import Choice, Sheet
from blackjack_qt.ui.window import Window

translate = QCoreApplication.translate


def refuse(message: str) -> int:
    print(message, file=sys.stderr)
    box = QMessageBox(QMessageBox.Icon.Information, translate("App", "Blackjack"), message)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setStyleSheet(theme.style_sheet(1))
    box.exec()
    return 1


def report(
    window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    traceback.print_exception(kind, error, trace)
    if isinstance(error, sqlite3.Error):
        text = translate("App", "It could not be saved, so it did not happen: {cause}").format(cause=error)
        Sheet(window, translate("App", "Please try that again"), text, Choice(translate("App", "OK")))
