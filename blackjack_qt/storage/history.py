"""Finished rounds, and the coach's grades for them."""

from collections.abc import Iterator

import msgspec

from blackjack_qt.coach.grading import Grade, Report
from blackjack_qt.play.sitting import Sitting
from blackjack_qt.storage.database import Database, as_json
from blackjack_qt.storage.opening import DamagedSave, noticing_damage
from blackjack_qt.storage.training import Training
from blackjack_qt.table.events import Answered, Event

Events = tuple[Event, ...]
_DECODER = msgspec.json.Decoder(Events)


def _decode(events: str) -> Events:
    with noticing_damage():
        return _DECODER.decode(events)


class History:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, sitting: Sitting, night: int | None) -> int:
        query = "INSERT INTO rounds (night, dealer, events) VALUES (?, ?, ?) RETURNING id"
        table = sitting.table
        dealer = " ".join(sorted(table.dealer_hand.cards, key=lambda card: card != table.upcard))
        [(number,)] = self._db.execute(query, (night, dealer, as_json(sitting.round))).fetchall()
        for player in {seat.player for seat in table.seats if seat.hands}:
            seats = {at: seat for at, seat in enumerate(table.seats) if seat.player == player and seat.hands}
            hands = " / ".join(" ".join(hand.cards) for seat in seats.values() for hand in seat.hands)
            moves = " ".join(e.move for e in sitting.round if isinstance(e, Answered) and e.seat in seats)
            bet, net = (
                sum(table.setup.places[at].bet for at in seats),
                sum(seat.net for seat in seats.values()),
            )
            query = "INSERT INTO results (player, round, bet, net, hands, moves) VALUES (?, ?, ?, ?, ?, ?)"
            self._db.execute(query, (player, number, bet, net, hands, moves))
        return int(number)

    def rounds(self, night: int | None = None) -> Iterator[Events]:
        """Every finished round, or one night's, oldest first."""
        where, values = ("", ()) if night is None else ("WHERE night = ?", (night,))
        for (events,) in self._db.execute(f"SELECT events FROM rounds {where} ORDER BY id", values):
            yield _decode(events)

    def numbered(self) -> Iterator[tuple[int, Events]]:
        for number, events in self._db.execute("SELECT id, events FROM rounds ORDER BY id"):
            yield number, _decode(events)

    def round(self, number: int) -> Events:
        return _decode(self._db.execute("SELECT events FROM rounds WHERE id = ?", (number,)).fetchone()[0])

    def latest(self) -> int:
        return int(self._db.execute("SELECT coalesce(max(id), 0) FROM rounds").fetchone()[0])

    def ungraded(self) -> tuple[int, Events] | None:
        row = self._db.execute(
            "SELECT id, events FROM rounds WHERE NOT graded ORDER BY id LIMIT 1"
        ).fetchone()
        try:
            return (row[0], _decode(row[1])) if row else None
        except DamagedSave:
            return row[0], ()  # Passed over, so that the game can go on. The next backup reports it.

    def keep_report(self, number: int, report: Report) -> None:
        with self._db.transaction():
            self._db.executemany(
                "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    (
                        number,
                        g.event,
                        g.player,
                        g.question,
                        *g.cell,
                        g.strategy,
                        g.move,
                        g.best,
                        g.bet,
                        g.cost,
                    )
                    for g in report.grades
                ],
            )
            self._db.execute(
                "UPDATE results SET edge_cost = -bet * ?, (mistake_cost, decisions, mistakes) = ("
                " SELECT total(cost), count(*), total(cost > 0) FROM decisions"
                " WHERE round = results.round AND player = results.player"
                ") WHERE round = ?",
                (report.player_ev, number),
            )
            for attempt in report.attempts:
                Training(self._db).keep_attempt(attempt)
            self._db.execute("UPDATE rounds SET graded = 1 WHERE id = ?", (number,))

    def grades(self, number: int) -> list[Grade]:
        rows = self._db.execute("SELECT * FROM decisions WHERE round = ? ORDER BY event", (number,))
        fields = ((*row[1:4], row[4:7], *row[7:]) for row in rows)
        return [
            msgspec.convert(dict(zip(Grade.__struct_fields__, row, strict=True)), Grade) for row in fields
        ]
