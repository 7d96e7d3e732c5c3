"""Screenshots as people have them."""

import pillow_heif
import pytest
from PIL import ExifTags, Image

from screenproof import images
from screenproof.errors import InputError
from screenproof.images import image_size, list_images, open_image, require_whole

RED, WHITE = (200, 30, 30), (255, 255, 255)


def upright():
    """White, with a red top."""
    image = Image.new("RGB", (64, 128), WHITE)
    image.paste(RED, (0, 0, 64, 32))
    return image


def assert_upright(path):
    image = open_image(path)
    assert image.size == image_size(path) == (64, 128)
    assert image.getpixel((32, 8)) == pytest.approx(RED, abs=8)
    assert image.getpixel((32, 100)) == pytest.approx(WHITE, abs=8)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "HEIF"])
def test_the_format_is_told_by_the_bytes(tmp_path, kind):
    pillow_heif.register_heif_opener()
    upright().save(tmp_path / "a.png", kind)
    assert_upright(tmp_path / "a.png")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "HEIF"])
def test_exif_rotation(tmp_path, kind):
    pillow_heif.register_heif_opener()
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    upright().rotate(90, expand=True).save(tmp_path / "a.png", kind, exif=exif.tobytes())
    assert_upright(tmp_path / "a.png")


def test_transparency_shows_white(tmp_path):
    image = Image.new("RGBA", (64, 128), (0, 0, 0, 0))
    image.paste((*RED, 255), (0, 0, 64, 32))
    image.save(tmp_path / "a.png")
    assert_upright(tmp_path / "a.png")


def test_sixteen_bit_grey_is_scaled_and_not_clipped(tmp_path):
    Image.new("I;16", (4, 4), 100 * 257).save(tmp_path / "a.png")
    assert open_image(tmp_path / "a.png").getpixel((0, 0)) == (100, 100, 100)


def test_a_cut_off_image_is_named(tmp_path):
    upright().save(tmp_path / "a.png")
    (tmp_path / "a.png").write_bytes((tmp_path / "a.png").read_bytes()[:-60])
    with pytest.raises(InputError, match=r"a\.png: cannot be read"):
        open_image(tmp_path / "a.png")


def test_too_many_pixels(tmp_path, monkeypatch):
    monkeypatch.setattr(images, "MAX_IMAGE_PIXELS", 1000)
    upright().save(tmp_path / "a.png")
    with pytest.raises(InputError, match="limit of 1,000 pixels"):
        image_size(tmp_path / "a.png")


def test_listing_leaves_out_clutter(tmp_path):
    for name in ("b.JPG", "首页.png", "._b.JPG", "a.png.deleted", "desc.txt"):
        (tmp_path / name).touch()
    assert [path.name for path in list_images(tmp_path)] == ["b.JPG", "首页.png"]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_file_that_was_cut_short_is_refused_by_name(tmp_path, kind):
    file = tmp_path / "half.png"
    Image.effect_noise((390, 844), 50).save(file, kind)
    require_whole(file)
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    with pytest.raises(InputError, match=r"half\.png"):
        require_whole(file)
