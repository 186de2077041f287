"""Finds the art, in a checkout or installed, and the folder for the save."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def asset(*parts: str) -> Path:
    return _ASSETS.joinpath(*parts)


def user_folder() -> Path:
    return platformdirs.user_data_path("blackjack-qt", appauthor=False)
