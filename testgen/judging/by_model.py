"""A model's verdict on one design screen: list-wise in a field, point-wise for a lone run."""

import asyncio
from collections.abc import Mapping

from screenproof.benchmark_app import VIEWPORT_WIDTH
from screenproof.errors import HarnessError
from screenproof.images import image_size
from screenproof.llm.client import ModelClient, NoUsableReply
from screenproof.llm.pictures import encode
from testgen.judging.entrants import Shot
from testgen.judging.formats import ScreenScore
from testgen.judging.framing import Frame
from testgen.judging.listwise import rank_screen
from testgen.judging.pointwise import rate_screen, weighted
from testgen.judging.verdict import Verdict

# Small text stays legible, and no screenshot passes through at its own sharpness.
_SCALE = 1.5


async def judge_listwise(client: ModelClient, frame: Frame, shots: Mapping[str, Shot], absent: int) -> Verdict:
    design, pictures = await asyncio.to_thread(_pictures, frame, shots, client.endpoint.max_image_side)
    contest = await rank_screen(client, design, pictures)
    errors = [one.error for one in contest.rounds if one.error]
    verdict = Verdict({}, contest.rounds, contest.kendall_tau, contest.calls, errors)
    for run in shots:
        if errors:
            verdict.scores[run] = ScreenScore(status="error", reason=errors[0])
        elif run in contest.images:
            verdict.scores[run] = ScreenScore(status="judged")
        else:
            reason = "the judge did not put the hidden reference first in any round that showed this screen"
            verdict.scores[run] = ScreenScore(status="unjudged", reason=reason)
    if not errors:
        verdict.place(contest.images, contest.odds, absent)
    return verdict


async def judge_pointwise(client: ModelClient, frame: Frame, shots: Mapping[str, Shot]) -> Verdict:
    design, pictures = await asyncio.to_thread(_pictures, frame, shots, client.endpoint.max_image_side)
    verdict = Verdict()
    for run, picture in pictures.items():
        try:
            rating, calls = await rate_screen(client, design, picture)
        except HarnessError as error:
            calls = error.calls if isinstance(error, NoUsableReply) else []
            verdict.scores[run] = ScreenScore(status="error", reason=str(error))
            verdict.errors.append(str(error))
        else:
            verdict.scores[run] = ScreenScore(status="judged", rating=rating, pointwise=weighted(rating))
        verdict.calls += calls
    return verdict


def _pictures(frame: Frame, shots: Mapping[str, Shot], max_side: int) -> tuple[bytes, dict[str, bytes]]:
    """The design and each screenshot, in one size and encoding. A small design would stand out if enlarged."""
    design_width, _ = image_size(frame.screen.image)
    scale = min(_SCALE, design_width / VIEWPORT_WIDTH, max_side / max(frame.height, VIEWPORT_WIDTH))
    screenshots = {run: encode(frame.screenshot(shot, scale, squeezed=True), "JPEG") for run, shot in shots.items()}
    return encode(frame.design(scale), "JPEG"), screenshots
