import pytest

from screenproof.layout.scoring import score_layouts

OVER = "position:absolute;inset:0;"
MODAL = "<script>document.querySelector('dialog').showModal()</script>"
UNSEEN = {
    "display": '<p style="display:none">Secret</p>',
    "visibility": '<p style="visibility:hidden">Secret</p>',
    "opacity": '<div style="opacity:.2"><p style="opacity:.2">Secret</p></div>',
    "filter": '<p style="filter:opacity(0)">Secret</p>',
    "transparent": '<p style="color:transparent">Secret</p>',
    "white on white": '<p style="color:oklch(0.995 0 0)">Secret</p>',
    "white behind other ink": f'<p style="color:#fff">Secret</p><p style="{OVER}">— — —</p>',
    "tiny": '<p style="font-size:2px">Secret</p>',
    "scaled away": '<p style="transform:scale(.1)">Secret</p>',
    "off screen": '<p style="margin-left:-999px">Secret</p><p style="margin-top:2000px">Secret</p>',
    "clipped": '<div style="height:0;overflow:hidden">Secret</div><hr>',
    "clip path": '<p style="clip-path:inset(50%)">Secret</p>',
    "mask": '<p style="mask-image:linear-gradient(#0000,#0000)">Secret</p>',
    "closed details": "<details><summary></summary>Secret</details>",
    "covered": f'<p>Secret</p><div style="{OVER}background:#eee"><p>— — —</p></div>',
    "covered, untappably": f'<p>Secret</p><div style="{OVER}background:#eee;pointer-events:none"><p>— — —</p></div>',
    "under a picture": f'<p>Secret</p><div style="{OVER}background:repeating-linear-gradient(red,blue 9px)"></div>',
    "behind a dialog": '<p>Secret</p><dialog style="margin:0;width:300px;padding:16px 0">— — —</dialog>' + MODAL,
    "password": '<input type="password" value="Secret">',
}
SEEN = {
    "dimmed": f'<p style="color:#777">Plain words</p><div style="{OVER}background:#0008"></div>',
    "inert": "<p inert>Plain words</p>",
    "beside a dialog": "<p>Plain words</p><dialog></dialog>" + MODAL,
    "under clear glass": f'<p>Plain words</p><a href="#" style="{OVER}"></a>',
    "letting taps through": '<p style="pointer-events:none">Plain words</p>',
    "gradient": '<p style="background:linear-gradient(red,blue);background-clip:text;color:#0000">Plain words</p>',
    "value": '<input value="Plain words">',
    "placeholder": '<input placeholder="Plain words" style="margin:20px;padding:12px;text-align:center">',
    "select": "<select><option>Other<option selected>Plain words</select>",
    "generated": '<style>p::before{content:"Plain "}</style><p>words</p>',
    "svg": '<svg viewBox="0 0 50 10" width="300"><text y="6" font-size="4">Plain words</text></svg>',
    "shadow": '<div><template shadowrootmode="open"><b>Plain</b> <slot></slot></template>words</div>',
    "beside icons": "<p>⭐ Plain words ›</p>",
    "cut short": '<p style="width:90px;white-space:nowrap;overflow:hidden">Plain words and many more</p>',
}


@pytest.mark.parametrize("case", UNSEEN)
def test_text_that_nobody_sees_is_not_read(phone, case):
    layout = phone.show(f'{UNSEEN[case]}<p style="position:fixed;top:400px">Control</p>').read()
    assert [line.text for line in layout.texts] == ["Control"]


@pytest.mark.parametrize("case", SEEN)
def test_text_that_is_seen_is_read(phone, case):
    assert [line.text for line in phone.show(SEEN[case]).read().texts] == ["Plain words"]


def test_the_same_look_in_other_markup_is_the_same_layout(phone):
    card = "position:absolute;left:20px;top:80px;width:300px;height:90px;border-radius:12px;background:#dde;"
    plain = phone.show(f'<div style="{card}padding:20px">Mirror Lake 五公里</div>').read()
    wrapped = phone.show(
        f'<style>i::before{{content:"";{card}}}</style><i></i><main style="background:#fff"><section>'
        '<div style="position:absolute;left:40px;top:100px"><span style="display:contents"><span>Mir</span>ror</span>'
        " <span><span>Lake</span></span> 五<span>公里</span></div></section></main>"
    ).read()
    assert [element.kind for element in plain.elements] == ["box", "text"]
    assert wrapped == plain


def test_shapes_and_their_looks_are_measured(phone):
    place = "position:absolute;left:20px;"
    card, label, icon, rule, picture = (
        phone.show(
            f'<div style="{place}top:50px;width:200px;height:60px;border:1px solid #888;border-radius:14px;'
            'background:#eef;color:#c00;font-size:20px;padding:15px">Label</div>'
            f'<svg style="{place}top:150px" width="20" height="20"><path d="M0 0 20 10 0 20z" fill="#080"/></svg>'
            f'<div style="{place}top:200px;width:300px;border-top:1px solid #ccc"></div>'
            f'<div style="{place}top:250px;width:120px;height:90px;'
            'background:repeating-linear-gradient(45deg,red,blue 9px)">'
        )
        .read()
        .elements
    )
    assert [each.kind for each in (card, label, icon, rule, picture)] == ["box", "text", "icon", "box", "picture"]
    assert (card.x, card.y, card.width, card.height, card.radius) == pytest.approx((20, 50, 200, 60, 14), abs=1.5)
    assert (card.background, label.colour, label.font_size) == ((238, 238, 255), (204, 0, 0), 20)
    assert (icon.colour, rule.width, rule.height) == ((0, 136, 0), pytest.approx(300, abs=2), 1)
    assert (picture.width, picture.height) == pytest.approx((120, 90), abs=2)


def test_a_whole_page_is_read_below_the_fold_and_under_no_fixed_bar(phone):
    rows = "".join(f'<p style="margin:0;height:100px">Row {row}</p>' for row in range(25))
    bar = '<div style="position:fixed;top:50px;height:200px;width:100%;background:#246"></div>'
    layout = phone.show(rows + bar).read(whole_page=True)
    assert layout.height == 2500
    assert [line.text for line in layout.texts] == [f"Row {row}" for row in range(25) if row not in (1, 2)]


def test_rendered_scores_fall_as_a_page_moves_away(phone):
    def render(shift=0, colour="#111", rows=4):
        cards = "".join(
            f'<p style="background:#e4e8f0;padding:14px;width:200px">{name}</p>'
            for name in ("Alder", "Birch", "Cedar", "Elm")[:rows]
        )
        return phone.show(f'<div style="padding:{20 + shift}px;color:{colour}"><h1>Trees</h1>{cards}</div>').read()

    reference = render()
    assert 100 > score_layouts(reference, render(shift=4)).rda > score_layouts(reference, render(shift=25)).rda
    assert (
        100 > score_layouts(reference, render(colour="#444")).sda > score_layouts(reference, render(colour="red")).sda
    )
    assert (
        100
        > score_layouts(reference, render(rows=3)).reward * 100
        > score_layouts(reference, render(rows=1)).reward * 100
    )
    assert phone.show("").read().elements == []
