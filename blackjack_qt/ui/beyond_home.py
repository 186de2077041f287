"""What the home screen leads to. It is imported by the first choice there, to keep the launch short."""

from blackjack_qt.ui.history.browser import HistoryScreen
from blackjack_qt.ui.history.progress import ProgressScreen
from blackjack_qt.ui.kit.sheet import Choice, Sheet
from blackjack_qt.ui.lesson import open_lesson
from blackjack_qt.ui.night.hall import HallOfFame
from blackjack_qt.ui.night.setup import NightSetup
from blackjack_qt.ui.night.table import NightScreen
from blackjack_qt.ui.players import PlayersScreen
from blackjack_qt.ui.practice.menu import PracticeScreen
from blackjack_qt.ui.seating import SeatingScreen
from blackjack_qt.ui.settings import SettingsScreen
from blackjack_qt.ui.table.bankroll import BankrollScreen
from blackjack_qt.ui.words.progress import luck_and_skill

__all__ = [
    "BankrollScreen",
    "Choice",
    "HallOfFame",
    "HistoryScreen",
    "NightScreen",
    "NightSetup",
    "PlayersScreen",
    "PracticeScreen",
    "ProgressScreen",
    "SeatingScreen",
    "SettingsScreen",
    "Sheet",
    "luck_and_skill",
    "open_lesson",
]
