"""Preferences. Each takes effect, and is saved, at once."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from blackjack_qt.control.house import House
from blackjack_qt.play.settings import Speed
from blackjack_qt.ui import language
from blackjack_qt.ui.kit.boxes import STRETCH, divider, heading, label, panel, row
from blackjack_qt.ui.kit.choices import Segments
from blackjack_qt.ui.kit.screen import Screen


class SettingsScreen(Screen):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        speeds = {
            Speed.RELAXED: self.tr("Relaxed"),
            Speed.NORMAL: self.tr("Normal"),
            Speed.FAST: self.tr("Fast"),
            Speed.INSTANT: self.tr("Instant"),
        }
        self.speed = Segments(self.tr("Speed"), speeds)
        self.speed.chosen.connect(
            lambda speed: house.change_settings(replace(house.settings, speed=Speed(speed)))
        )
        self.full_screen = Segments(
            self.tr("Display"), {False: self.tr("Window"), True: self.tr("Full screen")}
        )
        self.full_screen.chosen.connect(self._fill_screen)
        self.language = Segments(self.tr("Language"), {"": self.tr("As the system"), **language.NAMES})
        self.language.chosen.connect(
            lambda code: house.change_settings(replace(house.settings, language=code))
        )
        place = label(str(house.save.path), "muted", wrap=True)
        place.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.lay_out(
            self.tr("Settings"),
            panel(
                row(
                    (
                        heading(
                            self.tr("Speed"),
                            self.tr("How fast cards and chips move. Space skips any animation."),
                        ),
                        1,
                    ),
                    self.speed,
                ),
                divider(),
                row(
                    (heading(self.tr("Display"), self.tr("F11 switches on any screen.")), 1), self.full_screen
                ),
                divider(),
                row(
                    (heading(self.tr("Language"), self.tr("Numbers and dates follow it too.")), 1),
                    self.language,
                ),
                divider(),
                heading(self.tr("Everything is saved after every move, in this file"), place),
                gap=18,
            ),
            STRETCH,
        )

    def arrive(self) -> None:
        self.language.show_value(self.house.settings.language)
        self.speed.show_value(self.house.settings.speed)
        self.speed.buttons[self.house.settings.speed].setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.full_screen.show_value(self.window().isFullScreen())

    def _fill_screen(self, fill: bool) -> None:
        if fill != self.window().isFullScreen():
            self.window().setWindowState(self.window().windowState() ^ Qt.WindowState.WindowFullScreen)
