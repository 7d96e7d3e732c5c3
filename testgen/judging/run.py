"""Judging all the runs of one app."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from screenproof.benchmark_app import BenchmarkApp
from screenproof.errors import InputError
from screenproof.files import digest, read_text
from screenproof.formats.results import Outcome
from screenproof.llm.client import ModelClient
from screenproof.provenance import code_fingerprint
from testgen.judging.entrants import Entrant, Field, make_fields
from testgen.judging.formats import LOCAL_JUDGE, LOCAL_NOTE, JudgeScores
from testgen.judging.store import judge_tag, store_scores, stored_scores

_PROMPTS = Path(__file__).with_name("prompts")
_LAYOUT_FIELDS_USED = {"reward", "reference_bars", "generated_bars"}


@dataclass(frozen=True)
class Judge:
    client: ModelClient | None = None
    """None is the `local` judge."""
    custom_tag: str | None = None

    def __post_init__(self) -> None:
        if self.client:
            self.client.require_images()
            if self.custom_tag == LOCAL_JUDGE:
                raise InputError(f"the tag '{LOCAL_JUDGE}' is kept for the judge that is no model: choose another")

    @property
    def tag(self) -> str:
        return self.custom_tag or judge_tag(self.client.name if self.client else LOCAL_JUDGE)


async def judge_app(
    app: BenchmarkApp, entrants: Sequence[Entrant], judge: Judge, *, force: bool = False
) -> dict[str, JudgeScores]:
    """Score each run, and write its report. A dry run writes nothing and returns only what could be reused."""
    dry_run = bool(judge.client and judge.client.budget.dry_run)
    results: dict[str, JudgeScores] = {}
    for field in make_fields(entrants):
        blank = _blank_scores(app, field, judge)
        stored = {entrant.name: stored_scores(entrant.report).get(judge.tag) for entrant in field.scored}
        current = {
            name: scores
            for name, scores in stored.items()
            if scores and scores.fingerprint == blank.fingerprint and scores.outcome != Outcome.ERROR
        }
        if len(current) == len(stored) and not force:
            results |= current
            continue
        # An unchanged rerun never gets here, and so never loads numpy.
        from testgen.judging.screens import judge_screens
        from testgen.judging.summary import summarise

        verdicts = await judge_screens(app, field, judge.client)
        for entrant in () if dry_run else field.scored:
            scores = summarise(blank, app, entrant, verdicts)
            scores.evidence = _evidence(app, entrant)
            store_scores(entrant.report, judge.tag, scores)
            results[entrant.name] = scores
    return {entrant.name: results[entrant.name] for entrant in entrants if entrant.name in results}


def _blank_scores(app: BenchmarkApp, field: Field, judge: Judge) -> JudgeScores:
    scores = JudgeScores(note=LOCAL_NOTE, field=field.record(app.id))
    if judge.client:
        scores.model, scores.note = judge.client.name, None
        scores.method = "listwise" if scores.field else "pointwise"
        prompt = read_text(_PROMPTS / f"{scores.method}.txt")
        scores.settings = judge.client.settings | {"prompt": digest(prompt)[:12]}
    members = {
        member.name: (
            _evidence(app, member),
            {name: shot.layout.model_dump_json(include=_LAYOUT_FIELDS_USED) for name, shot in member.shots.items()},
        )
        for member in field.members
    }
    scores.fingerprint = digest(code_fingerprint("testgen"), app.fingerprint, scores.model, scores.settings, members)
    return scores


def _evidence(app: BenchmarkApp, entrant: Entrant) -> str:
    return digest(
        app.fingerprint,
        {name: (shot.image_digest, shot.layout.pasted_reference) for name, shot in entrant.shots.items()},
    )
