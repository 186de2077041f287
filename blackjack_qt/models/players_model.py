"""A list of players. One player may stand in it several times, as on several seats."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from blackjack_qt.models.table_model import ROOT, Index
from blackjack_qt.play.players import Player


class PlayersModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.players: list[Player] = []

    def set_players(self, players: Iterable[Player]) -> None:
        self.beginResetModel()
        self.players = list(players)
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.players)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.players[index.row()].name if role == Qt.ItemDataRole.DisplayRole else None
