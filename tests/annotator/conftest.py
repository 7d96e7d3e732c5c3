import shutil

import pytest


@pytest.fixture
def screenshots(repository, tmp_path):
    """A sample app's screenshots, with no ground truth."""
    folder = tmp_path / "apps" / "trailhead"
    shutil.copytree(repository / "input/mobileforge/trailhead", folder, ignore=shutil.ignore_patterns("*.json"))
    return folder


@pytest.fixture
def drafted(repository, screenshots):
    """The same app, with its ground truth as a draft."""
    for name in ("metadata", "test_cases"):
        shutil.copy(repository / f"input/mobileforge/trailhead/{name}.reviewed.json", screenshots / f"{name}.json")
    return screenshots
