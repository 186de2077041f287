"""The connection that every part of the save shares."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar
from weakref import WeakSet

import msgspec

from blackjack_qt.play.watch import Stopped, Watch, unwatched

T = TypeVar("T")


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Database(sqlite3.Connection):
    def __init__(self, address: str) -> None:
        """An empty address makes a file that has no name, so not even a kill leaves it behind."""
        super().__init__(address, uri=True, isolation_level=None)
        self._cursors = WeakSet[sqlite3.Cursor]()

    def execute(self, query: str, values: Any = (), /) -> sqlite3.Cursor:
        self._cursors.add(cursor := super().execute(query, values))
        return cursor

    def close(self) -> None:
        """A half-read cursor, which a traceback keeps alive, would keep the file locked on Windows."""
        while self._cursors:
            self._cursors.pop().close()
        super().close()

    @contextmanager
    def watched(self, tick: Callable[[], object]) -> Iterator[None]:
        """Calls `tick` now and then during a long statement, and lets it raise `Stopped`."""
        stops: list[Stopped] = []

        def is_stopped() -> bool:
            try:
                tick()
            except Stopped as stop:
                stops.append(stop)
            return bool(stops)

        self.set_progress_handler(is_stopped, 20_000)
        try:
            yield
        except sqlite3.OperationalError:
            if not stops:
                raise
        finally:
            self.set_progress_handler(None, 0)
        if stops:
            raise stops[0]

    def copy_to(self, other: sqlite3.Connection, watch: Watch = unwatched) -> None:
        """Page by page, which works on a damaged save too. The other gets all of it or none."""
        with self:
            # Without one view of the file, each move that is saved meanwhile would start the copy over.
            self.execute("BEGIN")
            self.value("PRAGMA user_version")
            self.backup(other, pages=256, progress=lambda _, left, pages: left and watch(1 - left / pages))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is saved or none of it. An inner transaction is part of the outer one."""
        if self.in_transaction:
            yield
            return
        with self:
            self.execute("BEGIN IMMEDIATE")
            yield

    def rows(self, query: str, *values: object) -> Iterator[dict[str, Any]]:
        """By name, so that a new column moves no other."""
        cursor = self.execute(query, values)
        names = [name for name, *_ in cursor.description]
        return (dict(zip(names, row, strict=True)) for row in cursor)

    def value(self, query: str, *values: object) -> Any:
        """Of a query for one column of at most one row."""
        return next((value for (value,) in self.execute(query, values).fetchall()), None)

    def insert(self, table: str, verb: str = "INSERT", /, **columns: object) -> int:
        query = f"{verb} INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
        return self.execute(query, columns).lastrowid or 0

    def holds(self, key: str) -> bool:
        return bool(self.value("SELECT 1 FROM state WHERE key = ?", key))

    def read(self, key: str, kind: type[T]) -> T | None:
        text = self.value("SELECT value FROM state WHERE key = ?", key)
        return None if text is None else msgspec.json.decode(text, type=kind)

    def write(self, key: str, value: object) -> None:
        # Not REPLACE, which would also rewrite the key's index in every commit.
        query = "INSERT INTO state VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value"
        self.execute(query, (key, as_json(value)))
