"""Evaluating one run: reuse what is current, and go only as far through the stages as the rest needs."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from evaluator.axes.base import AnyAxis, FieldAxis, Needs, RunAxis, ScreenAxis, Subject
from evaluator.axes.registry import AXES, NAVIGATION
from evaluator.pipeline.screens import Gathering, gather_screens
from evaluator.pipeline.summarise import unwritten, write_summary
from evaluator.pipeline.task import Evaluated, RunTask
from screenproof.errors import HarnessError
from screenproof.files import digest
from screenproof.formats.base import save
from screenproof.formats.results import Outcome, Result
from screenproof.provenance import code_fingerprint, library_versions
from screenproof.result_store import exclusive, is_current, read_result
from screenproof.retry import explain, retry_once
from testgen.navigation.formats import SCREEN_MAP_FILE, ScreenMap
from testgen.stages import Stages
from testgen.workbench import Workbench


async def evaluate_run(task: RunTask, bench: Workbench) -> Evaluated:
    """Store the result of each of the task's axes but those that compare runs, and the summary. Never raises."""
    try:
        async with exclusive(task.run.eval_dir):
            return await _Evaluation(task, bench).carry_out()
    except Exception as error:
        return unwritten(task, explain(error))


class _Evaluation:
    def __init__(self, task: RunTask, bench: Workbench) -> None:
        self._task, self._folder = task, task.run.eval_dir
        self._stages = Stages(task.run.folder, self._folder, bench)
        self._subject = Subject(task.run, bench.settings.config.models, task.app)
        self._axes = [axis for axis in AXES.values() if not isinstance(axis, FieldAxis)]
        stored = {axis.name: read_result(self._folder / axis.file, axis.result) for axis in AXES.values()}
        self._results: dict[str, Result] = {name: result for name, result in stored.items() if result}
        self._wanted = [axis for axis in self._axes if axis.name in task.axes and self._can_measure(axis)]
        self._measured: set[str] = set()
        self._fingerprints: dict[str, str] = {}
        self._map_failure: str | None = None

    async def carry_out(self) -> Evaluated:
        if self._task.run.unfinished:
            for axis in self._wanted:
                self._store_error(axis, self._task.run.unfinished)
        else:
            async with asyncio.TaskGroup() as both:
                both.create_task(self._measure_files())
                both.create_task(self._measure_app())
        stale = {axis.name for axis in self._axes if axis not in self._wanted and self._is_stale(axis)}
        summary = write_summary(self._task, self._results, stale)
        ended = ((axis.name, self._results[axis.name]) for axis in self._wanted)
        errors = {name: result.reason or "" for name, result in ended if result.outcome == Outcome.ERROR}
        return Evaluated(self._task.run, summary, self._measured, errors)

    async def _measure_files(self) -> None:
        for axis in self._due(lambda axis: axis.needs < Needs.BUILD):
            await self._measure(axis, partial(self._score, axis))

    async def _measure_app(self) -> None:
        await self._map_screens()
        due = self._due(lambda axis: axis.needs >= Needs.BUILD)
        live = [axis for axis in due if isinstance(axis, ScreenAxis)]
        for axis in due:
            if not isinstance(axis, ScreenAxis):
                await self._measure(axis, partial(self._score, axis))
        gathered = {} if self._map_failure else await gather_screens(live, self._subject, self._stages)
        for axis in live:
            await self._measure(axis, partial(self._score_screens, axis, gathered))

    async def _map_screens(self) -> None:
        app, needed = self._task.app, any(axis.needs >= Needs.BUILD for axis in self._wanted)
        if app is None:
            return
        try:
            explored = None if NAVIGATION in self._task.forced else self._stages.recall(app)
            if explored is None and needed:
                explored = await self._stages.explore(app)
        except Exception as error:
            self._map_failure = explain(error)
            if needed:
                save(self._folder / SCREEN_MAP_FILE, ScreenMap(outcome=Outcome.ERROR, reason=self._map_failure))
            return
        if explored and explored.erred:
            self._map_failure = explored.report.reason or explored.screen_map.reason
            self._subject = replace(self._subject, taps=explored.report)
        elif explored:
            self._subject = replace(self._subject, screen_map=explored.screen_map, taps=explored.report)

    async def _score(self, axis: AnyAxis) -> Result:
        assert isinstance(axis, RunAxis)
        subject = self._subject
        # The navigation report names the cases that erred, so it is worth having even then.
        if axis.needs == Needs.SCREEN_MAP and self._map_failure and not (axis.name == NAVIGATION and subject.taps):
            raise HarnessError(self._map_failure)
        if axis.needs == Needs.BUILD:
            subject = replace(subject, build=await self._stages.build())
        result: Result = await asyncio.to_thread(axis.score, subject)
        return result

    async def _score_screens(self, axis: AnyAxis, gathered: dict[str, Gathering]) -> Result:
        assert isinstance(axis, ScreenAxis)
        if self._map_failure:
            raise HarnessError(self._map_failure)
        # The visit that all axes shared serves the first try. A second try has a visit of its own.
        found = gathered.pop(axis.name, None) or (await gather_screens([axis], self._subject, self._stages))[axis.name]
        if found.failure:
            raise found.failure
        result: Result = await asyncio.to_thread(axis.score, self._subject, found.records, found.faults)
        return result

    async def _measure(self, axis: AnyAxis, attempt: Callable[[], Awaitable[Result]]) -> None:
        try:
            fingerprint = self._fingerprint(axis)
            result = await retry_once(attempt, lambda result: result.outcome == Outcome.ERROR)
        except Exception as error:
            self._store_error(axis, explain(error))
        else:
            result.fingerprint = None if result.outcome == Outcome.ERROR else fingerprint
            self._store(axis, result)

    def _store_error(self, axis: AnyAxis, reason: str) -> None:
        self._store(axis, axis.error(reason, self._results.get(axis.name)))

    def _store(self, axis: AnyAxis, result: Result) -> None:
        save(self._folder / axis.file, result)
        self._results[axis.name] = result
        self._measured.add(axis.name)

    def _can_measure(self, axis: AnyAxis) -> bool:
        return self._task.app is not None or axis.needs < Needs.SCREEN_MAP

    def _due(self, among: Callable[[AnyAxis], bool]) -> list[AnyAxis]:
        return [axis for axis in filter(among, self._wanted) if axis.name in self._task.forced or not self._holds(axis)]

    def _is_stale(self, axis: AnyAxis) -> bool:
        return axis.name in self._results and not self._holds(axis)

    def _holds(self, axis: AnyAxis) -> bool:
        result = self._results.get(axis.name)
        try:
            fingerprint = self._fingerprint(axis)
        except Exception:
            return False  # Measuring it meets the same failure, and reports it.
        return result is not None and is_current(result, fingerprint, self._folder, axis.evidence_files(result))

    def _fingerprint(self, axis: AnyAxis) -> str:
        """Taken before the axis is measured, so that an edit made meanwhile is seen next time."""
        if axis.name not in self._fingerprints:
            parts: list[object] = [axis.name, library_versions(), *map(code_fingerprint, ("screenproof", "evaluator"))]
            if axis.needs >= Needs.SOURCES:
                parts.append(self._stages.sources)
            if axis.needs >= Needs.BUILD:
                found = (self._subject.screen_map, self._subject.taps)
                parts += [record and record.model_dump_json(exclude={"evaluated_at"}) for record in found]
                parts += [self._stages.bundle_fingerprint, self._task.app and self._task.app.fingerprint]
            self._fingerprints[axis.name] = digest(*parts, *axis.inputs(self._subject))
        return self._fingerprints[axis.name]
