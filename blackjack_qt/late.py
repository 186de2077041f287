"""A module that is imported when it is first used, to keep the launch short."""

from importlib import import_module


class _Late:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self._module), name)


def late(module: str) -> object:
    """Import it under `TYPE_CHECKING` too, where mypy and PyInstaller see it."""
    return _Late(module)
