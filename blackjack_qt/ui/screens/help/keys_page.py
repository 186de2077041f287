"""The table's keys: each with its picture, by when they are used."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from blackjack_qt.play.keys import Action
from blackjack_qt.table.rules import Rules
from blackjack_qt.ui.art.icons import ICONS, paint_icon
from blackjack_qt.ui.art.surfaces import SURFACES, Touch, paint_surface
from blackjack_qt.ui.base import theme
from blackjack_qt.ui.base.drawing import CENTRE, painting, square, write
from blackjack_qt.ui.base.language import tr
from blackjack_qt.ui.widgets.boxes import STRETCH, Line, column, holder, row, sized, unit_of
from blackjack_qt.ui.widgets.key_pictures import KEY_PICTURES
from blackjack_qt.ui.widgets.pictures import Drawing
from blackjack_qt.ui.widgets.tabs import Tabs
from blackjack_qt.ui.words import help as words


class KeyCap(Line):
    def paintEvent(self, event: QPaintEvent) -> None:
        unit, rect = unit_of(self), self.rect().toRectF()
        with painting(self) as painter:
            face = paint_surface(painter, rect, SURFACES["key"], Touch(), 7 * unit, unit * 0.6)
            if all(arrow in ICONS for arrow in self.text().split()):
                for arrow, aside in zip(self.text().split(), (-14, 14), strict=True):
                    paint_icon(
                        painter, arrow, square(face.center() + QPointF(aside * unit, 0), 18 * unit), theme.INK
                    )
            else:
                inside = face.adjusted(5 * unit, 0, -5 * unit, 0)
                font = theme.font(self.height() * 0.48, bold=True)
                write(painter, inside, self.text(), font, theme.INK, elide=False)


def _card(key: words.Key) -> tuple[QFrame, int]:
    picture = Drawing(KEY_PICTURES[key.sign] if isinstance(key.sign, Action) else key.sign)
    cap = row(STRETCH, sized(KeyCap(key.caps), 58 if len(key.caps) < 2 else 140, 54), STRETCH)
    card = holder(column((picture, 1), Line(key.does, "heading", CENTRE), cap, gap=4, margin=10), "panel")
    card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
    return card, 1


def _cards(keys: Sequence[words.Key]) -> QBoxLayout:
    cards, half = [_card(key) for key in keys], (len(keys) + 1) // 2
    return column((row(*cards[:half], gap=8), 1), (row(*cards[half:], gap=8), 1), gap=8)


def keys_page(rules: Rules) -> QBoxLayout:
    groups = zip(("hit", "chips", "hint", "keyboard"), words.keys(rules).items(), strict=True)
    tabs = Tabs(tr("The keys"), {icon: (name, _cards(keys)) for icon, (name, keys) in groups})
    return column(row(STRETCH, tabs.bar, STRETCH), (tabs, 1), gap=8)
