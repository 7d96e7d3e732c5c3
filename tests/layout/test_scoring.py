import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist

from screenproof.layout.elements import Element, Layout
from screenproof.layout.groups import bucket_of, group_count, group_sizes
from screenproof.layout.pairing import pair_elements
from screenproof.layout.proximity import components, near_pairs
from screenproof.layout.scoring import score_layouts
from screenproof.layout.style import colour_difference

quick = settings(derandomize=True, max_examples=40, deadline=None, database=None)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def text(words, x, y, width=80, height=14, size=16, colour=BLACK):
    looks = {"font_size": size, "colour": colour, "background": WHITE}
    return Element(kind="text", text=words, x=x, y=y, width=width, height=height, **looks)


def box(x, y, width=40, height=40, kind="box", radius=8):
    return Element(kind=kind, x=x, y=y, width=width, height=height, background=BLACK, radius=radius)


def page(*elements, source="dom"):
    return Layout(width=390, height=844, elements=list(elements), source=source)


def changed(layout, change):
    return page(*(element.model_copy(update=change(element)) for element in layout.elements))


xs, ys = st.integers(0, 300), st.integers(0, 800)
any_text = st.builds(text, st.sampled_from(["Home", "设置", "12", "Mirror Lake Path", "Saved lists"]), xs, ys)
any_pages = st.lists(any_text | st.builds(box, xs, ys, st.integers(8, 90)), min_size=1, max_size=9).map(
    lambda all: page(*all)
)
# No element can be taken for another, so a change to one cannot improve another's partner.
distinct_pages = st.lists(st.tuples(xs, ys), min_size=2, max_size=12).map(
    lambda places: page(*(text(chr(97 + index) * 6, x, y) for index, (x, y) in enumerate(places)))
)


@quick
@given(any_pages, st.randoms())
def test_a_page_scores_100_against_itself_in_any_order(layout, chance):
    score = score_layouts(layout, page(*chance.sample(layout.elements, len(layout.elements))))
    assert (score.rda, score.gda, score.sda, score.reward, score.invented_share) == (100, 100, 100, 1, 0)
    assert sum(pair.weight for pair in score.pairs) == pytest.approx(1, abs=1e-3)


@quick
@given(any_pages, any_pages)
def test_scores_are_bounded_and_every_element_is_accounted_for(reference, generated):
    score = score_layouts(reference, generated)
    assert all(0 <= value <= 100 for value in (score.rda, score.gda, score.sda))
    assert 0 <= score.reward <= score.alisa <= 1
    assert len(score.pairs) + len(score.missed) == len(reference.elements)
    assert len(score.pairs) + len(score.invented) == len(generated.elements)


@quick
@given(distinct_pages)
def test_rda_falls_as_the_shift_grows(layout):
    shifted = [changed(layout, lambda each, by=by: {"y": each.y + by}) for by in (0, 4, 16, 64, 256)]
    scores = [score_layouts(layout, moved).rda for moved in shifted]
    assert scores == sorted(scores, reverse=True) and scores[0] > scores[1] and scores[-1] < 40


@quick
@given(distinct_pages)
def test_sda_alone_falls_as_colours_drift(layout):
    scores = [score_layouts(layout, changed(layout, lambda _, by=by: {"colour": (by,) * 3})) for by in (0, 30, 70, 130)]
    assert scores[0].sda > scores[1].sda > scores[2].sda > scores[3].sda
    assert {(score.rda, score.gda) for score in scores} == {(100, 100)}


@quick
@given(distinct_pages)
def test_scores_fall_with_each_deletion_down_to_0_for_a_blank_page(layout):
    scores = [score_layouts(layout, page(*layout.elements[gone:])) for gone in range(len(layout.elements) + 1)]
    assert all(more.rda > less.rda and more.sda > less.sda for more, less in zip(scores, scores[1:], strict=False))  # noqa: RUF007
    assert (scores[-1].rda, scores[-1].gda, scores[-1].sda, scores[-1].reward) == (0, 0, 0, 0)


@quick
@given(distinct_pages, st.integers(0, 300), st.data())
def test_copies_of_text_never_raise_the_reward(layout, shift, data):
    attempt = changed(layout, lambda each: {"y": each.y + shift})
    originals = data.draw(st.lists(st.sampled_from(layout.elements), min_size=1, max_size=20))
    copies = [each.model_copy(update={"text": each.text + data.draw(st.sampled_from(["", "z"]))}) for each in originals]
    assert score_layouts(layout, page(*attempt.elements, *copies)).reward <= score_layouts(layout, attempt).reward


@quick
@given(any_pages)
def test_group_sizes_agree_with_counting_by_pairs(layout):
    axes = np.array([(e.x, e.centre_x, e.right, e.y, e.centre_y, e.bottom) for e in layout.elements * 9])
    expected = (np.abs(axes[:, None] - axes) <= 2).any(axis=2).sum(axis=1)
    assert group_sizes(layout.elements * 9, 2).tolist() == expected.tolist()


