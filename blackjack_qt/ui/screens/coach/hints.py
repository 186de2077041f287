"""Each player's own help."""

from collections.abc import Collection
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from blackjack_qt.coach.advice import Strategy
from blackjack_qt.control.roster import Roster
from blackjack_qt.play.faces import Mood
from blackjack_qt.play.players import Hints, Slips
from blackjack_qt.table.state import PlayerId
from blackjack_qt.ui.art.avatar import paint_character
from blackjack_qt.ui.art.icons import paint_icon
from blackjack_qt.ui.art.vignettes import cast, fan, paint_little_chart, paint_stacks
from blackjack_qt.ui.base import theme
from blackjack_qt.ui.base.drawing import box, square
from blackjack_qt.ui.base.language import tr
from blackjack_qt.ui.widgets.boxes import STRETCH, column, group, row, sized
from blackjack_qt.ui.widgets.buttons import next_step
from blackjack_qt.ui.widgets.choices import Tiles
from blackjack_qt.ui.widgets.player_grid import Portraits
from blackjack_qt.ui.widgets.screen import Screen
from blackjack_qt.ui.widgets.tabs import Tabs
from blackjack_qt.ui.words.coach import hints_names, strategy_names


def _paint_coach(mood: Mood, icon: str, painter: QPainter, rect: QRectF) -> None:
    side = min(rect.height(), rect.width() / 1.7)
    paint_character(painter, "owl", "amber", square(rect.center() - QPointF(side * 0.3, 0), side), mood)
    bubble = square(rect.center() + QPointF(0.45, -0.16) * side, side * 0.66)
    box(painter, bubble, side, theme.IVORY, theme.INK, side * 0.03)
    paint_icon(painter, icon, square(bubble.center(), side * 0.42), theme.INK)


class HintsScreen(Screen):
    def __init__(self, roster: Roster, seated: Collection[PlayerId] = ()) -> None:
        super().__init__()
        self._roster = roster
        people = sorted((p for p in roster.players() if not p.computer), key=lambda p: p.id not in seated)
        self.people = Portraits(
            tr("Players"),
            tr("Add a player first."),
            lambda _, player: tr("Easy mode") if player.easy else hints_names()[player.hints],
            8,
            152,
        )
        self.hints = Tiles(
            tr("Hints"),
            hints_names(),
            {
                Hints.OFF: partial(_paint_coach, Mood.CALM, "muted"),
                Hints.ON_REQUEST: partial(_paint_coach, Mood.CALM, "help"),
                Hints.WARN: partial(_paint_coach, Mood.BUST, "warning"),
                Hints.ALWAYS: partial(_paint_coach, Mood.WIN, "hint"),
            },
            {
                Hints.OFF: tr("The coach keeps quiet"),
                Hints.ON_REQUEST: tr("Press Hint, again for the odds"),
                Hints.WARN: tr("Speaks up before a mistake"),
                Hints.ALWAYS: tr("A hint for every hand"),
            },
        )
        self.strategies = Tiles(
            tr("Strategy"),
            strategy_names(),
            {
                Strategy.BASIC: paint_little_chart,
                Strategy.PLAN: paint_stacks,
                Strategy.PERFECT: fan("5H 2C KS 6D ?"),
            },
            {
                Strategy.BASIC: tr("The chart for a full shoe"),
                Strategy.PLAN: tr("Made in the lab, under Practice"),
                Strategy.PERFECT: tr("Remembers every card since the shuffle"),
            },
        )
        self.mode = Tiles(
            tr("Buttons"),
            {False: tr("Every move"), True: tr("Easy mode")},
            {False: fan("8S 8H"), True: cast("rabbit", "owl")},
            {False: tr("All that the rules allow"), True: tr("Large Hit and Stand, and a tip for each hand")},
        )
        self.slips = Tiles(
            tr("Ask before a slip"),
            {Slips.NEVER: tr("Never"), Slips.AT_A_PARTY: tr("On game night"), Slips.ALWAYS: tr("Always")},
            {
                Slips.NEVER: partial(_paint_coach, Mood.CALM, "muted"),
                Slips.AT_A_PARTY: cast("fox", "bear", "frog"),
                Slips.ALWAYS: partial(_paint_coach, Mood.BUST, "shield"),
            },
        )
        slips = group(tr("Ask before a slip, such as hitting 20"), (self.slips, 1))
        self.tabs = Tabs(
            tr("Hints"),
            {
                "hint": (tr("The coach"), column((self.hints, 1), (self.strategies, 1))),
                "shield": (tr("Easy mode and slips"), column((self.mode, 1), (slips, 1))),
            },
        )
        self.done = next_step(tr("Done"), self.go_on)
        self.lay_out(tr("Hints"), sized(self.people, height=156), (self.tabs, 1), row(STRETCH, self.done))
        self.add_to_header(self.tabs.bar)
        self.mode.chosen.connect(lambda easy: self._change(easy=easy))
        self.slips.chosen.connect(lambda slips: self._change(slips=Slips(slips)))
        self.people.selectionModel().currentChanged.connect(self._show_player)
        self.hints.chosen.connect(lambda hints: self._change(hints=Hints(hints)))
        self.strategies.chosen.connect(lambda strategy: self._change(strategy=Strategy(strategy)))
        self.people.show_players(people, 0)
        self.tabs.setEnabled(bool(people))

    def arrive(self) -> None:
        self.people.setFocus()

    def go_on(self) -> None:
        self.back()

    def _show_player(self) -> None:
        player = self.people.players[self.people.row]
        self.mode.show_value(player.easy)
        self.slips.show_value(player.slips)
        self.hints.show_value(player.hints)
        self.strategies.buttons[Strategy.PLAN].setEnabled(bool(player.plan))
        self.strategies.show_value(player.strategy)

    def _change(self, **changes: object) -> None:
        people, at = self.people.players, self.people.row
        self._roster.change(player := replace(people[at], **changes))
        self.people.show_players([*people[:at], player, *people[at + 1 :]], at)
