from PySide6.QtTest import QAbstractItemModelTester

from blackjack_qt.models.table_model import CARD_ROLE, ROOT, TableModel
from blackjack_qt.play.sitting import Sitting
from blackjack_qt.table.commands import SetTable
from tests.helpers import make_setup, next_command, seeded


def tree(model, parent=ROOT):
    rows = (model.index(row, 0, parent) for row in range(model.rowCount(parent)))
    return [tree(model, index) if index.data(CARD_ROLE) is None else index.data(CARD_ROLE) for index in rows]


def test_the_tree_follows_the_table_through_many_rounds(qapp):
    model, sitting = TableModel(), Sitting()
    tester = QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning)
    moved = []
    model.rowsMoved.connect(lambda *_: moved.append(True))
    command = SetTable(make_setup(seats=3, chips=1000, max_hands=4))
    for turn in range(150):
        sitting, events = sitting.after(command, seeded(turn))
        for event in events:
            model.apply(event)
        table = sitting.table
        dealer = [[card or "" for card in table.dealer]] if table.dealer else []
        assert tree(model) == [dealer, *([list(hand.cards) for hand in seat.hands] for seat in table.seats)]
        command = next_command(sitting)
    assert moved
    assert tester.model() is model
