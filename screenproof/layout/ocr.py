"""The text of a screenshot, read once for each image."""

from collections.abc import Callable
from pathlib import Path

from screenproof.benchmark_app import VIEWPORT_WIDTH, elements_sidecar
from screenproof.cache import recall, remember
from screenproof.files import digest, read_bytes
from screenproof.formats.base import load
from screenproof.layout.elements import Element, Layout
from screenproof.layout.system_bars import without_status_bar

TEXT_READER_VERSION = 3


def design_text(image: Path) -> list[Element]:
    """A design screen's lines of text without the status bar: a captured screen's own, or else read by OCR."""
    return without_status_bar(captured_layout(image) or text_layout(image, VIEWPORT_WIDTH)).texts


def read_text_lines(image: Path, width: int = VIEWPORT_WIDTH) -> list[Element]:
    """Every label in the image when it is `width` CSS pixels wide, from the top down. Safe to call from threads."""
    return text_layout(image, width).elements


def captured_layout(image: Path) -> Layout | None:
    """The elements that came with the image, if any did."""
    sidecar = elements_sidecar(image)
    return load(sidecar, Layout) if sidecar.exists() else None


def text_layout(image: Path, width: int) -> Layout:
    def read() -> Layout:
        from screenproof.layout.canvas import Canvas
        from screenproof.layout.labels import read_labels

        canvas = Canvas.of_image(image, width)
        return Layout(width=width, height=canvas.size[1], elements=read_labels(canvas), source="screenshot")

    return read_once("text", digest(TEXT_READER_VERSION, width, read_bytes(image)), read)


def read_once(kind: str, key: str, read: Callable[[], Layout]) -> Layout:
    layout = recall(kind, key, Layout)
    if layout is None:
        layout = read()
        remember(kind, key, layout)
    return layout
