"""The `local` judge: the layout scores and a perceptual measure. It needs no key, and is no model's judgement."""

import io
from collections.abc import Mapping

from PIL import Image

from screenproof.cache import cache_root, recall, remember
from screenproof.files import digest, write_atomically
from screenproof.formats.base import Record
from screenproof.llm.pictures import encode
from screenproof.provenance import code_fingerprint
from testgen.judging.borda import odds_from_scores
from testgen.judging.entrants import Shot
from testgen.judging.formats import ScreenScore
from testgen.judging.framing import Frame
from testgen.judging.perceptual import perceptual_likeness
from testgen.judging.verdict import Verdict

_LAYOUT_WEIGHT = 0.5
_SCALE = 0.5
_CACHE_KIND = "likeness"


class _Measured(Record):
    perceptual: float


def likeness(layout: float | None, perceptual: float) -> float:
    """`layout` is None for a design in which the layout scores found nothing to measure."""
    if layout is None:
        return perceptual
    return round(_LAYOUT_WEIGHT * layout + (1 - _LAYOUT_WEIGHT) * perceptual, 4)


def judge_locally(frame: Frame, shots: Mapping[str, Shot], absent: int) -> Verdict:
    verdict, by_image = Verdict(), dict[str, float]()
    for run, shot in shots.items():
        layout, perceptual = shot.layout.reward, _perceptual(frame, shot)
        score = likeness(layout, perceptual)
        parts = ({} if layout is None else {"layout": round(layout, 4)}) | {"perceptual": perceptual}
        verdict.scores[run] = ScreenScore(status="judged", likeness=score, likeness_parts=parts)
        # Identical images tie, even if their markup made the layout scores differ.
        by_image[shot.image_digest] = max(score, by_image.get(shot.image_digest, 0))
    verdict.place({run: shot.image_digest for run, shot in shots.items()}, odds_from_scores(by_image), absent)
    return verdict


def _perceptual(frame: Frame, shot: Shot) -> float:
    key = digest(_design_key(frame), shot.image_digest, shot.layout.reference_bars, shot.layout.generated_bars)
    if known := recall(_CACHE_KIND, key, _Measured):
        return known.perceptual
    screenshot = frame.screenshot(shot, _SCALE)
    measured = _Measured(perceptual=round(perceptual_likeness(_small_design(frame), screenshot), 4))
    remember(_CACHE_KIND, key, measured)
    return measured.perceptual


def _design_key(frame: Frame) -> str:
    return digest(code_fingerprint("testgen"), frame.fingerprint)


def _small_design(frame: Frame) -> Image.Image:
    """Decoding a phone's full screenshot would take longer than all the rest, for every run."""
    path = cache_root() / _CACHE_KIND / f"{_design_key(frame)}.png"
    try:
        return Image.open(io.BytesIO(path.read_bytes())).convert("RGB")
    except (OSError, SyntaxError):  # Unlike raw pixels, a damaged PNG does not decode.
        design = frame.design(_SCALE)
        write_atomically(path, encode(design, "PNG"))
        return design
