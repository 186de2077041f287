"""The first screen."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack_qt.control.house import House
from blackjack_qt.play.players import STARTING_BANKROLL
from blackjack_qt.table.cards import Card
from blackjack_qt.table.chips import CHIP
from blackjack_qt.table.state import Phase
from blackjack_qt.ui.art.cards import paint_card
from blackjack_qt.ui.art.chips import paint_stack
from blackjack_qt.ui.art.picture import pixmap_of
from blackjack_qt.ui.kit.boxes import STRETCH, Line, column, holder, row, sized
from blackjack_qt.ui.kit.buttons import Button, KeyButton
from blackjack_qt.ui.kit.screen import Screen
from blackjack_qt.ui.kit.sheet import Choice, Sheet
from blackjack_qt.ui.players import PlayersScreen
from blackjack_qt.ui.seating import SeatingScreen
from blackjack_qt.ui.settings import SettingsScreen
from blackjack_qt.ui.table.bankroll import BankrollScreen
from blackjack_qt.ui.words.amounts import chips


@dataclass(frozen=True)
class _StillLife:
    side: int

    def size(self) -> QSizeF:
        return QSizeF(self.side, self.side)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        s = self.side
        for card, x, y, angle in (
            (None, 0.3, 0.44, -19),
            (Card("KH"), 0.47, 0.4, -4),
            (Card("AS"), 0.68, 0.44, 12),
        ):
            paint_card(painter, card, QPointF(x, y) * s, 0.58 * s, angle)
        for value, count, x, y in (
            (100, 8, 0.17, 0.84),
            (25, 5, 0.55, 0.87),
            (5, 6, 0.35, 0.91),
            (500, 2, 0.75, 0.91),
        ):
            paint_stack(painter, [value * CHIP] * count, QPointF(x, y) * s, 0.092 * s, s)


class _Art(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        with QPainter(self) as painter:
            pixmap = pixmap_of(_StillLife(side), self.devicePixelRatioF())
            painter.drawPixmap((self.width() - side) // 2, (self.height() - side) // 2, pixmap)


class Home(Screen):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        self.start = sized(KeyButton("", "", self.go_on, "primary"), height=80)
        self.play_a_table = Button(self.tr("Play a table"), self._choose_seats)
        self.players = Button(self.tr("Players"), lambda: self.opens.emit(PlayersScreen(house)))
        self.settings = Button(self.tr("Settings"), lambda: self.opens.emit(SettingsScreen(house)))
        name = column(
            Line(self.tr("Blackjack"), "logo"),
            Line(self.tr("Seven seats. Every rule. Play chips only.")),
            gap=0,
            margin=(0, 10),
        )
        menu = column(STRETCH, name, self.start, self.play_a_table, self.players, self.settings, STRETCH)
        self.setLayout(
            row(STRETCH, sized(holder(menu), 450), sized(_Art(), 570), STRETCH, gap=30, margin=(10, 30))
        )

    def arrive(self) -> None:
        sitting = self.house.save.table()
        everyone = {player.id: player for player in self.house.save.players()}
        seated = [everyone[player] for player in sitting.table.piles] if sitting else []
        if not seated:
            about = chips(next(iter(everyone.values())).bankroll if everyone else STARTING_BANKROLL)
        elif sitting and sitting.table.phase is Phase.PLAYING:
            about = self.tr("A round is waiting")
        elif len(seated) == 1:
            about = f"{seated[0].name}, {chips(seated[0].bankroll)}"
        else:
            about = self.tr("%n player(s)", "", len(seated))
        self.start.set_words(self.tr("Continue") if seated else self.tr("Start playing"))
        self.start.caption = self.tr("Enter  ·  {about}").format(about=about)
        self.start.setFocus()

    def go_on(self) -> None:
        if self.house.places():
            self.house.open_table()
        else:
            self.house.quick_start()
        self.show_table()

    def show_table(self) -> None:
        self.opens.emit(BankrollScreen(self.house))

    def _choose_seats(self) -> None:
        if self.house.is_mid_round():
            Sheet(
                self,
                self.tr("A round is waiting"),
                self.tr("There are chips on the table. Finish that round before you change seats and rules."),
                Choice(self.tr("Finish the round"), self.go_on, "primary"),
                Choice(self.tr("Not now")),
            )
        else:
            self.opens.emit(SeatingScreen(self.house, then=self.show_table))
