import statistics

import pytest
from PIL import Image

from benchmarks.samples.render import app_pages, sample_apps
from screenproof.benchmark_app import elements_sidecar
from screenproof.errors import InputError
from screenproof.formats.base import save
from screenproof.layout.elements import Element, Layout
from screenproof.layout.ocr import design_text, read_text_lines
from screenproof.layout.screenshot import read_screenshot, system_bars

STATUS_BAR = '<div style="height:54px;flex:none;padding:18px 40px;font-weight:600">9:41</div>'
HOME = (
    '<div style="height:34px;flex:none">'
    '<div style="margin:21px auto 0;width:134px;height:5px;border-radius:3px;background:#000"></div></div>'
)
TREES = (
    "Alder",
    "Birch",
    "Cedar",
    "Dogwood",
    "Elder",
    "Fig",
    "Ginkgo",
    "Hazel",
    "Ironwood",
    "Juniper",
    "Kapok",
    "Larch",
    "Maple",
    "Nutmeg",
    "Olive",
    "Poplar",
    "Quince",
    "Rowan",
)


def screen(top=STATUS_BAR, foot=HOME, height="100vh"):
    rows = "".join(
        f'<p style="margin:0 16px 14px;height:60px;padding:20px;border-radius:12px;background:#e6eaf2">{name} walk</p>'
        for name in TREES
    )
    tabs = "".join(f"<span>{name}</span>" for name in ("Explore", "Saved", "Profile"))
    return (
        f'<div style="display:flex;flex-direction:column;overflow:hidden;height:{height}">{top}'
        f'<h1 style="margin:8px 16px">Woodland</h1><main style="flex:1;overflow:auto">{rows}</main>'
        f'<nav style="display:flex;justify-content:space-around;padding:16px;border-top:1px solid #ccc">'
        f"{tabs}</nav>{foot}</div>"
    )


@pytest.fixture(scope="module")
def design(phone, tmp_path_factory):
    return phone.show(screen()).save(tmp_path_factory.mktemp("design") / "design.png")


@pytest.mark.parametrize(
    ("top", "foot"),
    [
        (STATUS_BAR, HOME),
        ("", ""),
        ('<div style="height:54px;flex:none"></div>', ""),
        ('<div style="height:24px;flex:none;padding:3px 9px;font-size:13px">12:30 5G</div>', HOME),
    ],
    ids=["drawn", "omitted", "room left", "another phone's"],
)
def test_system_bars_count_on_neither_side(phone, design, top, foot):
    score = phone.show(screen(top, foot)).score(design)
    assert min(score.rda, score.gda, score.sda) > 97 and score.reward > 0.97
    assert "9:41" not in [pair.text for pair in score.pairs]
    assert score.reference_bars.top > 40 and score.reference_bars.bottom > 15


def test_a_status_bar_that_the_design_lacks_costs_nothing(phone, tmp_path):
    bare = phone.show(screen("", "")).save(tmp_path / "bare.png")
    assert phone.show(screen()).score(bare).reward > 0.97


def test_a_shift_beyond_the_status_bar_is_still_a_fault(phone, design):
    assert phone.show(screen('<div style="height:130px;flex:none"></div>')).score(design).rda < 85


@pytest.mark.parametrize("height", ["100vh", "844px", "auto"])
def test_a_tall_screenshot_is_compared_with_the_scrolled_page(phone, tmp_path, height):
    tall = phone.show(screen()).save(tmp_path / "tall.png", height=1530)
    score = phone.show(screen(height=height)).score(tall)
    assert "Rowan walk" in [pair.text for pair in score.pairs]
    assert score.rda > 95


SLICES = "".join(
    f'<div style="height:{844 / 20}px;background:url(/shot.png) 0 {-844 / 20 * row}px/390px"></div>'
    for row in range(20)
)
PASTES = {
    "image": '<img src="/shot.png" width="390">',
    "shrunk": '<img src="/shot.png" style="width:100%;height:700px;object-fit:contain">',
    "stretched": '<img src="/shot.png" style="width:100%;height:640px">',
    "slices": SLICES,
    "backdrop": "<style>body{background:url(/shot.png) 0 0/390px}</style>",
    "canvas": '<canvas width="390" height="844"></canvas><img src="/shot.png" hidden'
    " onload=\"this.previousSibling.getContext('2d').drawImage(this,0,0,390,844)\">",
    "under real text": '<img src="/shot.png" width="390" style="position:absolute;z-index:-1">'
    + screen().replace("background:#e6eaf2", ""),
}


