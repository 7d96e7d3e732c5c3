import itertools

import pytest

from evaluator.quality.analysis import analyse_project
from tests.support.projects import react_project

LEAVES = {f"src/{name}.tsx": f"export default function {name}() {{ return <p>{name}</p> }}" for name in "ABC"}


@pytest.fixture
def analyse(tmp_path):
    """Analyse the scaffold with this App.tsx and these files. `leaves` adds the components A, B and C."""
    numbers = itertools.count()

    def run(app, files=None, leaves=False):
        files = {"src/pages/Garden.tsx": None, "src/App.tsx": app} | (LEAVES if leaves else {}) | (files or {})
        return analyse_project(react_project(tmp_path / str(next(numbers)), files))

    return run
