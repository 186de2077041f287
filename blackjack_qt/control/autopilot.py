"""Makes the computer players' moves, after a pause that lets people follow them."""

from PySide6.QtCore import QObject, QTimer

from blackjack_qt.coach.position import position_at
from blackjack_qt.control.background import Background, Inquiry
from blackjack_qt.control.controller import Controller
from blackjack_qt.control.playback import PACE
from blackjack_qt.play.computers import computer_move
from blackjack_qt.table.commands import Answer

THINKING = 600
"""Milliseconds at normal speed."""


class Autopilot(QObject):
    def __init__(self, controller: Controller, background: Background, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._move = Inquiry(background, computer_move, self)
        self._move.answered.connect(self._play)
        self.pause = QTimer(self, singleShot=True)
        self.pause.timeout.connect(self._play)

    def follow(self) -> None:
        if self._controller.computer_to_play and not self.pause.isActive():
            self.pause.start(round(THINKING * PACE[self._controller.playback.speed]))

    def _play(self) -> None:
        controller = self._controller
        temper, table = controller.computer_to_play, controller.shown
        # With no stage, nobody is watching.
        if not temper or self.pause.isActive() or not controller.playback.stage:
            return
        if move := self._move.ask(temper, position_at(table)):
            controller.carry_out(Answer(table.revision, move))
