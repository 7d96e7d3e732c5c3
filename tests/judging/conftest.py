import pytest


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SCREENPROOF_CACHE", str(tmp_path / "cache"))
