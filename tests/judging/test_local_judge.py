"""The `local` judge, and the framing that every judge shares, on a sample app's designs."""

import asyncio
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageOps

from screenproof.benchmark_app import DesignScreen, Viewport
from screenproof.formats.metadata import Page
from screenproof.images import open_image
from screenproof.layout.formats import Bars, PageScore
from testgen.judging.entrants import Entrant, Shot
from testgen.judging.framing import Frame
from testgen.judging.perceptual import perceptual_likeness
from testgen.judging.run import Judge, judge_app
from tests.support.simulated_judges import grey_app

DESIGNS = Path(__file__).parents[2] / "input/mobileforge/trailhead"
BARS = Bars(top=48, bottom=20)


@pytest.fixture(scope="module")
def design():
    return open_image(DESIGNS / "01.png").resize((390, 844), Image.Resampling.LANCZOS)


def likeness(design, screenshot):
    return perceptual_likeness(design.reduce(2), screenshot)


def frame_of(image, folder, has_tab_bar=True):
    image.save(folder / "design.png")
    page = Page.model_validate({"screenshot": "design.png", "structural_features": {"has_tab_bar": has_tab_bar}})
    return Frame(DesignScreen("home", page, folder / "design.png", image.height), Viewport(390, 844), BARS)


def shot_of(image, folder, bars):
    image.save(folder / "shot.png")
    return Shot(folder / "shot.png", PageScore(reference_bars=BARS, generated_bars=bars))


def test_likeness_falls_as_a_screen_moves_and_a_blank_one_earns_nothing(design):
    moved = [likeness(design, ImageChops.offset(design, step, step)) for step in (0, 2, 6, 16)]
    assert moved[0] == 1
    assert moved == sorted(set(moved), reverse=True)
    assert likeness(design, Image.new("RGB", design.size, "white")) == 0
    assert likeness(design, ImageOps.invert(design)) < 0.2
    assert likeness(design, open_image(DESIGNS / "08.png")) < 0.3


def test_drawing_the_bars_leaving_room_for_them_and_omitting_them_score_alike(design, tmp_path):
    frame = frame_of(design, tmp_path)
    room = design.copy()
    room.paste("white", (0, 0, 390, 48))
    # With no bars, the content starts at the top, the tab bar sits at the foot, and more of the list shows between.
    omitted = Image.new("RGB", design.size, "orange")
    omitted.paste(design.crop((0, 48, 390, 760)), (0, 0))
    omitted.paste(design.crop((0, 760, 390, 824)), (0, 780))
    for image, bars in ((design, BARS), (room, BARS), (omitted, Bars())):
        assert likeness(frame.design(1), frame.screenshot(shot_of(image, tmp_path, bars), 1)) > 0.99
    assert frame.design(1).tobytes() == design.crop((0, 48, 390, 824)).tobytes()


def test_a_scrolled_design_is_compared_by_its_first_screenful_with_its_tab_bar(design, tmp_path):
    tall = Image.new("RGB", (390, 2000), "orange")
    tall.paste(design.crop((0, 0, 390, 760)), (0, 0))
    tall.paste(design.crop((0, 760, 390, 844)), (0, 1916))
    frame = frame_of(tall, tmp_path)
    assert frame.design(1).tobytes() == frame.screenshot(shot_of(design, tmp_path, BARS), 1).tobytes()


def test_a_cropped_design_is_compared_with_as_much_of_the_screenshot(design, tmp_path):
    frame = frame_of(design.crop((0, 0, 390, 500)), tmp_path)
    assert frame.design(1).tobytes() == frame.screenshot(shot_of(design, tmp_path, BARS), 1).tobytes()


@pytest.mark.parametrize("top", [0, 47, 48.5, 54])
def test_an_exact_rebuild_scores_1_wherever_the_status_bar_ends(top, tmp_path):
    design, bars = open_image(DESIGNS / "01.png"), Bars(top=top, bottom=21)
    frame = replace(frame_of(design.reduce(2), tmp_path), bars=bars)
    design.save(frame.screen.image, compress_level=1)
    shot = Shot(frame.screen.image, PageScore(reference_bars=bars, generated_bars=bars))
    assert perceptual_likeness(frame.design(0.5), frame.screenshot(shot, 0.5)) == 1


@pytest.mark.usefixtures("own_cache")
def test_a_design_with_no_layout_score_is_judged_by_its_pixels_alone(tmp_path):
    app = grey_app(tmp_path / "app", screens=1)
    shots = {"page_0": Shot(app.screens["page_0"].image, PageScore(outcome="n/a"))}
    [scores] = asyncio.run(judge_app(app, [Entrant("exact", "exact", tmp_path / "r.json", shots)], Judge())).values()
    assert (scores.likeness, scores.screens["page_0"].likeness_parts) == (1, {"perceptual": 1})


@pytest.mark.usefixtures("own_cache")
def test_local_scores_and_ranks_from_both_parts(tmp_path):
    app = grey_app(tmp_path / "app", screens=1)
    exact, blank = app.screens["page_0"].image, tmp_path / "blank.png"
    Image.new("RGB", (39, 84), "white").save(blank)
    shots = {
        "exact": Shot(exact, PageScore(reward=1)),
        "same-look": Shot(exact, PageScore(reward=0.8)),
        "blank": Shot(blank, PageScore(reward=0.2)),
        "pasted": Shot(exact, PageScore(reward=0, pasted_reference=True)),
    }
    runs = [Entrant(name, name, tmp_path / f"{name}.json", {"page_0": shot}) for name, shot in shots.items()]
    scores = asyncio.run(judge_app(app, runs, Judge()))
    assert [(one.likeness, one.borda) for one in scores.values()] == [(1, 0.8333), (0.9, 0.8333), (0.1, 0.3333), (0, 0)]
    [lone] = asyncio.run(judge_app(app, runs[:1], Judge())).values()
    assert (lone.likeness, lone.borda, lone.field, lone.spending) == (1, None, None, None)
