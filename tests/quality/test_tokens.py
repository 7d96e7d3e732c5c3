"""Colours and sizes."""

import pytest

from evaluator.quality.analysis import analyse_project
from tests.support.projects import write_files


def page(attributes, before=""):
    return f"{before}\nexport default function App() {{ return <div {attributes} /> }}"


def test_mobileforges_measures(analyse):
    classes = "bg-white text-gray-500 hover:text-gray-500 bg-gray-500/50 bg-[#123456] bg-brand-500 p-2 gap-x-6 px-9"
    design = analyse(page(f'className="{classes}"', "// bg-red-500")).design_consistency
    assert (design.unique_color_classes, design.total_color_usages, design.color_token_consistency) == (3, 4, 0.25)
    assert design.spacing_consistency_cv == 0.5


def test_every_way_to_give_a_colour(analyse):
    files = {
        "tailwind.config.js": 'export default { theme: { colors: { brand: { DEFAULT: "#100", 9: "#500" } } } }',
        "src/index.css": ":root { --ink: 240 100% 50%; --gap: 3px }\n/* a { color: #111 } */ .a { color: rgb(0 99 0) }"
        ".b { @apply text-brand-9 }",
    }
    before = 'const theme = { accent: "bg-[#dc4f2b]", line: "#999" }; const orders = [{ id: "#1024", tint: "#0ff" }]'
    attributes = (
        'className="bg-brand md:hover:!text-red-500/50 border-[#FF00FF] text-[hsl(var(--ink))] bg-cover text-center" '
        'style={{ color: "gold", boxShadow: "0 0 1px rgba(0, 0, 0, 0.2)" }} fill="#abc" href="#add" title="No. #123"'
    )
    design = analyse(page(attributes, before), files).design_consistency
    assert design.color_sources == {
        **{"palette": 1, "theme": 2, "variable": 1, "constant": 2},
        **{"arbitrary": 1, "inline": 2, "stylesheet": 1, "content": 2},
    }
    assert (design.distinct_colors, design.theme_colors, design.css_variables) == (10, 2, 2)
    assert design.token_score == round((20 / 24 + 1) / 2, 3)


def test_sass_variables_are_tokens(analyse):
    sheet = "$ink: #123456;\n// color: #999;\n.a { color: $ink; background: url(https://example.com/a.png) #f00 }"
    assert analyse(page(""), {"src/a.scss": sheet}).design_consistency.color_sources == {"constant": 1, "stylesheet": 1}


def test_tailwind_4_themes(analyse):
    css = "@theme { --color-ink: oklch(62.8% 0.2577 29.23); --radius-card: 1.25rem; --text-body: 15px; --x: #f00 }"
    design = analyse(page('className="text-ink rounded-card text-body bg-(--x)"'), {"src/index.css": css})
    design = design.design_consistency
    assert (design.distinct_colors, design.color_sources, design.token_score) == (1, {"theme": 1, "variable": 1}, 1)
    assert (design.radius.values, design.font_size.values) == ({"20px": 1}, {"15px": 1})


@pytest.mark.parametrize(
    ("classes", "groups"),
    [
        ("bg-[#ff5a00] text-[#FF5B01] border-[#0000ff]", [["#ff5a00", "#ff5b01"]]),
        ("bg-gray-100 bg-slate-100", [["#f1f5f9", "#f3f4f6"]]),
        ("bg-white bg-gray-50 bg-gray-100 text-[#FFF] bg-[rgb(255,255,255)]", []),
    ],
)
def test_near_duplicates(analyse, classes, groups):
    result = analyse(page(f'className="{classes}"'))
    assert result.design_consistency.near_duplicate_colors == groups
    places = [(found.file, found.line) for found in result.findings if found.kind == "near_duplicate_colors"]
    assert places == [("src/App.tsx", 2)] * len(groups)


def test_scales(analyse):
    classes = "p-4 -mt-2 gap-[13px] m-0 mx-auto text-sm text-[0.875rem] text-[#333] rounded rounded-t-[10px] top-4"
    design = analyse(page(f'className={{`{classes} ${{on ? "px-4" : ""}}`}} style={{{{ marginTop: 5 }}}}'))
    design = design.design_consistency
    assert design.spacing.values == {"16px": 2, "8px": 1, "13px": 1, "5px": 1}
    assert (design.font_size.values, design.radius.values) == ({"14px": 2}, {"4px": 1, "10px": 1})
    assert [scale.on_scale_share for scale in (design.spacing, design.font_size, design.radius)] == [0.5, 0, 0.5]
    assert design.token_score == round((20 / 21 + 20 / 24) / 2, 3)


def test_no_styles_is_no_score(analyse):
    design = analyse(page("")).design_consistency
    assert (design.token_score, design.color_token_consistency) == (None, None)


def test_pasting_pages_raises_mobileforges_measure_and_not_the_token_score(repository, tmp_path):
    sample = repository / "output/mobileforge/trailhead__sample-faithful__agentic"
    files = {str(path.relative_to(sample)): path.read_text() for path in sample.glob("src/**/*.*")}
    pasted = {name.replace(".tsx", "Again.tsx"): text for name, text in files.items() if "/pages/" in name}
    once = analyse_project(write_files(tmp_path, files))
    twice = analyse_project(write_files(tmp_path, pasted))
    assert twice.design_consistency.color_token_consistency > once.design_consistency.color_token_consistency
    assert twice.design_consistency.token_score == once.design_consistency.token_score
    assert twice.duplication.duplicated_jsx_rate > 0.25 > once.duplication.duplicated_jsx_rate
