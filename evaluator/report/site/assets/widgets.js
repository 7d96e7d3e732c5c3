// The parts that pages share.
"use strict";

const SCREEN_WIDTH = 390;
const OUTCOME_NAMES = { pass: "passed", fail: "failed", error: "error", "n/a": "n/a" };

const link = (href, ...children) => h("a", { href }, children);
const muted = (...children) => h("p.muted", children);
const button = (label, onclick, more = {}) => h("button.button", { type: "button", onclick, ...more }, label);
const chip = (kind, text) => h("span.chip", { class: kind }, text);
const outcomeChip = (outcome, text) => chip(outcome === "n/a" ? "" : outcome, text ?? OUTCOME_NAMES[outcome]);
const codeBlock = (lines) => h("pre", lines.join("\n"));

function pageHead(title, about, { above, actions } = {}) {
  return h("header.page-head",
    h("div", above && h("p.above", above), h("h1", title), about && h("p.about", about)),
    actions && h("div.actions", actions));
}

function card(title, about, ...children) {
  const id = title.toLowerCase().replaceAll(/\W+/g, "-");
  return h("section.card", { id }, h("header", h("h2", title), about && muted(about)), children);
}

function notice(sentences, kind = "warning") {
  return sentences.length > 0 && h("ul.notice", { class: kind }, sentences.map((text) => h("li", text)));
}

// A box that scrolls sideways must be reachable by keyboard.
const scroller = (label, ...children) => h("div.scroll", { tabindex: 0, role: "group", "aria-label": label }, children);

// A heading that starts with "#" is of a column of figures.
function table(label, headings, rows) {
  const kinds = headings.map((heading) => (heading.startsWith("#") ? "figure" : ""));
  return scroller(label, h("table.plain",
    h("thead", h("tr", headings.map((text, at) => h("th", { scope: "col", class: kinds[at] }, text.replace(/^#/, ""))))),
    h("tbody", rows.map((cells) => h("tr", cells.map((cell, at) => h("td", { class: kinds[at] }, cell)))))));
}

function facts(pairs) {
  const known = pairs.filter(([, value]) => value != null && value !== false && value !== "");
  return h("dl.facts", known.map(([term, value]) => h("div", h("dt", term), h("dd", value))));
}

const folded = (summary, ...children) => h("details", h("summary", summary), children);

// Draws a long list a part at a time.
function inParts(items, size, draw) {
  const box = h("div");
  const showFirst = (count) => {
    const more = count < items.length && button(`Show more (${items.length - count} left)`, () => {
      showFirst(count + size * 2).querySelector(".more button")?.focus({ preventScroll: true });
    });
    return refill(box, draw(items.slice(0, count)), more && h("p.more", more));
  };
  return showFirst(size);
}

// A menu that changes one setting of the address. An option is [value, text], or [heading, options].
function setting(label, key, options, current, choose = (value) => change({ [key]: value })) {
  const entry = ([value, text]) => Array.isArray(text)
    ? h("optgroup", { label: value }, text.map(entry))
    : h("option", { value, selected: value === (current ?? "") }, text);
  const menu = h("select", { id: `set-${key}`, onchange: (event) => choose(event.target.value) }, options.map(entry));
  return h("div.setting", h("label", { for: menu.id }, label), menu);
}

function tabs(label, entries) {
  return h("nav.tabs", { "aria-label": label }, entries.map(([text, href, current], index) =>
    h("a", { href, id: `tab-${index}`, "aria-current": current ? "true" : null }, text)));
}

function systemLabel(system, ...more) {
  return h("span.system", h("i.dot", { class: system.series }),
    h("span", h("b", system.model), " ", h("small", system.harness, more)));
}

// A screenshot. `marks` are SVG shapes in the screen's own CSS pixels.
function phone(image, alt, { marks, absent = "No picture", cropped } = {}) {
  if (!image) return h("div.phone.absent", h("span", absent));
  const frame = { viewBox: `0 0 ${SCREEN_WIDTH} 1`, preserveAspectRatio: "xMinYMin meet", "aria-hidden": true };
  return h("div.phone", { class: cropped && "cropped" },
    h("img", { src: image, alt, loading: "lazy", decoding: "async" }), marks && svg("svg", frame, marks));
}

const captioned = (picture, ...caption) => h("figure", picture, h("figcaption", caption));
const tapMark = (point) => point && ["halo", "spot"].map((part) => svg(`circle.${part}`, { cx: point.x, cy: point.y, r: part === "halo" ? 30 : 9 }));
const designOf = (app, name) => app.screens.find((it) => it.name === name)?.image;
const whyAbsent = (version) => (version.found === false ? "Not found in the app" : "No picture");

// A mean as a bar, with its interval as a line across the bar's end.
function meter({ mean, low, high }, top) {
  return h("span.meter", { "aria-hidden": true },
    h("i.bar", { style: { width: percentOf(mean, top) } }),
    low != null && h("i.reach", { style: { left: percentOf(low, top), width: percentOf(high - low, top) } }));
}

// Missing figures come last, whichever way the order runs.
function sortedBy(items, valueOf, descending) {
  return items.toSorted((one, other) => {
    const [a, b] = [valueOf(one), valueOf(other)];
    if (a == null || b == null) return (a == null) - (b == null);
    return (typeof a === "string" ? a.localeCompare(b) : a - b) * (descending ? -1 : 1);
  });
}

// The first click puts the best first, and the second reverses that.
function sortOrder(metric, query) {
  return { key: metric?.key ?? "name", reversed: Boolean(query.reverse), descending: (Boolean(metric) && metric.better !== "lower") !== Boolean(query.reverse) };
}

function sortHeading(key, order, attributes, ...label) {
  const active = key === order.key;
  const onclick = () => change({ sort: key, reverse: active && !order.reversed ? "1" : "" });
  const state = active ? (order.descending ? "descending" : "ascending") : null;
  return h("th", { scope: "col", "aria-sort": state, ...attributes }, h("button", { type: "button", id: `sort-${key}`, onclick }, label));
}

function metricHeading(metric, order, attributes = {}) {
  return sortHeading(metric.key, order, { title: metric.about, ...attributes }, metric.short, metric.judge && h("small", metric.judge));
}
