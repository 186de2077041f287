"""The save's tables. `PRAGMA user_version` is the format version: see docs/saves.md."""

FORMAT = 1

SCHEMA = f"""
BEGIN;
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    colour TEXT NOT NULL,
    bankroll INTEGER NOT NULL DEFAULT 0 CHECK (bankroll >= 0),
    photo BLOB,
    removed INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE nights (
    id INTEGER PRIMARY KEY,
    ended TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    evening TEXT NOT NULL
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    ended TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    night INTEGER,
    events TEXT NOT NULL
);
CREATE INDEX rounds_by_night ON rounds (night) WHERE night IS NOT NULL;
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    posted TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    kind TEXT NOT NULL,
    amount INTEGER NOT NULL,
    round INTEGER REFERENCES rounds,
    UNIQUE (player, round)
);
CREATE INDEX ledger_by_kind ON ledger (player, kind, amount);
CREATE TRIGGER bankroll_follows_ledger AFTER INSERT ON ledger BEGIN
    UPDATE players SET bankroll = bankroll + NEW.amount WHERE id = NEW.player;
END;
CREATE TABLE house_rules (name TEXT PRIMARY KEY, rules TEXT NOT NULL);
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
