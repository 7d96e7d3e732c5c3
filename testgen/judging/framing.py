"""Making a design and the screenshots of it alike in everything but what they show."""

from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from screenproof.benchmark_app import VIEWPORT_WIDTH, DesignScreen, Viewport
from screenproof.files import digest, read_bytes
from screenproof.images import open_image
from screenproof.layout.formats import Bars

# Within this ratio a design is one whole screen of a slightly different phone; beyond it, a scrolled page or a crop.
_SAME_SHAPE = 1.15
_TAB_BAR_HEIGHT = 84
_PLAIN_SPREAD = 12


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
        image = open_image(self.screen.image)
        if self._scrolls:
            image = self._first_screenful(image)
        return _cut(image, self.bars, self.size(scale))

    def screenshot(self, image: Image.Image, bars: Bars, scale: float) -> Image.Image:
        """A project that leaves the bars out has a little more room, which is scaled away and not cut off."""
        density = image.width / VIEWPORT_WIDTH
        head = (0, 0, image.width, round(self.bars.top * density))
        foot = (0, image.height - round(self.bars.bottom * density), image.width, image.height)
        # Room that a project leaves for a bar counts as that bar.
        top = bars.top or (self.bars.top if _is_plain(image.crop(head)) else 0)
        bottom = bars.bottom or (self.bars.bottom if _is_plain(image.crop(foot)) else 0)
        if self._cropped:
            bottom = max(self.viewport.height - top - self.height, 0)
        return _cut(image, Bars(top=top, bottom=bottom), self.size(scale))

    def _first_screenful(self, image: Image.Image) -> Image.Image:
        """A scrolled screenshot has its tab bar at the far end; the phone showed it at the foot of the screen."""
        density = image.width / VIEWPORT_WIDTH
        foot = round(
            (_TAB_BAR_HEIGHT if self.screen.page.structural_features.has_tab_bar else self.bars.bottom) * density
        )
        screenful = image.crop((0, 0, image.width, round(self.viewport.height * density)))
        screenful.paste(image.crop((0, image.height - foot, image.width, image.height)), (0, screenful.height - foot))
        return screenful


def _is_plain(band: Image.Image) -> bool:
    greys = [grey for grey, count in enumerate(band.convert("L").histogram()) if count]
    return not greys or greys[-1] - greys[0] <= _PLAIN_SPREAD


def _cut(image: Image.Image, bars: Bars, size: tuple[int, int]) -> Image.Image:
    density = image.width / VIEWPORT_WIDTH
    # Cropped first: resizing a region would blend in the rows outside it.
    content = image.crop((0, round(bars.top * density), image.width, image.height - round(bars.bottom * density)))
    return content.resize(size, Image.Resampling.BICUBIC, reducing_gap=1)
