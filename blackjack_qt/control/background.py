"""Slow work, one piece at a time on one thread, so that the window never waits."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

T = TypeVar("T")


class Background(QObject):
    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # The UI thread waits this long for Python's lock after many Qt calls. The default is 5 ms each time.
        sys.setswitchinterval(0.0002)
        self._waiting: dict[Future[Any], Callable[[Any], object]] = {}
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @cached_property
    def _pool(self) -> ThreadPoolExecutor:
        from concurrent.futures import ThreadPoolExecutor  # Not needed for the launch.

        return ThreadPoolExecutor(1, "coach")

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def run(self, work: Callable[[], T], then: Callable[[T], object]) -> Future[T]:
        """`then` is called on the UI thread. If `work` fails, its exception is raised there instead."""
        future = self._pool.submit(work)
        self._waiting[future] = then
        future.add_done_callback(self._finished.emit)
        return future

    def close(self) -> None:
        self._waiting.clear()
        self._pool.shutdown(cancel_futures=True)

    def _deliver(self, future: Future[Any]) -> None:
        then = self._waiting.pop(future, None)
        if then and not future.cancelled():
            then(future.result())


class Inquiry(QObject, Generic[T]):
    """One question at a time. An answer to an earlier one is never seen."""

    answered = Signal()

    def __init__(self, background: Background, work: Callable[..., T], parent: QObject) -> None:
        super().__init__(parent)
        self.answer: T | None = None
        self._background, self._work = background, work
        self._question: tuple[object, ...] | None = None
        self._future: Future[T] | None = None

    def ask(self, *question: object) -> T | None:
        """The answer if it is known. If not, `answered` follows."""
        if question != self._question:
            if self._future:
                self._future.cancel()
            self._question, self.answer = question, None
            self._future = self._background.run(partial(self._work, *question), partial(self._hear, question))
        return self.answer

    def _hear(self, question: tuple[object, ...], answer: T) -> None:
        if isValid(self) and question == self._question:
            self.answer = answer
            self.answered.emit()
