"""Fixtures for every test."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parent.parent
_PROVIDERS = ("OPENAI_", "ANTHROPIC_", "GEMINI_", "GOOGLE_API_", "GOOGLE_GEMINI_")


@pytest.fixture(scope="session", autouse=True)
def no_provider_settings():
    """No test can reach a paid service with the keys of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(_PROVIDERS)]:
            patch.delenv(name)
        patch.setenv("PYTHONPATH", str(REPOSITORY), prepend=os.pathsep)
        yield


@pytest.fixture(scope="session")
def repository():
    return REPOSITORY


@pytest.fixture
def command(tmp_path):
    """Run `python -m ...` in the test's folder, as a user would. It must end with `status`, and not crash."""

    def run(*arguments, status=0, env=None, cwd=tmp_path):
        line = [sys.executable, "-m", *map(str, arguments)]
        done = subprocess.run(line, cwd=cwd, env=os.environ | (env or {}), capture_output=True, text=True, timeout=600)
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run
