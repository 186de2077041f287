"""What each player has shown that they know."""

import time
from typing import NamedTuple

from msgspec.structs import astuple

from blackjack_qt.coach.grading import Attempt
from blackjack_qt.coach.position import Cell, Kind
from blackjack_qt.play.counting_drills import Exercise
from blackjack_qt.play.drill import Mastery, Record
from blackjack_qt.storage.database import Database
from blackjack_qt.table.state import PlayerId

RECENT = 50


class Form(NamedTuple):
    """Over a player's recent answers in one exercise."""

    answers: int
    correct: int
    best_time: float | None
    """Of all their right answers."""


class Training:
    def __init__(self, db: Database) -> None:
        self._db = db

    def record(self, player: PlayerId) -> Record:
        rows = self._db.execute("SELECT * FROM mastery WHERE player = ?", (player,))
        return {Cell(Kind(kind), total, upcard): Mastery(*rest) for _, kind, total, upcard, *rest in rows}

    def keep_attempt(self, attempt: Attempt) -> None:
        key = attempt.player, *attempt.cell
        query = "SELECT * FROM mastery WHERE (player, kind, total, upcard) = (?, ?, ?, ?)"
        before = Mastery(*(self._db.execute(query, key).fetchone() or ())[len(key) :])
        query = "SELECT total(tries) FROM mastery WHERE player = ?"
        (tries,) = self._db.execute(query, (attempt.player,)).fetchone()
        after = before.after(attempt.cost, int(tries) + 1, time.time())
        self._db.execute(
            "REPLACE INTO mastery VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*key, *astuple(after))
        )

    def keep_answer(
        self, player: PlayerId, exercise: Exercise, correct: bool, seconds: float | None = None
    ) -> None:
        query = "INSERT INTO answers (player, exercise, correct, seconds) VALUES (?, ?, ?, ?)"
        self._db.execute(query, (player, exercise, correct, seconds))

    def form(self, player: PlayerId, exercise: Exercise) -> Form:
        answers = "FROM answers WHERE player = :player AND exercise = :exercise"
        query = (
            f"SELECT count(*), coalesce(sum(correct), 0), (SELECT min(seconds) {answers} AND correct)"
            f" FROM (SELECT correct {answers} ORDER BY id DESC LIMIT {RECENT})"
        )
        return Form(*self._db.execute(query, {"player": player, "exercise": exercise}).fetchone())
