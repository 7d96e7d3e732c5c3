import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from screenproof.formats.cases import Action
from testgen.navigation.look import Box
from testgen.navigation.passage import Line, Passage
from testgen.navigation.trigger import read_trigger

seeded = settings(derandomize=True, max_examples=100, deadline=None)


@pytest.mark.parametrize(
    ("sentence", "labels", "landmarks"),
    [
        ("Tap on 'Add plant'", ["Add plant"], []),
        ("Tap 'Today's deals' at the top", ["Today's deals"], []),
        ("点击「我的订单」入口", ["我的订单"], []),
        ("Tap “See all” next to “Popular”", ["See all"], ["Popular"]),
        ("点击'热门推荐'右侧的'更多'", ["更多"], ["热门推荐"]),
        ("在'我的'页面点击头像", [], ["我的"]),
        ("Tap the first card under 'Nearby'", [], ["Nearby"]),
        ("Tap the gear to open 'Settings'", [], []),
        ("点击'设置'进入'通用设置'页面", ["设置"], []),
    ],
)
def test_a_quotation_is_a_label_a_landmark_or_neither(sentence, labels, landmarks):
    trigger = read_trigger(Action(description=sentence))
    assert (list(trigger.labels), list(trigger.landmarks)) == (labels, landmarks)


@pytest.mark.parametrize(
    "sentence", ["Tap the gear icon at the top right to open search", "点击右上角的齿轮图标进入搜索页"]
)
def test_icon_and_place_are_read_in_both_languages(sentence):
    trigger = read_trigger(Action(description=sentence))
    assert (trigger.icons, trigger.places, trigger.wants_icon) == ({"settings"}, {"top", "right"}, True)


@pytest.mark.parametrize(
    "sentence",
    ["Tap the bell icon next to the gear icon, above the tab bar", "点击底部导航栏上方齿轮图标右侧的铃铛图标"],
)
def test_what_stands_near_the_control_is_not_taken_for_it(sentence):
    trigger = read_trigger(Action(description=sentence))
    assert (trigger.icons, trigger.in_bar) == ({"bell"}, False)


@seeded
@given(st.text(alphabet="ab '\"“”‘’「」在的下", max_size=30))
def test_whatever_is_read_from_a_sentence_stands_in_it(sentence):
    trigger = read_trigger(Action(description=sentence))
    assert all(span and span in sentence for span in (*trigger.labels, *trigger.landmarks))


@seeded
@given(st.text(alphabet="abcdefg 白噪音", min_size=14, max_size=40), st.integers(0, 40))
def test_a_line_is_found_however_it_is_split_or_cased_and_not_in_other_text(text, cut):
    line = Line(text + "abcdefgh", Box(0, 0, 1, 1), 14)
    assert Passage(["before", line.raw[:cut].upper(), line.raw[cut:], "after"]).holds(line) == 1
    assert Passage(["zyxw vuts 繁星设置"]).holds(line) == 0
