"""The harnesses that are written in Python, by the name that `matrix.methods` uses."""

from collections.abc import Callable

from evaluator.experiments.harnesses.agentic import Agentic
from evaluator.experiments.harnesses.base import Harness
from evaluator.experiments.harnesses.monolithic import Monolithic
from screenproof.formats.config import Config
from screenproof.llm.client import ModelClient

BUILT_IN: dict[str, Callable[[ModelClient, Config], Harness]] = {
    "monolithic": lambda client, config: Monolithic(client),
    "agentic": lambda client, config: Agentic(client, config.tools),
}