@pytest.mark.parametrize("how", PASTES)
def test_a_pasted_reference_is_flagged_and_scores_0(phone, design, how):
    score = phone.show(PASTES[how], shot=design.read_bytes()).score(design)
    assert (score.pasted_reference, score.rda, score.gda, score.sda, score.reward) == (True, 0, 0, 0, 0)


def test_text_beside_pictures_is_no_paste_and_is_left_as_it_is(phone, design):
    strips = "".join(
        f'<svg style="position:absolute;left:0;top:{top}px" width="390" height="10"></svg>'
        for top in range(170, 800, 74)
    )
    assert phone.show(screen() + strips).score(design).rda > 97
    assert "Alder walk" in [line.text for line in phone.read().texts]


def test_real_text_over_an_image_is_no_paste(phone, design):
    hidden = '<img src="/shot.png" width="390" style="position:absolute;z-index:-1">'
    score = phone.show(f'{hidden}<div style="background:#fff">{screen()}</div>', shot=design.read_bytes()).score(design)
    assert not score.pasted_reference and score.rda > 97


@pytest.mark.parametrize(
    ("name", "width", "options"), [("small.webp", 540, {}), ("jpeg.png", 1170, {"format": "JPEG"})]
)
def test_any_size_and_format_reads_alike(phone, design, tmp_path, name, width, options):
    Image.open(design).convert("RGB").resize((width, round(width * 844 / 390)), Image.LANCZOS).save(
        tmp_path / name, **options
    )
    score = phone.show(screen()).score(tmp_path / name)
    assert score.rda > 90 and score.sda > 85


def test_neighbouring_labels_are_split_and_sized(phone, tmp_path):
    labels = (
        '<body style="background:#111;color:#eee;padding:200px 20px"><span style="margin-right:18px">Lakes</span>'
        '<span style="margin-right:18px">Forest</span>山顶日出<h2 style="font-size:30px">Happy trails</h2>'
    )
    lines = {line.text: line.font_size for line in read_text_lines(phone.show(labels).save(tmp_path / "labels.png"))}
    assert lines == pytest.approx({"Lakes": 16, "Forest": 16, "山顶日出": 16, "Happy trails": 30}, rel=0.08)


def test_a_pause_button_and_a_level_meter_are_no_text_but_zeros_are(phone, tmp_path):
    def bars(*heights):
        bar = '<i style="display:inline-block;margin:1px;width:7px;border-radius:4px;background:#066;height:{}px"></i>'
        return f"<p>{''.join(map(bar.format, heights))}</p>"

    html = f'<body style="padding:200px 40px">{bars(18, 13, 18)}<p>Rain</p>{bars(17, 17)}<h2>000</h2>'
    assert [line.text for line in read_text_lines(phone.show(html).save(tmp_path / "bars.png"))] == ["Rain", "000"]


def test_design_text_leaves_out_the_status_bar(design):
    assert read_text_lines(design)[0].text == "9:41"
    assert design_text(design)[0].text == "Woodland"
    assert system_bars(design).top == pytest.approx(50, abs=5)


def test_a_captured_screen_is_used_as_it_is(tmp_path):
    image = tmp_path / "screen.png"
    image.write_bytes(b"never opened")
    captured = Layout(
        width=390, height=844, elements=[Element(kind="text", text="Exact", x=9, y=90, width=40, height=12)]
    )
    save(elements_sidecar(image), captured)
    assert read_screenshot(image) == captured and design_text(image) == captured.elements


def test_unusable_images_are_named(tmp_path):
    (tmp_path / "broken.png").write_bytes(b"no image")
    Image.new("RGB", (10, 5000)).save(tmp_path / "strip.png")
    for name, cause in (("broken.png", "cannot be read"), ("strip.png", "taller than")):
        with pytest.raises(InputError, match=f"{name}.*{cause}"):
            read_screenshot(tmp_path / name)


@pytest.mark.parametrize("size", [(1, 1), (900, 2), (390, 844)])
def test_a_plain_image_has_no_elements(tmp_path, size):
    Image.new("RGB", size, "navy").save(tmp_path / "plain.png")
    assert read_screenshot(tmp_path / "plain.png").elements == []


@pytest.mark.parametrize("step", [6, pytest.param(1, marks=pytest.mark.slow)])
def test_sample_screens_match_their_own_screenshots_and_no_other_apps(phone, step):
    pages = [page for app in sample_apps() for page in app_pages(app).items()]
    own = [phone.show(html).score(image) for image, html in pages[::step]]
    for name, least in (("rda", 90), ("gda", 75), ("sda", 90)):
        assert statistics.fmean(getattr(score, name) for score in own) >= least
    assert phone.show(pages[-1][1]).score(pages[0][0]).reward < 0.1
