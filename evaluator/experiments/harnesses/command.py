"""Any command as a harness, in a sandbox that has the network, its project and its login."""

import asyncio
import os
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from evaluator.experiments.harnesses.base import Attempt, Outage, Stop, unlock_folder
from evaluator.experiments.harnesses.entries import SCREENSHOTS, Command, fill
from evaluator.experiments.harnesses.programs import node_tools
from evaluator.experiments.keeping import DESIGN_FOLDER, without_secrets
from evaluator.experiments.task import prompt_text
from evaluator.logs.efficiency import measure_efficiency
from evaluator.logs.locate import LOGS_FOLDER
from screenproof.errors import HarnessError
from screenproof.files import write_atomically
from screenproof.formats.models import Models
from screenproof.llm.budget import Budget, NotSent
from screenproof.llm.endpoint import SERVICES
from screenproof.llm.pictures import load_picture
from screenproof.sandbox import Finished, Job, Limits, run_job

_POLL_SECONDS = 2
_END_OF_OUTPUT = 16_000
_LAST_WORDS = 400
# Node and Python raise when they cannot look up the current user.
_USER_DATABASE = (Path("/etc/passwd"), Path("/etc/group"))


@dataclass(frozen=True)
class CommandHarness:
    command: Command
    models: Models
    budget: Budget

    @property
    def secrets(self) -> list[str]:
        return self.command.secrets

    async def generate(self, attempt: Attempt) -> Stop:
        await self._set_aside_earlier_attempt(attempt)
        self._keep_to_the_cap()
        prompt = f"{attempt.task.prompt}\n{prompt_text('command', folder=DESIGN_FOLDER)}"
        attempt.start_afresh(prompt)
        for name, image in attempt.task.screenshots.items():
            write_atomically(attempt.project / DESIGN_FOLDER / name, await asyncio.to_thread(load_picture, image))
        with tempfile.TemporaryDirectory(prefix="screenproof-", ignore_cleanup_errors=True) as scratch:
            job = self._job(attempt, prompt, Path(scratch).resolve())
            done = await self._watch(job, attempt)
        await asyncio.to_thread(unlock_folder, attempt.project)
        if done.output:
            write_atomically(attempt.records / "stderr.txt", without_secrets(done.output.encode(), self.secrets))
        return self._ending(done, job, attempt)

    def _job(self, attempt: Attempt, prompt: str, scratch: Path) -> Job:
        command, design = self.command, attempt.project / DESIGN_FOLDER
        provider, _, rest = attempt.model.partition("/")
        values = {
            "prompt": prompt,
            "prompt_file": attempt.records / "prompt.txt",
            "model": rest if provider in SERVICES and rest else attempt.model,
            "model_id": attempt.model,
            "app": attempt.app,
            "project": attempt.project,
            "screenshots_dir": design,
            "max_turns": attempt.max_turns,
        }
        pictures = [f"{DESIGN_FOLDER}/{name}" for name in attempt.task.screenshots]
        words = [part for word in command.words for part in (pictures if word == SCREENSHOTS else [fill(word, values)])]
        tools, environment = node_tools(attempt, scratch)
        fixed = [design, attempt.records / "prompt.txt", *(attempt.project / name for name in attempt.task.fixed_files)]
        settings = {name: fill(value, values) for name, value in command.entry.set_env.items()}
        job = Job(
            words,
            scratch,
            attempt.project,
            readable=list(dict.fromkeys([*tools, *filter(Path.exists, _USER_DATABASE), *command.readable, *fixed])),
            writable=[attempt.project, *command.login],
            covered=command.hidden,
            environment=environment | command.variables | settings,
            network=True,
            confined=not attempt.build.trust_projects,
            limits=_limits(attempt.seconds_left),
            log=self._output_file(attempt),
        )
        for path in command.login:
            if path.is_relative_to(Path.home()):
                link = job.home / path.relative_to(Path.home())
                link.parent.mkdir(parents=True, exist_ok=True)
                if not link.exists():
                    link.symlink_to(path)
        return job

    def _output_file(self, attempt: Attempt) -> Path:
        log_format = self.command.entry.log_format
        file = attempt.records / "stdout.txt" if log_format == "none" else attempt.folder / LOGS_FOLDER / "agent.jsonl"
        file.parent.mkdir(parents=True, exist_ok=True)
        return file

    async def _watch(self, job: Job, attempt: Attempt) -> Finished:
        running = asyncio.ensure_future(run_job(job))
        try:
            while not (await asyncio.wait([running], timeout=_POLL_SECONDS))[0]:
                # An agent whose log is complete has nothing more to spend, and its work is paid for.
                if not await self._read_log(attempt) and not running.done():
                    self._keep_to_the_cap()
            await self._read_log(attempt)
            return running.result()
        finally:
            running.cancel()
            await asyncio.wait([running])
            if self.secrets and job.log and job.log.exists():
                write_atomically(job.log, without_secrets(job.log.read_bytes(), self.secrets))

    async def _read_log(self, attempt: Attempt) -> bool:
        """Bring the status and the budget up to date, and say whether the log is complete."""
        log = await asyncio.to_thread(measure_efficiency, attempt.folder, self.models, attempt.model)
        status = attempt.status
        cost = log.reported_cost_usd if log.estimated_cost_usd is None else log.estimated_cost_usd
        self.budget.spent += (cost or 0) - (status.cost_usd or 0)
        status.input_tokens, status.output_tokens, status.cost_usd = log.input_tokens, log.output_tokens, cost
        status.turn = log.iteration_count
        attempt.report()
        return log.total_tokens is not None and not log.partial

    def _keep_to_the_cap(self) -> None:
        if self.budget.max_cost is not None and self.budget.spent >= self.budget.max_cost:
            self.budget.stopped = True
            raise NotSent("stopped at the cost limit")

    async def _set_aside_earlier_attempt(self, attempt: Attempt) -> None:
        """A command cannot be continued. What it spent stays in the experiment's total."""
        output, status = self._output_file(attempt), attempt.status
        if output.exists():
            await self._read_log(attempt)
            earlier = attempt.records / "abandoned"
            earlier.mkdir(exist_ok=True)
            output.rename(earlier / f"{len(list(earlier.iterdir())) + 1}{output.suffix}")
        status.abandon()
        attempt.report()

    def _ending(self, done: Finished, job: Job, attempt: Attempt) -> Stop:
        entry = self.command.entry
        with self._output_file(attempt).open("rb") as file:
            file.seek(max(file.seek(0, os.SEEK_END) - _END_OF_OUTPUT, 0))
            ends = [file.read().decode(errors="replace"), done.output[-_END_OF_OUTPUT:]]

        def says(pattern: str | None) -> bool:
            return bool(pattern and any(re.search(pattern, end, re.MULTILINE) for end in ends))

        if says(entry.out_of_turns):
            return "out_of_turns"
        if says(entry.out_of_context):
            return "out_of_context"
        told = [without_secrets(end.encode(), self.secrets).decode().strip()[-_LAST_WORDS:] for end in ends]
        last_words = " ".join(filter(None, told)) or "it printed nothing"
        if says(entry.outage):
            raise Outage(last_words)
        if done.exceeded:
            return "out_of_time" if done.exceeded == f"{job.limits.wall_seconds:g} s" else "out_of_resources"
        if done.status:
            raise HarnessError(f"{entry.command[0]} ended with status {done.status}: {last_words}")
        return "finished"


def _limits(seconds: float) -> Limits:
    """Wide but for the time: an agent runs compilers and browsers, and its login folder counts as its disk."""
    return Limits(
        cpu_seconds=float("inf"),
        wall_seconds=seconds,
        memory_mb=16_384,
        output_mb=200,
        disk_mb=32_768,
        files=2_000_000,
        processes=1024,
    )
