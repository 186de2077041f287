"""How to play, under the rules in force. Also the parts for any page that is only read."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QBoxLayout, QFrame, QWidget

from blackjack_qt.control.house import House
from blackjack_qt.table.cards import Card
from blackjack_qt.table.rules import Rules
from blackjack_qt.ui import theme
from blackjack_qt.ui.art.cards import paint_card
from blackjack_qt.ui.drawing import box, painting, write
from blackjack_qt.ui.felt.layout import CARD_ASPECT
from blackjack_qt.ui.kit.boxes import (
    STRETCH,
    Item,
    Line,
    column,
    label,
    panel,
    row,
    scrolling,
    sized,
    unit_of,
)
from blackjack_qt.ui.kit.screen import Screen
from blackjack_qt.ui.words import help as words
from blackjack_qt.ui.words.recap import card_names

_Action = QAbstractSlider.SliderAction
_SCROLLS: dict[int, _Action] = {
    Qt.Key.Key_Up: _Action.SliderSingleStepSub,
    Qt.Key.Key_Down: _Action.SliderSingleStepAdd,
    Qt.Key.Key_PageUp: _Action.SliderPageStepSub,
    Qt.Key.Key_PageDown: _Action.SliderPageStepAdd,
    Qt.Key.Key_Space: _Action.SliderPageStepAdd,
    Qt.Key.Key_Home: _Action.SliderToMinimum,
    Qt.Key.Key_End: _Action.SliderToMaximum,
}


class ReadingScreen(Screen):
    """A page that scrolls by keyboard. Enter closes it, and so does the key that opened it."""

    own_key: Qt.Key

    def lay_out_page(self, title: str, page: QBoxLayout) -> None:
        self.area = scrolling(page)
        self.lay_out(title, (self.area, 1))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # The button would keep the arrow keys for moving the focus.
        self.back_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def arrive(self) -> None:
        self.setFocus()

    def go_on(self) -> None:
        self.back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SCROLLS:
            bar = self.area.verticalScrollBar()
            bar.setSingleStep(round(60 * unit_of(self)))
            bar.triggerAction(_SCROLLS[event.key()])
        elif event.key() == self.own_key and not event.isAutoRepeat():
            self.back()
        else:
            super().keyPressEvent(event)


class Cards(QWidget):
    """Cards from left to right, overlapping only as much as they must."""

    def __init__(self, cards: Sequence[Card | None], width: int, height: int) -> None:
        super().__init__()
        self.cards = tuple(cards)
        self.setAccessibleName(card_names(cards))
        sized(self, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.height() * 0.92
        room = height * (CARD_ASPECT + 0.06)
        step = min(room, (self.width() - room) / max(1, len(self.cards) - 1))
        with painting(self) as painter:
            for at, card in enumerate(self.cards):
                paint_card(painter, card, QPointF(room / 2 + at * step, self.height() * 0.49), height)


class _KeyCap(Line):
    def paintEvent(self, event: QPaintEvent) -> None:
        unit, rect = unit_of(self), self.rect().toRectF()
        with painting(self) as painter:
            box(painter, rect, 7 * unit, theme.RAISED, theme.EDGE, 1.5 * unit)
            inside = rect.adjusted(5 * unit, 0, -5 * unit, 0)
            write(painter, inside, self.text(), theme.font(17 * unit, bold=True), theme.GOLD, elide=False)


def _told(entry: words.Entry) -> QBoxLayout:
    return column(Line(entry.title, "heading"), label(entry.text, wrap=True), gap=2)


def _section(title: str, *items: Item) -> QFrame:
    section = panel(Line(title, "figure"), *items, STRETCH)
    section.setAccessibleName(title)
    return section


class HelpScreen(ReadingScreen):
    own_key = Qt.Key.Key_F1

    def __init__(self, house: House, rules: Rules) -> None:
        super().__init__(house)
        motto, *aim = words.aim()
        values = [
            row(
                Cards([*map(Card, entry.sign.split())], 160, 100),
                (column(STRETCH, _told(entry), STRETCH, gap=0), 1),
                gap=16,
            )
            for entry in words.card_values(rules)
        ]
        moves = [
            row(column(sized(_KeyCap(entry.sign), 42, 42), STRETCH, gap=0), (_told(entry), 1), gap=14)
            for entry in words.moves(rules)
        ]
        keys = [
            row(sized(_KeyCap(key), 110, 32), (label(does, wrap=True), 1), gap=14)
            for key, does in words.keys(rules)
        ]
        sections = (
            _section(
                self.tr("The aim"),
                label(motto, "heading", wrap=True),
                *(label(text, wrap=True) for text in aim),
            ),
            _section(self.tr("What the cards count"), *values),
            _section(self.tr("The keys"), *keys),
            _section(self.tr("Your moves"), *moves),
            _section(self.tr("At this table"), *map(_told, words.rules_in_force(rules))),
        )
        aims, counts, keyboard, turn, table = sections
        self.lay_out_page(
            self.tr("How to play"),
            column(aims, row((counts, 1), (turn, 1), gap=14), row((table, 1), (keyboard, 1), gap=14), gap=14),
        )
        if layout := self.layout():
            layout.addWidget(
                Line(self.tr("Scroll with ↑ and ↓ for the rules at this table and the keys."), "muted")
            )
