import pytest

from screenproof.llm.endpoint import SERVICES


@pytest.fixture(autouse=True)
def own_cache_and_no_keys(tmp_path, monkeypatch):
    monkeypatch.setenv("SCREENPROOF_CACHE", str(tmp_path / "cache"))
    for service in SERVICES.values():
        for variable in service.key_variables + service.url_variables:
            monkeypatch.delenv(variable, raising=False)
