"""One SQLite file with everything that is kept."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from blackjack_qt.play.evening import Evening, evening
from blackjack_qt.play.night import Night, Plan
from blackjack_qt.play.players import STARTING_BANKROLL, Player
from blackjack_qt.play.settings import Settings
from blackjack_qt.play.sitting import BankrollTable, Sitting
from blackjack_qt.storage.schema import FORMAT, SCHEMA
from blackjack_qt.table.chips import Tenths
from blackjack_qt.table.events import Event
from blackjack_qt.table.fold import replay
from blackjack_qt.table.rules import Rules
from blackjack_qt.table.state import PlayerId

FILE_NAME = "blackjack.sqlite3"

T = TypeVar("T")


class NewerSave(Exception):
    """The file was written by a later version, and is left untouched."""


_decode_round = msgspec.json.Decoder(tuple[Event, ...]).decode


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
            self._write("latest", "table")
            if round_ended:
                table, round_id = sitting.table, self._add_round(sitting, None)
                for player in {seat.player for seat in table.seats if seat.hands}:
                    self._post(player, "round", table.piles[player] - table.setup.piles[player], round_id)

    def night(self) -> Night | None:
        """The night that is not finished."""
        return self._read("night", Night)

    def night_is_latest(self) -> bool:
        return self._read("latest", str) == "night"

    def last_plan(self) -> Plan:
        return self._read("plan", Plan) or Plan()

    def keep_night(self, night: Night, *, round_ended: bool = False) -> None:
        with self.transaction():
            self._write("night", night)
            self._write("plan", night.plan)
            self._write("latest", "night")
            if round_ended:
                self._add_round(night, self._open_night_id())

    def finish_night(self, night: Night) -> Evening | None:
        """A night without a round leaves no trace."""
        with self.transaction():
            self._db.execute("DELETE FROM state WHERE key IN ('night', 'latest')")
            if not night.played:
                return None
            number = self._open_night_id()
            rows = self._db.execute("SELECT events FROM rounds WHERE night = ? ORDER BY id", (number,))
            result = evening(night, (replay(_decode_round(events)) for (events,) in rows))
            self._db.execute("INSERT INTO nights (id, evening) VALUES (?, ?)", (number, _json(result)))
            return result

    def evenings(self) -> list[tuple[datetime, Evening]]:
        """Every finished night, newest first."""
        rows = self._db.execute("SELECT ended || 'Z', evening FROM nights ORDER BY id DESC")
        return [
            (datetime.fromisoformat(ended), msgspec.json.decode(text, type=Evening)) for ended, text in rows
        ]

    def rounds(self) -> Iterator[tuple[Event, ...]]:
        """Every finished round, oldest first."""
        for (events,) in self._db.execute("SELECT events FROM rounds ORDER BY id"):
            yield _decode_round(events)

    def _open_night_id(self) -> int:
        """The row that the unfinished night will get."""
        return int(self._db.execute("SELECT coalesce(max(id), 0) + 1 FROM nights").fetchone()[0])

    def _add_round(self, sitting: Sitting, night: int | None) -> int | None:
        query = "INSERT INTO rounds (night, events) VALUES (?, ?)"
        return self._db.execute(query, (night, _json(sitting.round))).lastrowid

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
