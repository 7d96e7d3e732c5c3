"""The cache only saves time: cold, shared or damaged, it changes no score."""

import re
import shutil
import subprocess
import sys

import pytest

from screenproof.cache import cache_root
from tests.support.projects import tiny_project
from tests.support.tiny_app import MISWIRED

# Fetching these takes the registry and most of a minute.
FETCHED = {"assets", "packages", "resolutions"}
MADE = {"audit-scripts", "builds", "bundles", "elements", "font-index", "likeness", "text"}


def cut_off(content):
    return content[: len(content) // 2]


def zeroed(content):
    """As after a power cut: the size is right, and a block is missing."""
    third = len(content) // 3
    return content[:third] + bytes(third) + content[2 * third :]


def changed_digits(content):
    """JSON stays valid."""
    return re.sub(rb"(?<=[0-9]\.)[0-8]", b"9", content)


def emptied(_):
    return b""


def damage(cache, kinds, harm):
    for kind in kinds:
        files = [file for file in (cache / kind).rglob("*") if file.is_file() and file.suffix != ".lock"]
        assert files, kind
        # A store of packages has thousands of files, of which a build reads few.
        for file in files if kind != "packages" else [file for file in files if "vite/dist" in str(file)]:
            file.write_bytes(harm(file.read_bytes()))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A new cache, which has only the fonts and axe-core."""
    shutil.copytree(cache_root() / "assets", tmp_path / "cache" / "assets")
    monkeypatch.setenv("SCREENPROOF_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_damaged_readings_are_made_again(space, cache):
    space.keep_only("miswired")
    space.forget_results()
    space.measured()
    clean = space.scores()
    damage(cache, ["text", "elements", "likeness"], changed_digits)
    space.forget_results()
    space.measured()
    assert space.scores() == clean


@pytest.mark.slow
def test_damage_to_every_kind_of_entry(space, cache, command):
    space.keep_only()
    tiny_project(space.run("bundled"), {"index.html": MISWIRED})
    command(*space.arguments())
    clean = space.scores()
    assert {folder.name for folder in cache.iterdir() if folder.is_dir()} - {"locks"} == FETCHED | MADE
    for harm, kinds in ((zeroed, FETCHED | MADE), (cut_off, MADE), (emptied, MADE)):
        damage(cache, kinds, harm)
        space.forget_results()
        command(*space.arguments())
        assert space.scores() == clean, harm.__name__


@pytest.mark.slow
def test_two_evaluations_fill_one_cold_cache(space, tmp_path, monkeypatch):
    space.keep_only()
    tiny_project(space.run("bundled"), {"index.html": MISWIRED})
    twin = type(space)(shutil.copytree(space.root, tmp_path / "twin"))
    with monkeypatch.context() as patch:
        patch.setenv("SCREENPROOF_CACHE", str(tmp_path / "cold"))
        lines = [[sys.executable, "-m", *each.arguments()] for each in (space, twin)]
        both = [subprocess.Popen(line, cwd=tmp_path, stderr=subprocess.PIPE, text=True) for line in lines]
        logs = [evaluation.communicate()[1] for evaluation in both]
    assert [evaluation.returncode for evaluation in both] == [0, 0], logs
    assert len([path for path in (tmp_path / "cold" / "packages").iterdir() if path.is_dir()]) == 1
    shared = space.scores()
    assert twin.scores() == shared
    assert space.read("bundled", "test_report.json")["pass_rate"] > 0
    # The same packages are recorded in eval/, so the usual cache must come to the same.
    space.measured(force=True)
    assert space.scores() == shared
