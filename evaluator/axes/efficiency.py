"""Tokens, calls, time and cost of the generation."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import version

from evaluator.axes.base import Needs, RunAxis, Subject
from evaluator.logs.formats import EFFICIENCY_FILE, EfficiencyResult
from evaluator.logs.generation import read_generation
from evaluator.logs.locate import log_digests
from screenproof.errors import InputError


class EfficiencyAxis(RunAxis[EfficiencyResult]):
    def inputs(self, subject: Subject) -> Iterable[object]:
        prices = {
            name: [entry.input_price, entry.output_price, entry.cache_reads_price, entry.cache_writes_price]
            for name, entry in subject.models.items()
        }
        try:
            generation = read_generation(subject.run.folder).model_dump_json()
        except InputError as error:  # Scoring meets it again, and reports it for this run alone.
            generation = str(error)
        return [log_digests(subject.run.folder), generation, subject.run.model, prices, _price_table()]

    def score(self, subject: Subject) -> EfficiencyResult:
        from evaluator.logs.efficiency import measure_efficiency

        result = measure_efficiency(subject.run.folder, subject.models, subject.run.model)
        result.versions["genai-prices"] = _price_table()
        return result


@cache
def _price_table() -> str:
    return version("genai-prices")


AXIS = EfficiencyAxis("efficiency", EFFICIENCY_FILE, EfficiencyResult, Needs.NOTHING)
