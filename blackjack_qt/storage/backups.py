"""Copies of the save: automatic ones that rotate, and the user's own."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from blackjack_qt.storage.opening import (
    DamagedSave,
    NewerSave,
    as_uri,
    format_of,
    noticing_damage,
    whole_file,
)
from blackjack_qt.storage.save import FILE_NAME, Save

NEWEST, DAYS = 2, 5
"""Kept: so many of the newest, and the last of each of so many days with play."""
_STAMP = "%Y%m%d-%H%M%S-%f"


def _stamped(folder: Path, kind: str) -> Path:
    return folder / f"{kind}-{datetime.now(UTC):{_STAMP}}.sqlite3"


def made_at(backup: Path) -> datetime:
    return datetime.strptime(backup.stem.removeprefix("auto-"), _STAMP).replace(tzinfo=UTC)


def automatic(folder: Path) -> list[Path]:
    """Newest first."""
    pattern = "auto-" + "-".join("[0-9]" * digits for digits in (8, 6, 6)) + ".sqlite3"
    return sorted((folder / "backups").glob(pattern), reverse=True)


def copy(source: Path, target: Path) -> None:
    """With a connection of its own, so any thread may call it while the game goes on."""
    with (
        whole_file(target) as draft,
        closing(sqlite3.connect(f"{as_uri(source)}?mode=ro", uri=True)) as db,
        noticing_damage(),
    ):
        format_of(db)
        db.execute("VACUUM INTO ?", (as_uri(draft),))


def back_up(folder: Path) -> Path:
    (folder / "backups").mkdir(exist_ok=True)
    for interrupted in (folder / "backups").glob("auto-*.part*"):
        interrupted.unlink()
    copy(folder / FILE_NAME, made := _stamped(folder / "backups", "auto"))
    return made


def rotate(folder: Path) -> None:
    """Makes a backup, and drops old ones only once it has proved good. Raises `DamagedSave`."""
    made = back_up(folder)
    try:
        with checked(made):
            pass
    except DamagedSave:
        made.unlink()
        raise
    backups = automatic(folder)
    by_day = {made_at(backup).date(): backup for backup in reversed(backups)}
    for old in {*backups} - {*backups[:NEWEST], *list(by_day.values())[-DAYS:]}:
        old.unlink()


@contextmanager
def private_copy(file: Path) -> Iterator[Save]:
    """Brought up to date, with the file itself left as it is. Raises `DamagedSave` or `NewerSave`."""
    if not file.is_file():
        raise DamagedSave("it is no file")
    with tempfile.TemporaryDirectory() as folder:
        copy(file, Path(folder, FILE_NAME))
        with closing(Save(Path(folder))) as save:
            yield save


@contextmanager
def checked(file: Path) -> Iterator[Save]:
    with private_copy(file) as save:
        save.check()
        yield save


def newest_good(folder: Path) -> Path | None:
    for backup in automatic(folder):
        with suppress(DamagedSave, NewerSave), checked(backup):
            return backup
    return None


def restore(save: Save, file: Path) -> None:
    """What it replaces is kept among the backups, and never rotated away."""
    with checked(file) as wanted:
        (kept := save.path.parent / "backups").mkdir(exist_ok=True)
        save.copy_as_it_is(_stamped(kept, "before-restore"))
        save.become(wanted)


def set_aside(folder: Path) -> None:
    aside = _stamped(folder, "damaged")
    # The file itself goes last: a journal left without it could be replayed into a new save.
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            (folder / f"{FILE_NAME}{suffix}").rename(f"{aside}{suffix}")


def replace_save(folder: Path, backup: Path | None, *, use_it: bool) -> None:
    """An unused backup leaves the rotation, where copies of a fresh save would push it out."""
    set_aside(folder)
    if backup:
        if use_it:
            copy(backup, folder / FILE_NAME)
        else:
            backup.rename(backup.with_stem(backup.stem.replace("auto", "last-good", 1)))
