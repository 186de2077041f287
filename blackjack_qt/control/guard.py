"""Keeps the second half of a double click from playing another hand or staking again."""

import time
from collections.abc import Callable

AFTER_COMMAND = 0.5
"""Seconds: the usual longest gap in a double click."""
AFTER_SHOWN = 0.2
"""Seconds: less than anyone needs to read a new question."""


class Guard:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._until = 0.0

    @property
    def up(self) -> bool:
        return self.clock() < self._until

    def hold(self, seconds: float) -> None:
        self._until = max(self._until, self.clock() + seconds)
