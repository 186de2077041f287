"""Plays the table's sounds, or nothing where there is no way to."""

from enum import StrEnum, auto

from PySide6.QtCore import QObject


class Sound(StrEnum):
    SLIDE = auto()
    FLIP = auto()
    SHUFFLE = auto()
    CHIPS = auto()
    WIN = auto()
    BLACKJACK = auto()
    BUST = auto()
    TURN = auto()


class Speaker(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.volume: int = 0

    def prepare(self) -> None:
        """Start loading, so that the first sound is on time."""

    def play(self, sound: Sound) -> None:
        """Start the sound, over any that are playing."""
