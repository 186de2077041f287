"""What can be asked of the table. `revision` names the moment that a command answers."""

from msgspec import Struct

from blackjack_qt.table.chips import Tenths
from blackjack_qt.table.prompt import Move
from blackjack_qt.table.state import Setup


class SetTable(Struct, frozen=True):
    """Between rounds: clear the cards, and take these rules, seats and bets."""

    setup: Setup


class Deal(Struct, frozen=True):
    revision: int


class Answer(Struct, frozen=True):
    revision: int
    move: Move
    insurance: Tenths | None = None
    """With `insure`: the stake, or None for the most allowed."""


Command = SetTable | Deal | Answer
