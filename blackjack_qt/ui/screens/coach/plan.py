"""A counter's plan, to look something up in at the table."""

from functools import partial

from blackjack_qt.coach.advice import chart_for
from blackjack_qt.coach.position import Cell
from blackjack_qt.control.background import Inquiry
from blackjack_qt.play.players import Player
from blackjack_qt.table.rules import Rules
from blackjack_qt.ui.art.index_chart import index_blocks, paint_ramp
from blackjack_qt.ui.base import theme
from blackjack_qt.ui.base.language import tr
from blackjack_qt.ui.widgets.boxes import STRETCH, Line, column, holder, label, sized
from blackjack_qt.ui.widgets.chart_grid import ChartGrid
from blackjack_qt.ui.widgets.pictures import Drawing
from blackjack_qt.ui.widgets.screen import Screen
from blackjack_qt.ui.words.counting import index_guide, insurance_rule, ramp_text, tags_text


class PlanScreen(Screen):
    def __init__(self, player: Player, rules: Rules, hand: Cell | None = None) -> None:
        """`rules` are the table's, as `for_odds` gives them."""
        super().__init__()
        assert player.plan
        self._plan, self._hand = player.plan, hand
        self.ramp = sized(Drawing(partial(paint_ramp, player.plan, theme.IVORY)), height=64)
        self.ramp.setAccessibleName(ramp_text(player.plan.ramp))
        self.ramp.setHidden(not player.plan.ramp)
        self.insurance = label(insurance_rule(player.plan.indices), "heading", wrap=True)
        guide = column(self.insurance, label(index_guide(), wrap=True), STRETCH, gap=6, margin=(14, 10))
        self.grid = ChartGrid(holder(guide, "note"))
        page = column(
            Line(tags_text(player.plan.system), "heading"), self.ramp, (self.grid, 1), gap=6, margin=(18, 10)
        )
        self.lay_out(tr("{name}'s plan").format(name=player.name), (holder(page, "panel"), 1))
        self.chart = Inquiry(chart_for, self, self._show_chart)
        self.chart.ask(rules)

    def _show_chart(self) -> None:
        assert self.chart.answer
        self.grid.show_blocks(
            index_blocks(self.chart.answer, lambda: self._plan.indices), self._hand, self._hand
        )

    def go_on(self) -> None:
        self.back()
