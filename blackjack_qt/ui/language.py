"""Loads the translations. English has a file too, for its plurals."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from blackjack_qt.files import asset


def install() -> None:
    if QLocale().language() is QLocale.Language.C:
        QLocale.setDefault(QLocale(QLocale.Language.English))
    translator = QTranslator(QCoreApplication.instance())
    translator.load(str(asset("translations", "blackjack_en.qm")))
    QCoreApplication.installTranslator(translator)
