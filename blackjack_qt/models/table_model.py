"""The shown table as a tree: the dealer and the seats, their hands, and their cards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from blackjack_qt.play.players import Player
from blackjack_qt.table import events as ev
from blackjack_qt.table.cards import Card
from blackjack_qt.table.fold import fold
from blackjack_qt.table.prompt import Move
from blackjack_qt.table.state import PlayerId, Table

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
DEALER = -1
"""The dealer's seat number. A seat's row is its number plus one."""
CARD_ROLE = Qt.ItemDataRole.UserRole
"""A card's code, or an empty string while it is face down."""


@dataclass(eq=False)
class _Node:
    key: int
    parent: "_Node | None"
    children: list["_Node"] = field(default_factory=list)

    @property
    def path(self) -> tuple[int, ...]:
        return (*self.parent.path, self.parent.children.index(self)) if self.parent else ()


class TableModel(QAbstractItemModel):
    """Runs behind the saved table, one event at a time. A card keeps its `internalId` while on the table."""

    folded = Signal(object)
    players_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._keys = count(1)
        self.reset(Table(), {})

    def reset(self, table: Table, players: Mapping[PlayerId, Player]) -> None:
        self.beginResetModel()
        self.table, self.players = table, players
        self.acting = (table.prompt.seat, table.prompt.hand) if table.prompt else None
        self._root, self._nodes = _Node(0, None), dict[int, _Node]()
        dealer: list[Sequence[Card | None]] = [table.dealer] if table.dealer else []
        seats: list[list[Sequence[Card | None]]] = [
            [hand.cards for hand in seat.hands] for seat in table.seats
        ]
        for hands in (dealer, *seats):
            seat = self._grow(self._root)
            for cards in hands:
                hand = self._grow(seat)
                for _ in cards:
                    self._grow(hand)
        self.endResetModel()

    def set_players(self, players: Mapping[PlayerId, Player]) -> None:
        self.players = players
        self.players_changed.emit()

    def player_at(self, seat: int) -> Player:
        return self.players[self.table.seats[seat].player]

    def cards(self) -> Iterator[tuple[int, int, int, int]]:
        """Each card's key, seat, hand and place in the hand."""
        for seat, holder in enumerate(self._root.children, DEALER):
            for hand, held in enumerate(holder.children):
                for place, card in enumerate(held.children):
                    yield card.key, seat, hand, place

    def card(self, seat: int, hand: int, place: int) -> Card | None:
        return self.table.dealer[place] if seat == DEALER else self.table.hand(seat, hand).cards[place]

    def apply(self, event: ev.Event) -> None:
        before, rows = self.table, self._root.children
        after = fold(before, event)
        if isinstance(event, ev.Swept | ev.TableSet | ev.RoundBegun):
            self._clear(len(after.seats))
        self.table = after
        self._follow_turn(event)
        match event:
            case ev.TableSet() | ev.RoundBegun():
                while len(rows) <= len(after.seats):
                    self._insert(self._root)
                for row, seat in zip(rows[1:], after.seats, strict=True):
                    if seat.hands:
                        self._insert(row)
            case ev.CardDealt(seat, hand):
                self._insert(rows[seat + 1].children[hand])
            case ev.DealerDrew() | ev.HoleDealt():
                if not rows[0].children:
                    self._insert(rows[0])
                self._insert(rows[0].children[0])
            case ev.HoleTurned():
                hole = self._index(rows[0].children[0].children[before.dealer.index(None)])
                self.dataChanged.emit(hole, hole)
            case ev.Answered(seat, hand, Move.SPLIT):
                self._split(rows[seat + 1], hand)
        self.folded.emit(event)

    def _follow_turn(self, event: ev.Event) -> None:
        match event:
            case ev.Asked(prompt):
                self.acting = prompt.seat, prompt.hand
            case ev.CardDealt(seat, hand) if self.acting:
                self.acting = seat, hand
            case ev.Answered() | ev.HandSettled() | ev.ShoeRefilled():
                pass
            case _:
                self.acting = None

    def _grow(self, parent: _Node, row: int | None = None) -> _Node:
        node = _Node(next(self._keys), parent)
        self._nodes[node.key] = node
        parent.children.insert(len(parent.children) if row is None else row, node)
        return node

    def _insert(self, parent: _Node, row: int | None = None) -> _Node:
        row = len(parent.children) if row is None else row
        self.beginInsertRows(self._index(parent), row, row)
        node = self._grow(parent, row)
        self.endInsertRows()
        return node

    def _split(self, seat: _Node, hand: int) -> None:
        first, second = seat.children[hand], self._insert(seat, hand + 1)
        self.beginMoveRows(self._index(first), 1, 1, self._index(second), 0)
        card = first.children.pop()
        card.parent = second
        second.children.append(card)
        self.endMoveRows()

    def _clear(self, seats: int) -> None:
        for holder in self._root.children:
            self._remove(holder, 0)
        self._remove(self._root, seats + 1)
        self._nodes = {holder.key: holder for holder in self._root.children}

    def _remove(self, parent: _Node, first: int) -> None:
        if first < len(parent.children):
            self.beginRemoveRows(self._index(parent), first, len(parent.children) - 1)
            del parent.children[first:]
            self.endRemoveRows()

    def _index(self, node: _Node) -> QModelIndex:
        return self.createIndex(node.parent.children.index(node), 0, node.key) if node.parent else ROOT

    def _node(self, index: Index) -> _Node:
        return self._nodes[index.internalId()] if index.isValid() else self._root

    def index(self, row: int, column: int, parent: Index = ROOT) -> QModelIndex:
        children = self._node(parent).children
        return self._index(children[row]) if column == 0 and 0 <= row < len(children) else ROOT

    def parent(self, child: Index = ROOT) -> QModelIndex:  # type: ignore[override]
        parent = self._node(child).parent
        return self._index(parent) if parent else ROOT

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self._node(parent).children)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        match self._node(index).path:
            case (row, hand, place) if role == CARD_ROLE:
                return self.card(row - 1, hand, place) or ""
        return None
