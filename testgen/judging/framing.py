"""Making a design and the screenshots of it alike in everything but what they show."""

from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from screenproof.benchmark_app import VIEWPORT_WIDTH, DesignScreen, Viewport
from screenproof.files import digest, read_bytes
from screenproof.images import open_image
from screenproof.layout.formats import Bars
from testgen.judging.entrants import Shot

# Within this ratio a design is one whole screen of a slightly different phone; beyond it, a scrolled page or a crop.
_SAME_SHAPE = 1.15
_TAB_BAR_HEIGHT = 84


@dataclass(frozen=True)
class Frame:
    """The part of the screen that is compared, for one design screen."""

    screen: DesignScreen
    viewport: Viewport
    bars: Bars

    @cached_property
    def fingerprint(self) -> str:
        has_tab_bar = self.screen.page.structural_features.has_tab_bar
        return digest(read_bytes(self.screen.image), has_tab_bar, self.viewport, self.bars.top, self.bars.bottom)

    @property
    def _scrolls(self) -> bool:
        return self.screen.height > self.viewport.height * _SAME_SHAPE

    @property
    def _cropped(self) -> bool:
        return self.screen.height * _SAME_SHAPE < self.viewport.height

    @property
    def height(self) -> float:
        return max(
            (self.viewport.height if self._scrolls else self.screen.height) - self.bars.top - self.bars.bottom, 1
        )

    def size(self, scale: float) -> tuple[int, int]:
        return round(VIEWPORT_WIDTH * scale), max(round(self.height * scale), 1)

    def design(self, scale: float) -> Image.Image:
        """At `scale` pixels to a CSS pixel."""
        image = open_image(self.screen.image)
        screenful = self._first_screenful(image) if self._scrolls else image
        return _between(screenful, self.bars.top, self.bars.bottom, *self.size(scale))

    def screenshot(self, shot: Shot, scale: float, *, squeezed: bool = False) -> Image.Image:
        """Unless `squeezed`, it is taller than the design if the project takes the bars' room for itself."""
        design_bars, own_bars = shot.layout.reference_bars, shot.layout.generated_bars
        # The layout scores found how much higher the project's content starts than the design's, and how much
        # lower it ends.
        top = max(self.bars.top - (design_bars.top - own_bars.top), 0)
        bottom = max(self.bars.bottom - (design_bars.bottom - own_bars.bottom), 0)
        if self._cropped:
            bottom = max(self.viewport.height - top - self.height, 0)
        width, height = self.size(scale)
        return _between(open_image(shot.image), top, bottom, width, height if squeezed else None)

    def _first_screenful(self, image: Image.Image) -> Image.Image:
        """A scrolled screenshot has its tab bar at the far end; the phone showed it at the foot of the screen."""
        density = image.width / VIEWPORT_WIDTH
        foot = round(
            (_TAB_BAR_HEIGHT if self.screen.page.structural_features.has_tab_bar else self.bars.bottom) * density
        )
        screenful = image.crop((0, 0, image.width, round(self.viewport.height * density)))
        screenful.paste(image.crop((0, image.height - foot, image.width, image.height)), (0, screenful.height - foot))
        return screenful


def _between(image: Image.Image, top: float, bottom: float, width: int, height: int | None) -> Image.Image:
    """The rows between two bars, scaled. With no `height`, they keep their shape."""
    density = image.width / VIEWPORT_WIDTH
    first = min(round(top * density), image.height - 1)
    rows = max(image.height - round(bottom * density) - first, 1)
    size = width, height or max(round(rows * width / image.width), 1)
    # Cropping while shrinking by a whole factor spares a full-size copy.
    factor = max(image.width // width, 1)
    shrunk = image.reduce(factor, (0, first, image.width, first + rows))
    return shrunk.resize(size, Image.Resampling.BICUBIC, (0, 0, image.width / factor, rows / factor))
