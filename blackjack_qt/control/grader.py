"""Grades finished rounds in the background. One that a crash interrupts is graded on a later visit."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.coach.grading import Report, grade_round
from blackjack_qt.control.background import Background
from blackjack_qt.storage.save import Save


class Grader(QObject):
    caught_up = Signal()

    def __init__(self, save: Save, background: Background, parent: QObject) -> None:
        super().__init__(parent)
        self.busy = False
        self._save, self._background = save, background

    def catch_up(self) -> None:
        if not self.busy and (waiting := self._save.history.ungraded()):
            number, events = waiting
            strategies = {player.id: player.strategy for player in self._save.players(removed_too=True)}
            self.busy = True
            self._background.run(partial(grade_round, events, strategies), partial(self._keep, number))

    def _keep(self, number: int, report: Report) -> None:
        self.busy = False
        self._save.history.keep_report(number, report)
        self.catch_up()
        if not self.busy:
            self.caught_up.emit()
