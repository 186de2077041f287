"""Shows saved events one at a time. Nothing depends on an animation having run."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from blackjack_qt.models.table_model import TableModel
from blackjack_qt.play.settings import Speed
from blackjack_qt.table.events import Event

PACE = {Speed.RELAXED: 1.6, Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.INSTANT: 0.0}


class Stage(Protocol):
    def perform(self, event: Event, pace: float, then: Callable[[], None]) -> bool:
        """Animate an event that the model has just folded. False if it takes no time; else `then` follows."""

    def settle(self) -> None:
        """Drop all motion, with its `then`, and show the model as it is."""

    def sum_up(self) -> None:
        """The queue has run out."""


class Playback(QObject):
    changed = Signal()
    """An animation began, or the queue ran out."""

    def __init__(self, model: TableModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.model = model
        self.stage: Stage | None = None
        self.speed = Speed.NORMAL
        self.busy = False
        self._queue: deque[Event] = deque()

    def play(self, events: Iterable[Event]) -> None:
        self._queue.extend(events)
        if not self.busy:
            self.busy = True
            self._show_next()

    def skip(self) -> None:
        if self.busy:
            while self._queue:
                self.model.apply(self._queue.popleft())
            self._rest()

    def _show_next(self) -> None:
        pace = PACE[self.speed]
        while self._queue:
            event = self._queue.popleft()
            self.model.apply(event)
            if pace and self.stage and self.stage.perform(event, pace, self._show_next):
                self.changed.emit()
                return
        self._rest()

    def _rest(self) -> None:
        if self.stage:
            self.stage.settle()
            self.stage.sum_up()
        self.busy = False
        self.changed.emit()
