"""The table's keys: the moves large, and the others by when they are used."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame

from blackjack_qt.play.keys import MOVES
from blackjack_qt.table.prompt import Move
from blackjack_qt.table.rules import Rules
from blackjack_qt.ui.art.icons import ICONS, paint_icon
from blackjack_qt.ui.art.surfaces import SURFACES, Touch, paint_surface
from blackjack_qt.ui.art.vignettes import cast, fan, paint_stacks
from blackjack_qt.ui.base import theme
from blackjack_qt.ui.base.drawing import painting, square, write
from blackjack_qt.ui.widgets.boxes import STRETCH, Line, column, holder, row, sized, unit_of
from blackjack_qt.ui.widgets.pictures import Drawing
from blackjack_qt.ui.widgets.tiles import Art
from blackjack_qt.ui.words import help as words
from blackjack_qt.ui.words.hands import move_name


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


def _move(entry: words.Entry) -> QFrame:
    key = row(sized(KeyCap(entry.sign), 62, 62), STRETCH)
    told = column(STRETCH, Line(entry.title, "heading"), key, STRETCH, gap=2)
    return holder(row((Drawing(fan(entry.cards)), 5), (told, 4), gap=8, margin=(12, 8)), "panel")


def _centred(key: str) -> QFrame:
    return sized(holder(row(sized(KeyCap(key), 42 if len(key) < 2 else 84, 38))), 84)


def _group(art: Art, title: str, keys: list[tuple[str, str]]) -> QFrame:
    head = row(sized(Drawing(art), 84, 52), (Line(title, "section"), 1), gap=10)
    lines = (row(_centred(key), (Line(does), 1), gap=10) for key, does in keys)
    return holder(column(head, *lines, STRETCH, gap=1, margin=(14, 6)), "panel")


def keys_page(rules: Rules) -> QBoxLayout:
    names = {move_name(Move(action)) for action in MOVES}
    moves = row(*((_move(entry), 1) for entry in words.moves(rules) if entry.title in names), gap=8)
    pictures = paint_stacks, fan("AS KH"), cast("owl")
    groups = zip(pictures, words.keys(rules).items(), strict=True)
    others = row(*((_group(art, *group), 1) for art, group in groups), gap=8)
    return column(sized(holder(moves), height=124), (others, 1), gap=8)
