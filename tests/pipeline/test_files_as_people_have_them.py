"""Screenshots and folders in the forms that phones, archivers and people give them, through a whole evaluation."""

import io
import json
import shutil
import struct

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageCms

from tests.support.tiny_app import METADATA, MISWIRED, write_run

# Display P3's primaries in the profile connection space.
P3 = {b"rXYZ": (0.5151, 0.2412, -0.0011), b"gXYZ": (0.292, 0.6922, 0.0419), b"bXYZ": (0.1571, 0.0666, 0.7841)}
APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X        "


def display_p3():
    """sRGB's profile with other primaries: the two share their white and their curve."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, primary in P3.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(value * 65536) for value in primary))
    return bytes(profile)


def in_p3(kind):
    def save(image, path):
        wide = ImageCms.profileToProfile(image, ImageCms.createProfile("sRGB"), io.BytesIO(display_p3()))
        assert wide.tobytes() != image.tobytes()
        wide.save(path, kind, icc_profile=display_p3(), quality=95)

    return save


def transparent(image, path):
    pixels = np.array(image.convert("RGBA"))
    pixels[(pixels == 255).all(axis=2)] = 0
    Image.fromarray(pixels).save(path, "PNG")


def sixteen_bit(image, path):
    path.write_bytes(cv2.imencode(".png", np.array(image)[..., ::-1].astype(np.uint16) * 257)[1].tobytes())


def on_its_side(image, path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    image.rotate(90, expand=True).save(path, "JPEG", exif=exif.tobytes(), quality=95)


# For each of the app's three screens: a file name, and how it is saved.
FORMS = {
    "iphone": [("IMG_0001.HEIC", in_p3("HEIF")), ("IMG_0002.PNG", in_p3("PNG")), ("IMG_0003.JPG", on_its_side)],
    "chat": [
        ("借阅 1.png", lambda image, path: image.save(path, "JPEG", quality=85)),
        ("search.webp", lambda image, path: image.save(path, "WEBP", quality=85)),
        ("renewal (1).png", lambda image, path: image.resize((1290, 2796), Image.Resampling.LANCZOS).save(path)),
    ],
    "design tool": [
        ("loans.png", sixteen_bit),
        ("search.png", transparent),
        ("renewal.png", lambda image, path: image.resize((390, 844), Image.Resampling.LANCZOS).save(path)),
    ],
}


def verdicts(space, model):
    return {case["test_id"]: case["outcome"] for case in space.read(model, "test_report.json")["details"]}


def figures(space, model):
    layout, visual = space.read(model, "layout.json"), space.read(model, "visual_report.json")
    screens = visual["visual_scores_by_judge"]["local"]["screens"]
    return {name: layout[name] for name in ("rda", "gda", "sda")} | {
        name: screen["likeness"] * 100 for name, screen in screens.items()
    }


@pytest.mark.parametrize("source", ["iphone", *(pytest.param(name, marks=pytest.mark.slow) for name in [*FORMS][1:])])
def test_the_form_of_a_screenshot_changes_no_verdict(space, source):
    pillow_heif.register_heif_opener()
    space.keep_only("miswired")
    plain_verdicts, plain_figures = verdicts(space, "miswired"), figures(space, "miswired")
    app, pages = space.input / "set" / "library", []
    for page, (name, save) in zip(METADATA["pages"], FORMS[source], strict=True):
        image = Image.open(app / page["screenshot"]).convert("RGB")
        (app / page["screenshot"]).unlink()
        save(image, app / name)
        pages.append(page | {"screenshot": name})
    (app / "metadata.json").write_text(json.dumps(METADATA | {"pages": pages}))
    assert "layout" in space.measured()["miswired"]
    assert verdicts(space, "miswired") == plain_verdicts
    # Strong compression can add a speck that is read as an icon, and these screens have under ten elements.
    assert figures(space, "miswired") == pytest.approx(plain_figures, abs=10 if source == "chat" else 3)


def as_a_mac_zips_it(root):
    for file in [path for path in root.rglob("*") if path.is_file()]:
        for twin in (file, root / "__MACOSX" / file.relative_to(root)):
            twin.parent.mkdir(parents=True, exist_ok=True)
            twin.with_name(f"._{file.name}").write_bytes(APPLE_DOUBLE)
        file.with_name(".DS_Store").write_bytes(b"\0\0\0\1Bud1")


def test_folders_from_a_macs_zip_with_a_project_one_level_down(space, command, tmp_path):
    plain = verdicts(space, "miswired"), figures(space, "miswired")
    designs, runs = tmp_path / "设计 稿", tmp_path / "run results (2)"
    shutil.copytree(space.input / "set" / "library", designs / "图书馆 app")
    write_run(runs / "图书馆 app__我的 model__agentic" / "my project", MISWIRED)
    as_a_mac_zips_it(designs)
    as_a_mac_zips_it(runs)
    done = command("evaluator", "eval", "--batch", "--dir", runs, "--input", designs)
    assert "[1/1] 图书馆 app__我的 model__agentic: evaluated" in done.stderr
    assert (runs / "report" / "index.html").is_file()

    moved = runs.rename(tmp_path / "移走了")
    assert "unchanged" in command("evaluator", "eval", "--batch", "--dir", moved).stderr
    shutil.copytree(moved / "图书馆 app__我的 model__agentic" / "eval", space.run("zipped") / "eval")
    assert (verdicts(space, "zipped"), figures(space, "zipped")) == plain


def test_a_screenshot_past_the_limit_is_refused_before_any_work(space, command):
    space.forget_results()
    Image.new("1", (9000, 9000)).save(space.input / "set" / "library" / "search.png")
    assert "search.png: more than the limit of 80,000,000 pixels" in command(*space.arguments(), status=1).stderr
    assert list(space.runs.glob("*/eval")) == []


def test_a_run_that_is_still_zipped_is_named(space, command):
    for name in ("library__good__agentic.zip", "library__new__agentic.ZIP", "._library__new__agentic.ZIP"):
        (space.runs / name).touch()
    lines = command(*space.arguments("--only", "efficiency")).stderr.splitlines()
    (warning,) = [line for line in lines if "Unpack it" in line]
    assert "/library__new__agentic.ZIP is not evaluated" in warning
