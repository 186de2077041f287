"""The table: the felt, the bar, and the way to everything else."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from blackjack_qt.control.house import House
from blackjack_qt.play.set_deal import SetDeal
from blackjack_qt.table import events as ev
from blackjack_qt.table.state import Phase
from blackjack_qt.ui.felt.view import FeltView
from blackjack_qt.ui.kit.boxes import STRETCH, Line, column, row, sized
from blackjack_qt.ui.kit.buttons import Button
from blackjack_qt.ui.kit.screen import Screen
from blackjack_qt.ui.kit.sheet import Choice, Sheet
from blackjack_qt.ui.rules_editor import RulesEditor
from blackjack_qt.ui.seating import SeatingScreen
from blackjack_qt.ui.settings import SettingsScreen
from blackjack_qt.ui.table.bar import Bar
from blackjack_qt.ui.words.rules import limits_text, rules_name


class TableScreen(Screen):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        self.controller = controller = house.controller
        self.view, self.bar = FeltView(controller.model), sized(Bar(controller), height=110)
        self.title, self.subtitle = sized(Line(role="heading"), 330), sized(Line(role="muted"), 330)
        self.menu = Button(self.tr("Menu  (Esc)"), self.back, "quiet")
        corners = row(column(self.title, self.subtitle, gap=0), STRETCH, column(self.menu, STRETCH))
        self.view.setLayout(column(corners, STRETCH, margin=(16, 9)))
        self.setLayout(column((self.view, 1), self.bar, gap=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._house_rules = house.save.house_rules()
        self._on_top = False
        self._shuffling = False
        controller.playback.changed.connect(self._refresh)
        controller.model.folded.connect(self._notice)
        self.bar.betting.seat_chosen.connect(self._refresh)
        self.view.seat_pressed.connect(self.bar.betting.choose_seat)
        self.view.pressed.connect(controller.playback.skip)

    def arrive(self) -> None:
        self._on_top = True
        self._house_rules = self.house.save.house_rules()
        self.controller.playback.stage = self.view.director
        self.view.director.settle()
        self._refresh()

    def leave(self) -> None:
        self.controller.playback.skip()
        self.controller.playback.stage = None
        self._on_top = False

    def back(self) -> None:
        self.controller.playback.skip()
        house, sitting = self.house, self.controller.sitting
        rules = sitting.next_setup().rules
        choices = [Choice(self.tr("Back to the table"), role="primary")]
        if not isinstance(sitting, SetDeal):
            choices.append(Choice(self.tr("Join or leave"), self._change_seats))
        choices += [
            Choice(
                self.tr("Rules"),
                lambda: self.opens.emit(RulesEditor(house, rules, self.controller.change_rules)),
            ),
            Choice(self.tr("Settings"), lambda: self.opens.emit(SettingsScreen(house))),
            Choice(self.tr("Home"), self.closes.emit),
        ]
        Sheet(self, self.tr("Menu"), "", *choices)

    def _change_seats(self) -> None:
        if self.controller.shown.phase is Phase.PLAYING:
            self.bar.say(self.tr("Players can join or leave once this round is over."), True)
        else:
            self.opens.emit(SeatingScreen(self.house))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.controller.playback.busy:
            if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
                self.controller.playback.skip()
        elif not event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            self.bar.page.press(event)

    def _notice(self, event: ev.Event) -> None:
        self._shuffling = isinstance(event, ev.Shuffled)

    def _refresh(self) -> None:
        if not self._on_top:
            return
        table, sitting, busy = self.controller.shown, self.controller.sitting, self.controller.playback.busy
        if not self.bar.betting.typing:
            self.setFocus()
        self.bar.refresh()
        if not busy and table.phase is Phase.BETTING:
            self.view.felt.chosen_seat = self.bar.betting.seat
            self.view.felt.settle()
        if isinstance(sitting, SetDeal):
            self.title.setText(self.tr("Set deal"))
            self.subtitle.setText(self.tr("No saved chips change"))
        else:
            self.title.setText(rules_name(table.rules, self._house_rules))
            self.subtitle.setText(
                self.tr("New rules from the next round") if sitting.next_rules else limits_text(table.rules)
            )
        if self._shuffling and busy:
            self.bar.say(self.tr("Shuffling %n deck(s)", "", table.shoe.decks), False)
