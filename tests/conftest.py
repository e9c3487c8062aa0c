import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the real user's folders."""
    monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
