"""The program's entry. Qt is loaded only to open the window, and argparse only if there are arguments."""

import builtins
import gc
import os
import sys
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any, NoReturn


def main(arguments: Sequence[str] | None = None) -> int:
    # The coach's matrices are small. More threads would only cost memory and take a core from the window.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    folder = deal = phones = None
    if arguments := sys.argv[1:] if arguments is None else arguments:
        from blackjack_qt.cli.arguments import carry_out

        wanted = carry_out(arguments)
        if isinstance(wanted, int):
            return wanted
        folder, deal, phones = wanted
    # What is made until the window is up lives until the end, and need not be searched for garbage.
    gc.disable()
    try:
        load_qt()
        load_msgspec()
        from blackjack_qt.app import run
    except ImportError as error:
        give_up(str(error))
    from blackjack_qt.storage.folder import user_folder

    return run(folder or user_folder(), deal, phones, give_up)


def load_qt() -> None:
    """Without PySide's import hook, which reads every later module's source to look for `__feature__`."""
    import PySide6.QtCore  # noqa: F401

    vars(builtins)["__import__"] = getattr(builtins, "__orig_import__", builtins.__import__)


def load_msgspec() -> None:
    """Without two modules that are slow to load.

    It needs `typing_extensions` only on older Pythons, and `uuid` asks `platform` only for the system's name.
    """
    stand_ins: dict[str, Any] = {
        "typing_extensions": None,
        "platform": SimpleNamespace(system=sys.platform.capitalize),
    }
    lent = stand_ins.keys() - sys.modules.keys()
    sys.modules.update({name: stand_ins[name] for name in lent})
    try:
        import msgspec  # noqa: F401
    finally:
        for name in lent:
            del sys.modules[name]


def give_up(cause: str) -> NoReturn:
    """Qt cannot start."""
    from blackjack_qt.cli.libraries import advice

    remedy = advice() if sys.platform == "linux" else ""
    print(f"blackjack-qt: the window cannot open: {remedy or cause}", file=sys.stderr, flush=True)
    os._exit(1)  # Qt would abort on return.
