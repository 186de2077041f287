"""`blackjack-qt export`: every finished round, in its written form."""

import errno
import os
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from blackjack_qt.lines import as_line
from blackjack_qt.play.record import written
from blackjack_qt.storage.save import FILE_NAME, Save


def export(folder: Path, out: BinaryIO) -> None:
    if not (folder / FILE_NAME).exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(folder / FILE_NAME))
    with closing(Save(folder)) as save:
        for number, events in save.history.numbered():
            out.write(as_line({"id": number} | written(events)))