@quick
@given(st.integers(0, 400), st.integers(1, 400), st.floats(0.01, 0.3), st.booleans())
def test_near_pairs_agree_with_measuring_every_pair(ours, theirs, limit, euclidean):
    here, there = np.split(np.random.default_rng(ours).random((ours + theirs, 3)), [ours])
    every = cdist(here, there, "euclidean" if euclidean else "chebyshev")
    expected = {(one, other) for one, row in enumerate(every) for other in row.argsort()[:4] if row[other] < limit}
    distances, ones, others = near_pairs(here, there, limit, 4, euclidean)
    assert set(zip(ones, others, strict=True)) == expected
    assert distances == pytest.approx(every[ones, others])


@quick
@given(st.integers(1, 80), st.floats(0, 0.05))
def test_components_agree_with_scipy(count, density):
    links = np.random.default_rng(count).random((count, count)) < density
    assert components(count, *np.nonzero(links)).tolist() == connected_components(links, directed=False)[1].tolist()


def test_the_example_in_the_docs(repository):
    rows = [text("Apples", 20, 100), text("Pears", 20, 140), text("Plums", 20, 180)]
    reference = page(text("Fruit", 150, 30, 90, 24, size=32), *rows)
    title = text("Fruit", 189, 30, 68, 18, size=24)
    score = score_layouts(reference, page(title, *rows[:2], text("Buy now", 200, 700)))
    stated = dict(re.findall(r"^\| (\w+) \|.*\*\*([\d.]+)\*\* \|$", (repository / "docs/layout.md").read_text(), re.M))
    assert score.group_count == 2
    assert {name.lower(): float(value) for name, value in stated.items()} == score.model_dump(
        include={"rda", "gda", "sda", "alisa", "reward"}
    )


def test_a_list_weighs_as_much_as_a_title():
    layout = page(text("Title", 150, 20, size=30), *(text(f"Row {row}", 20, 100 + 40 * row) for row in range(10)))
    assert group_count(layout) == 2
    assert score_layouts(layout, page(layout.elements[0])).rda == 50


def test_another_cell_of_the_grid_earns_no_rda_but_a_hair_across_its_line_does():
    reference = page(text("Home", 89.5, 100))
    assert score_layouts(reference, page(text("Home", 100, 100))).rda == 0
    assert score_layouts(reference, page(text("Home", 90.5, 100))).rda > 99


@pytest.mark.parametrize(
    ("wanted", "offered", "source", "paired"),
    [
        (text("Saved lists", 0, 0), text("SAVED  LISTS!", 200, 500), "dom", True),
        (text("Mirror Lake Path", 0, 0), text("Miror Lake Path", 200, 500), "dom", True),
        (text("abcde", 0, 0), text("abcdx", 0, 0), "dom", False),
        (text("设直", 0, 0), text("设置", 2, 1), "screenshot", True),
        (text("设直", 0, 0), text("设置", 2, 90), "screenshot", False),
        (box(0, 0, 10, 14, "icon"), text("1", 0, 0, 8), "screenshot", True),
        (box(0, 0), box(20, 20, 50, 30, "picture"), "dom", True),
        (box(0, 0), box(0, 0, 51), "dom", False),
        (box(0, 0), box(0, 300), "dom", False),
    ],
)
def test_what_pairs(wanted, offered, source, paired):
    assert bool(pair_elements(page(wanted, source=source), page(offered))) == paired


def test_repeated_text_pairs_with_the_nearest():
    reference = page(text("Easy", 0, 100), text("Easy", 0, 200))
    assert pair_elements(reference, page(text("Easy", 0, 205), text("Easy", 0, 700), text("Easy", 0, 90))) == {
        0: 2,
        1: 0,
    }


def test_a_paragraph_that_wraps_elsewhere_still_pairs():
    def paragraph(*lines):
        return page(*(text(line, 20, 100 + 22 * row, 300) for row, line in enumerate(lines)))

    wide = paragraph("A steady climb through old cedars opens onto", "two kilometres of airy ridge above the tarn")
    narrow = paragraph("A steady climb through old", "cedars opens onto two kilometres", "of airy ridge above the tarn")
    assert pair_elements(wide, narrow) == {0: 0, 1: 1}


def test_a_blank_reference_has_no_score():
    score = score_layouts(page(), page(text("Home", 0, 0)))
    assert (score.outcome, score.rda, score.reward) == ("n/a", None, None)


def test_thousands_of_equal_lines_all_pair():
    layout = page(*(text("Add", index % 5 * 70, index // 5 * 20, 30) for index in range(3000)))
    assert score_layouts(layout, changed(layout, lambda each: {"x": each.x + 1})).invented_share == 0


def test_ciede2000_matches_the_test_data_of_sharma_wu_and_dalal():
    one = np.array([[50, 2.6772, -79.7751], [50, 0, 0], [50, 2.49, -0.001], [50, 2.5, 0], [60.2574, -34.0099, 36.2677]])
    other = np.array([[50, 0, -82.7485], [50, -1, 2], [50, -2.49, 0.0011], [73, 25, -18], [60.4626, -34.1751, 39.4387]])
    assert colour_difference(one, other) == pytest.approx([2.0425, 2.3669, 7.2195, 27.1492, 1.2644], abs=1e-4)


def test_buckets():
    assert [bucket_of(count) for count in (0, 49, 50, 399, 400)] == ["0-49", "0-49", "50-99", "200-399", "400+"]
