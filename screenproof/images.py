"""Opening screenshots as people have them: any format, orientation, depth and colour space."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pillow_heif
from PIL import ExifTags, Image, ImageCms, ImageOps

from screenproof.errors import InputError
from screenproof.files import is_clutter

IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".webp", ".gif", ".heic", ".heif"})
MAX_IMAGE_PIXELS = 80_000_000
_QUARTER_TURNS = (5, 6, 7, 8)


def list_images(folder: Path) -> list[Path]:
    return sorted(
        path for path in folder.iterdir() if path.suffix.lower() in IMAGE_SUFFIXES and not is_clutter(path.name)
    )


def image_size(path: Path) -> tuple[int, int]:
    """Width and height as shown, without decoding the pixels."""
    with _opened(path) as image:
        # Pillow's getexif() decodes a whole PNG to look for trailing chunks; the header's copy is enough.
        exif = Image.Exif()
        exif.load(image.info.get("exif") or b"")
        turned = exif.get(ExifTags.Base.Orientation) in _QUARTER_TURNS
        return (image.height, image.width) if turned else image.size


def require_whole(path: Path) -> None:
    """Refuse a file that was cut short, without decoding it at full size where the format allows."""
    with _opened(path) as image:
        if image.format == "PNG":
            image.verify()
        else:
            image.draft(None, (1, 1))
            image.load()


def open_image(path: Path) -> Image.Image:
    """The picture as a viewer shows it: upright, 8-bit sRGB, transparency over white."""
    with _opened(path) as image:
        ImageOps.exif_transpose(image, in_place=True)
        profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
        if image.mode.startswith("I"):
            image = image.point(lambda value: value / 257).convert("L")
        if image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        if image.mode != "RGB":
            image = image.convert("RGB")
        if profile:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), inPlace=True)
        image.info.clear()
        return image


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    pillow_heif.register_heif_opener()
    too_large = InputError(f"{path}: more than the limit of {MAX_IMAGE_PIXELS:,} pixels")
    try:
        with Image.open(path) as image:
            if image.width * image.height > MAX_IMAGE_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, ImageCms.PyCMSError) as error:
        raise InputError(f"{path}: cannot be read as an image: {error}") from error
