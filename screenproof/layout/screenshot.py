"""The screenshot reader: every element of an image, read once."""

from pathlib import Path

from screenproof.benchmark_app import VIEWPORT_WIDTH
from screenproof.files import digest, read_bytes
from screenproof.layout.elements import Layout
from screenproof.layout.formats import Bars
from screenproof.layout.ocr import TEXT_READER_VERSION, captured_layout, read_once, read_text_lines
from screenproof.layout.system_bars import bars_of

SHAPE_READER_VERSION = 1


def read_screenshot(image: Path, width: int = VIEWPORT_WIDTH) -> Layout:
    """The image's elements when it is `width` CSS pixels wide. One that came with its own is used as it is."""

    def read() -> Layout:
        from screenproof.layout.canvas import Canvas
        from screenproof.layout.shapes import with_shapes

        return with_shapes(Canvas.of_image(image, width), read_text_lines(image, width), "screenshot")

    versions = TEXT_READER_VERSION, SHAPE_READER_VERSION
    return captured_layout(image) or read_once("elements", digest(versions, width, read_bytes(image)), read)


def system_bars(image: Path) -> Bars:
    """How much of a phone screenshot is status bar and home indicator, in CSS pixels."""
    return bars_of(read_screenshot(image))
