"""Plays the table's sounds, or nothing where there is no way to."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QElapsedTimer, QLoggingCategory, QObject, QTimer, QUrl

from blackjack_qt.files import asset

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

# A gap between the steps of loading, in which the window can draw.
STEP_MS = 1
# A sound asked for during loading is dropped after this, as it no longer matches the picture.
LATE_MS = 250
# Copies of a sound closer than this are heard as one, only louder, and enough of them would clip.
TOGETHER_MS = 40
_QUIET = "qt.multimedia*=false"


class Sound(StrEnum):
    SLIDE = auto()
    FLIP = auto()
    SHUFFLE = auto()
    CHIPS = auto()
    WIN = auto()
    BLACKJACK = auto()
    BUST = auto()
    TURN = auto()


def gain(volume: int) -> float:
    """Half the volume is 10 dB less, which is heard as half as loud."""
    return float((min(max(volume, 0), 100) / 100) ** (5 / 3))


@contextmanager
def _bare_start() -> Iterator[None]:
    """Qt Multimedia starts with no plugin and no complaint."""
    # It loads FFmpeg if it can find it, whatever QT_MEDIA_BACKEND says, though a WAV needs no decoder.
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    # The warning that there is no sound server has no category of its own.
    QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules(_QUIET)
        QCoreApplication.setLibraryPaths(paths)


class Speaker(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.volume: int = 0
        self._effects: dict[Sound, list[QSoundEffect]] = {}
        self._last: dict[Sound, tuple[QSoundEffect, int]] = {}
        self._early: dict[Sound, int] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._steps: Iterator[bool] | None = None
        self._timer = QTimer(self, interval=STEP_MS)
        self._timer.timeout.connect(self._step)

    @property
    def loading(self) -> bool:
        return self._timer.isActive()

    def prepare(self) -> None:
        """Start loading, so that the first sound is on time. With no device, a later call looks again."""
        if self.volume > 0 and not self._effects and not self.loading:
            self._steps = self._load()
            self._timer.start()

    def play(self, sound: Sound) -> None:
        """Start the sound, over any that are playing."""
        if self.volume <= 0:
            return
        if self._steps is None:
            self.prepare()
        now = self._clock.elapsed()
        if self.loading:
            self._early[sound] = now
            return
        last, started = self._last.get(sound, (None, -TOGETHER_MS))
        variants = self._effects.get(sound)
        if not variants or now - started < TOGETHER_MS:
            return
        effect = random.choice([each for each in variants if each is not last] or variants)
        self._last[sound] = effect, now
        effect.setVolume(gain(self.volume))
        # Each call adds a voice to Qt's mixer, so a sound still ringing is not cut off.
        effect.play()

    def _step(self) -> None:
        if self._steps and next(self._steps, False):
            return
        self._timer.stop()
        early, self._early = self._early, {}
        for sound, asked in early.items():
            if self._clock.elapsed() - asked <= LATE_MS:
                self.play(sound)

    def _load(self) -> Iterator[bool]:
        """In steps, because a thread would not help: an import holds the interpreter's lock."""
        QLoggingCategory.setFilterRules(_QUIET)
        try:
            import_module("PySide6.QtNetwork")  # Half of the next import's time.
            yield True
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        yield True
        with _bare_start():
            silent = QMediaDevices.defaultAudioOutput().isNull()
        if silent:
            return
        for sound in Sound:
            yield True
            self._effects[sound] = []
            for path in sorted(asset("sounds").glob(f"{sound}-*.wav")):
                effect = QSoundEffect(self)
                effect.setSource(QUrl.fromLocalFile(path))
                self._effects[sound].append(effect)
