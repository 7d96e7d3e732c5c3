// The pages, unsure ones first, beside the one being edited.
import { button, field, h, redraw, select } from "./dom.js";
import * as edits from "./edits.js";
import { boxEditor } from "./trigger-box.js";
import { marks, statusDot, textInput, thumbnail, zoomable } from "./widgets.js";

const LAYOUTS = ["vertical_scroll", "grid", "list", "card", "form", "bottom_sheet", "modal", "tabs", "other"];
const FLAGS = { has_tab_bar: "Tab bar", has_header: "Header", has_search_bar: "Search bar", has_floating_action: "Floating action" };
const POSITIONS = [1, 2, 3, 4, 5, 6, 7];

function sections(review) {
  const tree = edits.pageTree(review);
  const unsure = tree.filter(([index]) => edits.isUnsure(review, edits.pagesOf(review)[index]));
  return { Unsure: unsure.map(([index]) => [index, 0]), Pages: tree.filter((entry) => !unsure.includes(entry)) };
}

function list(session, chosen, choose) {
  const { review } = session;
  const entry = ([index, depth]) => {
    const page = edits.pagesOf(review)[index];
    const label = h("span.grow", {}, h("b", {}, page.page_name || "(no name)"), h("small", {}, page.page_type ?? page.screenshot));
    const content = [thumbnail(session, page.screenshot), label, statusDot(edits.statusOf(review, "pages", page.page_name))];
    const style = { paddingLeft: `${8 + Math.min(depth, 4) * 14}px` };
    return button(content, () => choose(index), { id: `page-${index}`, className: "entry", style, "aria-current": index === chosen });
  };
  const aside = Object.keys(review.review_state.set_aside).map((name) =>
    h("div.entry", {}, thumbnail(session, name), h("span.grow", {}, name), button("Bring back", () => session.edit((next) => edits.bringBack(next, name)))),
  );
  const groups = [...Object.entries(sections(review)).map(([title, entries]) => [title, entries.map(entry)]), ["Set aside", aside]];
  return groups.flatMap(([title, entries]) => (entries.length ? [h("h2", {}, `${title} · ${entries.length}`), ...entries] : []));
}

function form(session, index, linkIndex) {
  const page = edits.pagesOf(session.review)[index];
  const link = edits.linksOf(session.review)[linkIndex];
  const onPage = (change) => (review, value) => change(edits.pagesOf(review)[index], value);
  const picked = (change) => (value) => session.edit((review) => change(review, value));
  const feature = (name, read = (value) => value) => picked(onPage((target, value) => edits.setFeature(target, name, value === "" ? null : read(value))));
  const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
  const parents = edits.namesOf(session.review).filter((name) => name !== page.page_name);
  const flag = ([name, label]) =>
    h("label.flag", {}, h("input", { id: name, type: "checkbox", checked: !!page.structural_features?.[name], onchange: ({ target }) => feature(name)(target.checked) }), label);
  const area = { tag: "textarea", rows: 3 };
  return h(
    "div.form",
    {},
    (page.unsure?.length || page.error) && h("ul.unsure.wide", {}, [page.error, ...(page.unsure ?? [])].filter(Boolean).map((text) => h("li", {}, text))),
    field("Name", textInput(session, "name", page.page_name, (review, name) => edits.rename(review, index, name.trim()))),
    field("Type", select("type", edits.PAGE_TYPES, page.page_type, picked(onPage((target, type) => (target.page_type = type || null))), "unknown")),
    field("Parent", select("parent", parents, link?.parent, picked((review, parent) => edits.setParent(review, linkIndex, edits.pagesOf(review)[index].page_name, parent)))),
    field("Tab position", select("position", POSITIONS, edits.positionOf(page), feature("tab_position", Number))),
    link && h("div.wide", {}, field("Trigger", textInput(session, "trigger", link.trigger, (review, text) => (edits.linksOf(review)[linkIndex].trigger = text), { placeholder: "Tap 'Label'" }))),
    h("div.wide", {}, field("Description", textInput(session, "description", page.description, onPage((target, text) => (target.description = text)), { ...area, rows: 2 }))),
    field("Anchors, one a line", textInput(session, "anchors", page.visual_anchors?.join("\n"), onPage((target, text) => (target.visual_anchors = lines(text))), area)),
    field("Keywords, one a line", textInput(session, "keywords", page.keywords?.join("\n"), onPage((target, text) => (target.keywords = lines(text))), area)),
    field("Layout", select("layout", LAYOUTS, page.structural_features?.primary_layout, feature("primary_layout"), "unknown")),
    h("div.flags", {}, Object.entries(FLAGS).map(flag)),
    h("div.wide", {}, marks(session, "pages", (review) => edits.pagesOf(review)[index].page_name ?? "", "page")),
    h("div.wide", {}, button("Set this screenshot aside", () => session.edit((review) => edits.setAside(review, index)), { id: "set-aside" })),
  );
}

function triggerFigure(session, linkIndex) {
  const link = edits.linksOf(session.review)[linkIndex];
  const parent = link && edits.pageNamed(session.review, link.parent);
  if (!parent) return null;
  const setBox = (box) => session.edit((review) => (edits.linksOf(review)[linkIndex].trigger_box = box));
  const caption = link.trigger_box ? ["Control drawn ", button("Clear", () => setBox(null))] : "Parent: drag over the control";
  return h("figure", {}, h("figcaption", {}, caption), boxEditor(session.image(parent.screenshot, 780), link.trigger_box, setBox));
}

export const pagesView = {
  title: "Pages",
  group: "pages",
  order: (session) => Object.values(sections(session.review)).flat().map(([index]) => index),
  idOf: (session, index) => edits.pagesOf(session.review)[index].page_name,

  draw(session, chosen, choose) {
    const page = edits.pagesOf(session.review)[chosen];
    const sidebar = h("nav.list.scroll", { id: "page-list", "aria-label": "Pages" }, list(session, chosen, choose));
    if (!page) return [sidebar, h("p.hint", {}, "This app has no pages.")];
    const linkIndex = edits.linksOf(session.review).findLastIndex((link) => link.page === page.page_name);
    const picture = zoomable(session, page.screenshot, h("img", { src: session.image(page.screenshot, 780), alt: "" }));
    const figure = h("figure", {}, h("figcaption", {}, page.screenshot), picture);
    return [sidebar, h("section.detail.scroll", { id: `detail-${chosen}` }, figure, form(session, chosen, linkIndex), triggerFigure(session, linkIndex))];
  },

  whileTyping(session, chosen, choose) {
    redraw(document.getElementById("page-list"), list(session, chosen, choose));
  },
};
