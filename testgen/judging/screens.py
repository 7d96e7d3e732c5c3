"""Putting each design screen of a field before its judge."""

import asyncio

from screenproof.benchmark_app import BenchmarkApp
from screenproof.layout.screenshot import system_bars
from screenproof.llm.client import ModelClient
from testgen.judging.by_model import judge_listwise, judge_pointwise
from testgen.judging.entrants import Field
from testgen.judging.framing import Frame
from testgen.judging.local import judge_locally
from testgen.judging.verdict import Verdict


async def judge_screens(app: BenchmarkApp, field: Field, client: ModelClient | None) -> dict[str, Verdict]:
    """By page name. With no client, the judge is `local`."""
    verdicts = await asyncio.gather(*(_judge_screen(app, name, field, client) for name in app.screens))
    return dict(zip(app.screens, verdicts, strict=True))


async def _judge_screen(app: BenchmarkApp, name: str, field: Field, client: ModelClient | None) -> Verdict:
    shots = field.real_shots(name)
    if not shots:
        return Verdict()
    screen = app.screens[name]
    frame = Frame(screen, app.viewport, await asyncio.to_thread(system_bars, screen.image))
    absent = len(field.members) - len(shots)
    if client is None:
        return await asyncio.to_thread(judge_locally, frame, shots, absent)
    if len(field.members) == 1:
        return await judge_pointwise(client, frame, shots)
    return await judge_listwise(client, frame, shots, absent)
