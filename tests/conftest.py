import os

import platformdirs
import pytest

from tests.helpers import OFFSCREEN

os.environ.setdefault("QT_QPA_PLATFORM", OFFSCREEN)


@pytest.fixture(autouse=True)
def no_real_data_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "user data")
