import os

import pytest

from tests.headless import RUNNING


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own saves, settings and working folder."""
    monkeypatch.setenv("FRACAS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)
    with RUNNING:
        yield tmp_path / "home"


@pytest.fixture
def scale():
    """Picks the quick or the full size of a random test. FRACAS_SOAK=1 asks for the full one."""
    return lambda quick, full: full if os.environ.get("FRACAS_SOAK") else quick
