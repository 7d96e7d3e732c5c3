"""PP-OCR's detector and recogniser, run on the model files in rapidocr's wheel.

rapidocr's own pipeline is made for photographs: it enlarges the page, turns boxes and pads every line to 320 px.
A screenshot's text is level and clean, so the two models are run directly, at a fraction of the cost.
"""

import importlib.util
import os
import threading
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from screenproof.errors import HarnessError
from screenproof.layout.canvas import Canvas, Pixels, Rect

_DETECTOR, _RECOGNISER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
# Detector pixels to a CSS pixel, by the canvas's scale.
_DETECTION_DETAIL = {1: 1.0, 2: 1.3}
_STRIDE = 32
_TILE, _TILE_OVERLAP = 1536, 96
_LINE_HEIGHT = 48
_WIDEST_LINE = 4800
_loading = threading.Lock()


@dataclass(frozen=True)
class Glyph:
    character: str
    x: float
    """Near its middle, in the canvas's pixels."""
    confidence: float


def find_lines(canvas: Canvas) -> list[Rect]:
    """A loose box round each line of text."""
    detail = _DETECTION_DETAIL[canvas.scale]
    columns, rows = (max(1, round(length * detail / _STRIDE)) * _STRIDE for length in canvas.size)
    likelihood = _text_likelihood(cv2.resize(canvas.pixels, (columns, rows), interpolation=cv2.INTER_AREA))
    across, down = canvas.bounds.width / columns, canvas.bounds.height / rows
    _, labels, stats, _ = cv2.connectedComponentsWithStats((likelihood > 0.3).view(np.uint8))
    lines = []
    for label, (x, y, width, height, area) in enumerate(stats.tolist()[1:], start=1):
        core = Rect(x, y, x + width, y + height).slices
        if min(width, height) < 2 or likelihood[core][labels[core] == label].mean() < 0.5:
            continue
        # The detector marks a shrunken core of each line; this is the margin that undoes it.
        margin = 1 + 1.6 * area / (2 * (width + height))
        left, right = round((x - margin) * across), round((x + width + margin) * across)
        lines.append(canvas.clipped(Rect(left, round((y - margin) * down), right, round((y + height + margin) * down))))
    return lines


def read_line(canvas: Canvas, line: Rect) -> list[Glyph]:
    session, alphabet = _model(_RECOGNISER)
    width = min(_WIDEST_LINE, max(16, round(line.width * _LINE_HEIGHT / line.height / 8) * 8))
    steps = _run(session, cv2.resize(canvas.pixels[line.slices], (width, _LINE_HEIGHT)))[0]
    best = steps.argmax(axis=1).tolist()
    return [
        Glyph(alphabet[index], line.left + (step + 0.5) * line.width / len(best), float(steps[step, index]))
        for step, index in enumerate(best)
        if index and (step == 0 or index != best[step - 1])
    ]


def _text_likelihood(pixels: Pixels) -> Pixels:
    """A tall page goes through in tiles, which bounds the memory."""
    session, _ = _model(_DETECTOR)
    parts = []
    for top in range(0, len(pixels), _TILE):
        start = max(0, top - _TILE_OVERLAP)
        tile = _run(session, pixels[start : top + _TILE + _TILE_OVERLAP])[0, 0]
        parts.append(tile[top - start :][:_TILE])
    return np.concatenate(parts)


def _run(session: Any, pixels: Pixels) -> Any:
    batch = cv2.dnn.blobFromImage(pixels, 1 / 127.5, mean=(127.5, 127.5, 127.5), swapRB=True)
    return session.run(None, {session.get_inputs()[0].name: batch})[0]


def _model(name: str) -> tuple[Any, list[str]]:
    with _loading:
        return _load(name)


@cache
def _load(name: str) -> tuple[Any, list[str]]:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    package = importlib.util.find_spec("rapidocr")
    file = Path(package.origin).parent / "models" / name if package and package.origin else None
    if file is None or not file.is_file():
        raise HarnessError(f"The text model {name} is missing: install the project's requirements again.")
    options = onnxruntime.SessionOptions()
    # Callers read several images at once, and one thread gives the same result on any number of cores.
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])
    characters = session.get_modelmeta().custom_metadata_map.get("character", "")
    # In an interface, what looks like an ordinal sign is a degree sign.
    return session, ["", *characters.replace("º", "°").splitlines(), " "]
