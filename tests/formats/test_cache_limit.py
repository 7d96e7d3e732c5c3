"""The cache's size cap."""

import os
import time

import pytest

from screenproof import cache_limit

DAY = 86400


@pytest.fixture
def put(tmp_path, monkeypatch):
    monkeypatch.setenv("SCREENPROOF_CACHE", str(tmp_path / "cache"))

    def write(name, days_old):
        file = tmp_path / "cache" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(bytes(1000))
        for path in (file, file.parent):
            os.utime(path, (time.time() - days_old * DAY,) * 2)
        return file

    return write


def test_the_entries_used_longest_ago_go_first_and_whole(put):
    old = [put("packages/a/node_modules", 9), put("packages/a.seal.json", 9)]
    # The seal is read, and so touched, whenever its folder is used.
    used_lately = [put("packages/b/node_modules", 30), put("packages/b.seal.json", 2)]
    middling = put("text/c.json", 5)
    cache_limit.prune(3000)
    assert [file.exists() for file in (*old, *used_lately, middling)] == [False, False, True, True, True]


def test_what_cost_money_is_in_use_or_is_not_ours_stays(put):
    kept = [put("model-replies/a.json", 90), put("holiday/a.jpg", 90), put("text/a.json", 0), put("builds/a.lock", 90)]
    assert cache_limit.prune(0) == []
    assert all(file.exists() for file in kept)


def test_commands_prune_at_most_once_an_hour(put, monkeypatch):
    monkeypatch.setenv("SCREENPROOF_CACHE_GB", "0")
    first, _ = put("text/a.json", 5), put(".pruned", 1)
    cache_limit.prune_now_and_then()
    second = put("text/b.json", 5)
    cache_limit.prune_now_and_then()
    assert (first.exists(), second.exists()) == (False, True)


def test_the_command_shows_prunes_and_clears(put, command):
    old, new, paid = put("text/a.json", 5), put("text/b.json", 0), put("model-replies/a.json", 5)
    assert "3.0 kB of at most 10.0 GB" in command("evaluator", "cache").stdout
    command("evaluator", "cache", "--prune", env={"SCREENPROOF_CACHE_GB": "0.000002"})
    assert (old.exists(), new.exists()) == (False, True)
    command("evaluator", "cache", "--clear")
    assert (new.exists(), paid.exists()) == (False, True)
    assert (
        "SCREENPROOF_CACHE_GB=lots"
        in command("evaluator", "cache", env={"SCREENPROOF_CACHE_GB": "lots"}, status=1).stderr
    )
