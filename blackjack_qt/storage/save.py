"""One SQLite file with everything that is kept."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from blackjack_qt.play.players import STARTING_BANKROLL, Player
from blackjack_qt.play.settings import Settings
from blackjack_qt.play.sitting import BankrollTable
from blackjack_qt.storage.schema import FORMAT, SCHEMA
from blackjack_qt.table.chips import Tenths
from blackjack_qt.table.events import Event
from blackjack_qt.table.rules import Rules
from blackjack_qt.table.state import PlayerId

FILE_NAME = "blackjack.sqlite3"

T = TypeVar("T")


class NewerSave(Exception):
    """The file was written by a later version, and is left untouched."""


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Save:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._db = sqlite3.connect(self.path, isolation_level=None)
        try:
            self._prepare()
        except Exception:
            self._db.close()
            raise

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise NewerSave
        # FULL syncs each commit, so a power cut loses no action either.
        self._db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
        if version == 0:
            self._db.executescript(SCHEMA)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is saved or none of it. An inner transaction is part of the outer one."""
        if self._db.in_transaction:
            yield
            return
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def players(self, *, removed_too: bool = False) -> list[Player]:
        query = "SELECT id, name, colour, bankroll, photo FROM players WHERE ? OR NOT removed ORDER BY id"
        return [Player(*row) for row in self._db.execute(query, (removed_too,))]

    def add_player(self, name: str, colour: str) -> Player:
        with self.transaction():
            query = "INSERT INTO players (name, colour) VALUES (?, ?) RETURNING id"
            [(player,)] = self._db.execute(query, (name, colour)).fetchall()
            self._post(player, "start", STARTING_BANKROLL)
        return Player(player, name, colour, STARTING_BANKROLL)

    def change_player(self, player: PlayerId, name: str, colour: str) -> None:
        self._db.execute("UPDATE players SET name = ?, colour = ? WHERE id = ?", (name, colour, player))

    def keep_photo(self, player: PlayerId, photo: bytes | None) -> None:
        self._db.execute("UPDATE players SET photo = ? WHERE id = ?", (photo, player))

    def remove_player(self, player: PlayerId) -> None:
        """The row stays, because finished rounds refer to it."""
        self._db.execute("UPDATE players SET removed = 1, photo = NULL WHERE id = ?", (player,))

    def top_up(self, player: PlayerId, amount: Tenths) -> None:
        self._post(player, "top_up", amount)

    def topped_up(self, player: PlayerId) -> Tenths:
        query = "SELECT coalesce(sum(amount), 0) FROM ledger WHERE player = ? AND kind = 'top_up'"
        return int(self._db.execute(query, (player,)).fetchone()[0])

    def house_rules(self) -> dict[str, Rules]:
        rows = self._db.execute("SELECT name, rules FROM house_rules ORDER BY name")
        return {name: msgspec.json.decode(rules, type=Rules) for name, rules in rows}

    def keep_house_rules(self, name: str, rules: Rules) -> None:
        self._db.execute("REPLACE INTO house_rules VALUES (?, ?)", (name, _json(rules)))

    def remove_house_rules(self, name: str) -> None:
        self._db.execute("DELETE FROM house_rules WHERE name = ?", (name,))

    def settings(self) -> Settings:
        return self._read("settings", Settings) or Settings()

    def keep_settings(self, settings: Settings) -> None:
        self._write("settings", settings)

    def table(self) -> BankrollTable | None:
        return self._read("table", BankrollTable)

    def keep_table(self, sitting: BankrollTable, *, round_ended: bool = False) -> None:
        with self.transaction():
            self._write("table", sitting)
            if round_ended:
                query = "INSERT INTO rounds (events) VALUES (?)"
                round_id = self._db.execute(query, (_json(sitting.round),)).lastrowid
                table = sitting.table
                for player in {seat.player for seat in table.seats if seat.hands}:
                    self._post(player, "round", table.piles[player] - table.setup.piles[player], round_id)

    def rounds(self) -> Iterator[tuple[Event, ...]]:
        """Every finished round, oldest first."""
        for (events,) in self._db.execute("SELECT events FROM rounds ORDER BY id"):
            yield msgspec.json.decode(events, type=tuple[Event, ...])

    def _post(
        self,
        player: PlayerId,
        kind: Literal["start", "top_up", "round"],
        amount: Tenths,
        round: int | None = None,
    ) -> None:
        query = "INSERT INTO ledger (player, kind, amount, round) VALUES (?, ?, ?, ?)"
        self._db.execute(query, (player, kind, amount, round))

    def _read(self, key: str, kind: type[T]) -> T | None:
        row = self._db.execute("SELECT value FROM state WHERE key = ?", (key,)).fetchone()
        return msgspec.json.decode(row[0], type=kind) if row else None

    def _write(self, key: str, value: object) -> None:
        self._db.execute("REPLACE INTO state VALUES (?, ?)", (key, _json(value)))
