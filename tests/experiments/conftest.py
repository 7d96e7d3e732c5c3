import contextlib
import json
import shutil

import pytest
import yaml

from tests.experiments.lab import PRICES, Lab
from tests.support.model_server import ModelServer
from tests.support.tiny_app import METADATA, write_app


@pytest.fixture(scope="session")
def designs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("designs")
    other = shutil.copytree(write_app(folder / "library"), folder / "图书馆")
    (other / "metadata.json").write_text(json.dumps(METADATA | {"app_name": "Reading room"}))
    return folder


@pytest.fixture
def lab(designs, tmp_path, monkeypatch):
    root = tmp_path / "my lab [1]"
    shutil.copytree(designs, root / "input")
    (root / "models.yaml").write_text(yaml.safe_dump(PRICES))
    monkeypatch.chdir(root)
    return Lab(root)


@pytest.fixture
def serve(monkeypatch):
    """Start a scripted model, and point every provider's SDK at it."""
    with contextlib.ExitStack() as servers:

        def start(*script):
            server = servers.enter_context(ModelServer(*script))
            for name, value in server.environment().items():
                monkeypatch.setenv(name, value)
            return server

        yield start
