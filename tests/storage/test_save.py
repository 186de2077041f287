import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from blackjack_qt.play.players import STARTING_BANKROLL
from blackjack_qt.play.settings import Settings, Speed
from blackjack_qt.storage.save import FILE_NAME, NewerSave, Save
from blackjack_qt.storage.schema import FORMAT
from blackjack_qt.table.fold import replay
from blackjack_qt.table.rules import PRESETS
from blackjack_qt.table.state import Phase
from tests.helpers import ROOT, act, next_command, open_table, seeded

PLAYS_UNTIL_KILLED = """
import pathlib, sys
from blackjack_qt.storage.save import Save
from tests.helpers import act, open_table

save = Save(pathlib.Path(sys.argv[1]))
sitting = open_table(save)
for _ in range(2000):
    sitting = act(save, sitting)
    print(sitting.table.revision, flush=True)
"""


@pytest.fixture
def save(tmp_path):
    with closing(Save(tmp_path)) as save:
        yield save


def query(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


def assert_books_balance(save):
    bankrolls = {player.id: player.bankroll for player in save.players()}
    assert dict(query(save.path, "SELECT player, sum(amount) FROM ledger GROUP BY player")) == bankrolls
    table = save.table().table
    assert bankrolls == (table.piles if table.phase is Phase.OVER else table.setup.piles)
    owed = [
        (number, seat.player, seat.net)
        for number, events in enumerate(save.history.rounds(), 1)
        for seat in replay(events).seats
    ]
    assert query(save.path, "SELECT round, player, amount FROM ledger WHERE round ORDER BY 1, 2") == owed


def test_the_ledger_gets_one_posting_per_player_and_round(save):
    sitting, ended = open_table(save, seats=3), 0
    for _ in range(40):
        sitting = act(save, sitting)
        ended += sitting.table.phase is Phase.OVER
        assert_books_balance(save)
    assert len(list(save.history.rounds())) == ended > 3


def test_reopening_resumes_the_same_round_and_shoe(save, tmp_path):
    sitting = open_table(save)
    for _ in range(25):
        sitting = act(save, sitting)
        with closing(Save(tmp_path)) as reopened:
            assert reopened.table() == sitting


def test_a_killed_game_resumes_as_if_nothing_had_happened(tmp_path):
    unbroken = None
    for attempt in range(6):
        command = [sys.executable, "-c", PLAYS_UNTIL_KILLED, tmp_path]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as child:
            committed = [child.stdout.readline() for _ in range(10)]
            time.sleep(attempt * 0.0013)  # So that the kill lands at different points of a commit.
            child.kill()
            committed += child.stdout.readlines()
        with closing(Save(tmp_path)) as save:
            assert query(save.path, "PRAGMA integrity_check") == [("ok",)]
            assert_books_balance(save)
            resumed = save.table()
        assert resumed.table.revision >= int(committed[-1])
        unbroken = unbroken or resumed
        while (revision := unbroken.table.revision) < resumed.table.revision:
            unbroken, _ = unbroken.after(next_command(unbroken), seeded(revision))
        assert resumed == unbroken


def test_a_failed_transaction_saves_nothing(save):
    player = save.add_player("Bo", "sky")
    with pytest.raises(sqlite3.IntegrityError), save.transaction():
        save.add_player("Åsa", "mint")
        save.top_up(player.id, -STARTING_BANKROLL - 1)
    assert save.players() == [player]


def test_players_settings_and_house_rules_are_kept(save, tmp_path):
    stays, goes = save.add_player("Bo", "sky"), save.add_player("Al", "mint")
    save.change_player(stays.id, "Åsa '🃏'", "rose")
    save.top_up(stays.id, 55)
    save.remove_player(goes.id)
    save.keep_settings(Settings(Speed.FAST, geometry=b"\x00\xff"))
    save.keep_house_rules("Cabin", PRESETS["nordic"])
    save.keep_house_rules("Old", PRESETS["vegas"])
    save.remove_house_rules("Old")
    with closing(Save(tmp_path)) as reopened:
        (player,) = reopened.players()
        assert (player.name, player.colour, player.bankroll) == ("Åsa '🃏'", "rose", STARTING_BANKROLL + 55)
        assert reopened.topped_up(player.id) == 55
        assert reopened.players(removed_too=True) == [player, goes]
        assert reopened.settings() == Settings(Speed.FAST, geometry=b"\x00\xff")
        assert reopened.house_rules() == {"Cabin": PRESETS["nordic"]}


def test_a_newer_save_is_left_untouched(tmp_path):
    path = tmp_path / FILE_NAME
    query(path, f"PRAGMA user_version = {FORMAT + 1}")
    before = path.read_bytes()
    with pytest.raises(NewerSave):
        Save(tmp_path)
    assert path.read_bytes() == before
