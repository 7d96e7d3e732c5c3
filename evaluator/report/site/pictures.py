"""The site's own copies of the screenshots, so that it can be moved alone."""

import io
from pathlib import Path

from evaluator.report.folder import ReportFolder
from evaluator.report.rows import Row
from evaluator.report.stored import screenshot_path
from screenproof.errors import InputError
from screenproof.files import digest

_SIGNATURES = {b"\x89PNG\r\n\x1a\n": ".png", b"\xff\xd8\xff": ".jpg"}
_CONVERTED_WIDTH = 780
_TALLEST_JPEG = 65_000


class Pictures:
    def __init__(self, folder: ReportFolder) -> None:
        self._folder = folder
        self._screenshots: dict[tuple[str, str | None], str | None] = {}

    def screenshot(self, row: Row, relative: str | None) -> str | None:
        if (row.run.id, relative) not in self._screenshots:
            path = screenshot_path(row.run, relative)
            self._screenshots[row.run.id, relative] = self.add(row.run.id, path)
        return self._screenshots[row.run.id, relative]

    def add(self, owner: str, path: Path | None) -> str | None:
        """Its address in the site. None if it is absent or is no picture."""
        if path is None:
            return None
        about = path.stat()
        stem = f"images/{digest(owner, path.name, about.st_size, about.st_mtime_ns)[:20]}"
        for suffix in _SIGNATURES.values():
            if self._folder.keep(stem + suffix):
                return stem + suffix
        try:
            with path.open("rb") as file:
                start = file.read(8)
            for signature, suffix in _SIGNATURES.items():
                if start.startswith(signature):
                    self._folder.link(stem + suffix, path)
                    return stem + suffix
            self._folder.write(f"{stem}.jpg", as_jpeg(path))
        except InputError:
            return None
        return f"{stem}.jpg"


def as_jpeg(path: Path) -> bytes:
    """For formats that not every browser shows, such as HEIC."""
    from screenproof.images import open_image

    image, content = open_image(path), io.BytesIO()
    image.thumbnail((_CONVERTED_WIDTH, _TALLEST_JPEG))
    image.save(content, "JPEG", quality=90)
    return content.getvalue()
