"""The count at a real table: shown, hidden or asked for."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from blackjack_qt.coach.advice import next_round_value
from blackjack_qt.coach.counting import System, running_count, true_count
from blackjack_qt.coach.position import for_odds
from blackjack_qt.control.background import Inquiry
from blackjack_qt.control.house import House
from blackjack_qt.play.settings import Count
from blackjack_qt.table.cards import tally_of_decks
from blackjack_qt.table.state import Phase
from blackjack_qt.ui.drawing import CENTRE
from blackjack_qt.ui.kit.boxes import STRETCH, Line, divider, heading, label, panel, row, sized
from blackjack_qt.ui.kit.choices import Segments
from blackjack_qt.ui.kit.screen import Screen
from blackjack_qt.ui.kit.sheet import Choice, Sheet
from blackjack_qt.ui.words.coach import percent
from blackjack_qt.ui.words.practice import count_text, read_count, system_names, tags_text

QUIZ_CHANCE = 0.3


class CountLine(Line):
    def __init__(self, house: House) -> None:
        super().__init__(role="gold")
        self._house, self._told = house, ""
        self._edge = Inquiry(house.background, next_round_value, self)
        self._edge.answered.connect(self.refresh)
        sized(self, 430)

    def refresh(self) -> None:
        settings, controller = self._house.settings, self._house.controller
        table, parts = controller.shown, []
        if controller.playback.busy:
            return  # A card in flight must not be counted yet.
        if table.phase is not Phase.BETTING:
            self._told = ""
        if settings.count is not Count.HIDDEN and table.rules.cut_card is None:
            parts.append(self.tr("Shuffled every round: counting gains nothing"))
        elif settings.count is Count.SHOWN:
            running = running_count(settings.system, table.shoe.unseen)
            parts.append(f"{system_names()[settings.system]} {count_text(running)}")
            if settings.system is System.HI_LO:
                true = true_count(running, sum(table.shoe.unseen))
                parts.append(self.tr("true {count}").format(count=count_text(true)))
        elif self._told:
            parts.append(self._told)
        if settings.shows_edge and table.phase is Phase.BETTING:
            value = self._edge.ask(for_odds(table.rules, table.shoe.decks), table.shoe.unseen)
            parts.append(
                self.tr("your edge {edge}").format(edge="…" if value is None else percent(value, sign=True))
            )
        self.setText("  ·  ".join(parts))

    def quiz(self, then: Callable[[], None]) -> bool:
        """Now and then, after a round. True if it asks; `then` follows the answer."""
        house, table = self._house, self._house.controller.shown
        if (
            house.settings.count is not Count.QUIZZED
            or not table.rules.cut_card
            or house.chance.random() > QUIZ_CHANCE
        ):
            return False
        field, count = QLineEdit(), running_count(house.settings.system, table.shoe.unseen)
        field.setProperty("role", "amount")
        field.setAlignment(CENTRE)

        def check() -> None:
            words = (
                self.tr("Right: the count was {count}")
                if read_count(field.text()) == count
                else self.tr("The count was {count}")
            )
            self._told = words.format(count=count_text(count))
            then()

        text = self.tr("Count the cards on the table too.")
        choices = Choice(self.tr("Check"), check, "primary"), Choice(self.tr("Skip"), then)
        Sheet(self, self.tr("What is the running count?"), text, *choices, field=field)
        return True


class CountingScreen(Screen):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        counts = {
            Count.HIDDEN: self.tr("Hide"),
            Count.SHOWN: self.tr("Show"),
            Count.QUIZZED: self.tr("Quiz me"),
        }
        self.count, self.system = (
            Segments(self.tr("The count"), counts),
            Segments(self.tr("System"), system_names()),
        )
        self.edge = Segments(self.tr("Your edge"), {False: self.tr("Hide"), True: self.tr("Show")})
        self.tags = label(role="muted", wrap=True)
        self.futile = label(
            self.tr(
                "This table shuffles after every round, so counting gains nothing here. Add a cut card "
                "under Rules."
            ),
            "alert",
            wrap=True,
        )
        self.lay_out(
            self.tr("Counting"),
            panel(
                self.futile,
                row(
                    (
                        heading(
                            self.tr("The count"), self.tr("Only cards that have been shown are counted.")
                        ),
                        1,
                    ),
                    self.count,
                ),
                divider(),
                row((heading(self.tr("System"), self.tags), 1), self.system),
                divider(),
                row(
                    (
                        heading(
                            self.tr("Your edge"), self.tr("Of the next round, exactly, with perfect play.")
                        ),
                        1,
                    ),
                    self.edge,
                ),
                gap=18,
            ),
            STRETCH,
        )
        self.futile.setHidden(house.controller.shown.rules.cut_card is not None)
        self.count.chosen.connect(lambda count: house.prefer(count=Count(count)))
        self.system.chosen.connect(lambda system: house.prefer(system=System(system)))
        self.edge.chosen.connect(lambda shown: house.prefer(shows_edge=shown))
        house.settings_changed.connect(self._refresh)

    def arrive(self) -> None:
        self._refresh()
        self.count.take_focus()

    def go_on(self) -> None:
        self.back()

    def _refresh(self) -> None:
        settings = self.house.settings
        self.count.show_value(settings.count)
        self.system.show_value(settings.system)
        self.edge.show_value(settings.shows_edge)
        start = running_count(settings.system, tally_of_decks(self.house.controller.shown.shoe.decks))
        self.tags.setText(
            f"{tags_text(settings.system)} "
            + self.tr("This shoe starts at {count}.").format(count=count_text(start))
        )
