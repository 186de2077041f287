"""The index sheet: each play on a card, and the chart with a count in each cell that has one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from blackjack_qt.coach.advice import chart_for
from blackjack_qt.coach.counting import Counting
from blackjack_qt.coach.indices import (
    FURTHEST_INDEX,
    INSURANCE,
    IndexPlay,
    Indices,
    Scope,
    computed,
    published,
)
from blackjack_qt.coach.plan import CountingPlan, first_index
from blackjack_qt.coach.position import Cell, Chart, Kind, for_odds
from blackjack_qt.control.background import Inquiry
from blackjack_qt.table.cards import TEN
from blackjack_qt.table.prompt import Move
from blackjack_qt.table.rules import Rules
from blackjack_qt.ui.art.index_chart import choice_in, index_blocks, index_legend
from blackjack_qt.ui.base.drawing import CENTRE, RIGHT
from blackjack_qt.ui.base.language import tr
from blackjack_qt.ui.screens.lab.export import ask_to_export
from blackjack_qt.ui.screens.lab.index_cards import IndexCards, cards_of
from blackjack_qt.ui.widgets.boxes import STRETCH, Line, announce, column, holder, label, row, sized
from blackjack_qt.ui.widgets.buttons import Button, icon_button, next_step
from blackjack_qt.ui.widgets.cell_note import CellNote
from blackjack_qt.ui.widgets.chart_grid import ChartGrid
from blackjack_qt.ui.widgets.choices import Segments
from blackjack_qt.ui.widgets.legend import Legend
from blackjack_qt.ui.widgets.pictures import EmptyState
from blackjack_qt.ui.widgets.screen import Screen
from blackjack_qt.ui.widgets.tabs import Tabs
from blackjack_qt.ui.words.amounts import count_text
from blackjack_qt.ui.words.coach import cell_name
from blackjack_qt.ui.words.counting import count_name, index_rule, system_name
from blackjack_qt.ui.words.rules import rules_line

_PUBLISHED = "published"


def _worked_out(rules: Rules, system: Counting) -> tuple[Chart, dict[str, Indices]]:
    sets: dict[str, Indices] = {scope: computed(rules, system, scope) for scope in Scope}
    return chart_for(for_odds(rules)), sets | {_PUBLISHED: published(rules, system)}


class IndexSheet(Screen):
    def __init__(
        self,
        rules: Rules,
        system: Counting,
        indices: Scope | Indices,
        use: Callable[[Indices], object],
        action: str,
    ) -> None:
        super().__init__()
        self._rules, self._system, self._first, self._use = rules, system, indices, use
        self.indices: Indices = ()
        self._before: Indices = ()
        self._sets: dict[str, Indices] = {}
        self._choice: tuple[Cell, Move] = INSURANCE, Move.INSURE
        self.rule = label(wrap=True)
        self.index = sized(Line(role="figure", align=CENTRE), 70)
        self.less = icon_button("minus", tr("A lower index"), partial(self._step, -1), "", repeats=True)
        self.more = icon_button("plus", tr("A higher index"), partial(self._step, 1), "", repeats=True)
        self.drop = Button(tr("Remove", "an index"), partial(self._set, None), "quiet")
        self.insurance = Button("", partial(self._edit, (INSURANCE, Move.INSURE)), "quiet", icon="shield")
        steps = row(self.less, self.index, self.more, self.drop, STRETCH, gap=2)
        self.note = CellNote("", self.rule, STRETCH, steps)
        self.grid = ChartGrid(self.note, follows_pointer=False)
        names = {
            Scope.NONE: tr("None", "indices"),
            Scope.COMMON: tr("Common"),
            Scope.ALL: tr("All"),
            _PUBLISHED: tr("Published"),
        }
        self.sets = Segments(tr("Indices"), names)
        self.export = Button(
            tr("Export…"),
            lambda: ask_to_export(self, CountingPlan(rules, system, self.indices)),
            "quiet",
            icon="save",
        )
        self.use = next_step(action, self.go_on)
        about = Line(f"{system_name(system)} · {count_name(system)} · {rules_line(rules)}", "gold", RIGHT)
        chart = holder(column((self.grid, 1), Legend(index_legend(rules)), gap=4, margin=(18, 10)), "panel")
        self.cards = IndexCards()
        self._none = EmptyState(tr("Working out the indices…"))
        guide = tr("Pick a card to change it.")
        if rules.surrender != "none":
            guide = tr("Surrender, where it is the best move, comes before these. Pick a card to change it.")
        cards = column((self.cards, 1), (self._none, 1), Line(guide, "muted", CENTRE), gap=4)
        self.tabs = Tabs(
            tr("Index sheet"), {"card": (tr("Plays"), cards), "chart": (tr("Chart"), column(chart))}
        )
        self._controls = holder(row(self.sets, self.insurance, STRETCH, self.export, self.use))
        self.lay_out(tr("Index sheet"), (self.tabs, 1), self._controls)
        self.add_to_header((about, 1), self.tabs.bar)
        self.cards.hide()
        self.insurance.setHidden(rules.insurance == "none")
        self.sets.buttons[_PUBLISHED].setEnabled(bool(published(rules, system)))
        self.sets.buttons[_PUBLISHED].setToolTip(tr("Hi-Lo and KO have published indices here."))
        self.sets.chosen.connect(lambda key: self._show(self._sets[key]))
        self.cards.pointed.connect(self._point_at)
        self.cards.clicked.connect(lambda: self._edit(self._choice))
        self.tabs.bar.chosen.connect(lambda page: self._edit(self._choice) if page == "chart" else None)
        self.grid.picked.connect(self.go_on)
        self.grid.pointed.connect(self._point_at_cell)
        for part in (self.grid, self._controls, self.tabs.bar):
            part.setEnabled(False)
        self._found = Inquiry(_worked_out, self, self._begin)
        self._found.ask(rules, system)

    def _begin(self) -> None:
        assert self._found.answer
        self._chart, self._sets = self._found.answer
        self._none.say(tr("No indices"), tr("The chart holds at every count."))
        self._before = self.indices = (
            self._sets[self._first] if isinstance(self._first, Scope) else self._first
        )
        for part in (self.grid, self._controls, self.tabs.bar):
            part.setEnabled(True)
        self.grid.show_blocks(
            index_blocks(self._chart, lambda: self.indices, lettered=False), start=Cell(Kind.HARD, 16, TEN)
        )
        self._show(self.indices)
        self.cards.setFocus()

    def changed(self) -> bool:
        return set(self.indices) != set(self._before)

    def go_on(self) -> None:
        if self._controls.isEnabled():
            self.closes.emit()
            self._use(self.indices)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {"+": 1, "=": 1, "-": -1}
        if not self.grid.isEnabled():
            super().keyPressEvent(event)
        elif event.text() in steps:
            self._step(steps[event.text()])
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._set(None)
        else:
            super().keyPressEvent(event)

    def _play(self, choice: tuple[Cell, Move]) -> IndexPlay | None:
        return next((play for play in self.indices if play.choice == choice), None)

    def _edit(self, choice: tuple[Cell, Move]) -> None:
        self.tabs.turn_to("chart")
        views = self.grid.views[-1:] if choice[1] is Move.SURRENDER else self.grid.views
        if view := next((view for view in views if view.cells.index_of(choice[0]).isValid()), None):
            view.go_to(view.cells.index_of(choice[0]))
        self._point_at(choice)

    def _point_at_cell(self, cell: Cell) -> None:
        surrenders = self._rules.surrender != "none" and self.grid.current is self.grid.views[-1]
        self._point_at((cell, Move.SURRENDER if surrenders else choice_in(self._chart, self.indices, cell)))

    def _point_at(self, choice: tuple[Cell, Move]) -> None:
        self._choice, play = choice, self._play(choice)
        self.cards.point_at(choice)
        self.note.show_hand(
            tr("Insurance") if choice[1] is Move.INSURE else cell_name(choice[0]), cards_of(choice)
        )
        self.index.setText(count_text(play.least) if play else "–")
        said = index_rule(play) if play else tr("The chart holds at every count. + or − gives it an index.")
        comes_second = (
            play and choice[1] not in (Move.INSURE, Move.SURRENDER) and self._chart.surrenders(choice[0])
        )
        self.rule.setText(tr("If you cannot surrender: {rule}").format(rule=said) if comes_second else said)
        self.drop.setEnabled(bool(play))
        for button in (self.less, self.more):
            button.setEnabled(choice[1] is Move.INSURE or choice[1] in self._chart.values[choice[0]])

    def _step(self, by: int) -> None:
        if not self.more.isEnabled():
            return
        if play := self._play(self._choice):
            self._set(play._replace(least=max(-FURTHEST_INDEX, min(play.least + by, FURTHEST_INDEX))))
        else:
            known = (play for play in self._sets[Scope.ALL] if play.choice == self._choice)
            self._set(next(known, None) or first_index(self._chart, *self._choice))

    def _set(self, play: IndexPlay | None) -> None:
        others = tuple(other for other in self.indices if other.choice != self._choice)
        self._show((*others, play) if play else others)
        announce(self, self.rule.text())

    def _show(self, indices: Indices) -> None:
        self.indices, insurance = indices, next((p for p in indices if p.choice[1] is Move.INSURE), None)
        matches = [key for key, each in self._sets.items() if set(each) == set(indices)]
        if not any(self.sets.buttons[key].isChecked() for key in matches):
            self.sets.show_value(next(iter(matches), None))
        words = tr("Insure from {count}") if insurance else tr("Never insure")
        self.insurance.set_words(words.format(count=count_text(insurance.least if insurance else 0)))
        self.grid.redraw()
        self.cards.show_indices(indices)
        self.cards.setVisible(bool(indices))
        self._none.setHidden(bool(indices))
        self._point_at(self._choice)
