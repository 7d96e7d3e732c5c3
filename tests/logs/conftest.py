import itertools

import pytest

from tests.logs.samples import as_text
from tests.support.projects import write_files


@pytest.fixture
def run_with(tmp_path):
    """A new run folder with these logs. A list is written as JSON Lines."""
    numbers = itertools.count()

    def make(*logs, files=None):
        named = {f".screenproof/logs/{number}.jsonl": log for number, log in enumerate(logs)} | (files or {})
        return write_files(tmp_path / f"run{next(numbers)}", {name: as_text(log) for name, log in named.items()})

    return make
