"""The connection that every part of the save shares."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import msgspec

T = TypeVar("T")


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Database(sqlite3.Connection):
    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is saved or none of it. An inner transaction is part of the outer one."""
        if self.in_transaction:
            yield
            return
        with self:
            self.execute("BEGIN IMMEDIATE")
            yield

    def read(self, key: str, kind: type[T]) -> T | None:
        row = self.execute("SELECT value FROM state WHERE key = ?", (key,)).fetchone()
        return msgspec.json.decode(row[0], type=kind) if row else None

    def write(self, key: str, value: object) -> None:
        self.execute("REPLACE INTO state VALUES (?, ?)", (key, as_json(value)))
