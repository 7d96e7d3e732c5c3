// The tabs and the relationships, as tables.
import { button, field, h, select } from "./dom.js";
import * as edits from "./edits.js";
import { pageThumbnail, textInput } from "./widgets.js";

function tabs(session) {
  const { review } = session;
  const present = edits.tabsOf(review);
  const count = Math.max(0, ...present.map(edits.positionOf)) + 1;
  const slot = (position) => {
    const [page, ...sharers] = present.filter((tab) => edits.positionOf(tab) === position);
    const choose = (name) => session.edit((next) => edits.setTab(next, position, name));
    const relink = ({ page_name: name }) => button(`Make ${name} its inner tab`, () => session.edit((next) => edits.makeSubTab(next, name, page.page_name)));
    const label = position === count ? "Add a tab" : `Tab ${position}`;
    return h("div.card.slot", {}, pageThumbnail(session, page?.page_name ?? null), field(label, select(`tab-${position}`, edits.namesOf(review), page?.page_name, choose)), sharers.map(relink));
  };
  return h("div.slots", {}, Array.from({ length: Math.min(count, 12) }, (_, index) => slot(index + 1)));
}

function relationship(session, link, index) {
  const names = edits.namesOf(session.review);
  const setChild = (name) => session.edit((review) => name && (edits.linksOf(review)[index].page = name));
  const setParent = (name) => session.edit((review) => edits.setParent(review, index, link.page, name));
  return h(
    "div.card.row",
    {},
    pageThumbnail(session, link.parent),
    field("From", select(`from-${index}`, names, link.parent, setParent)),
    h("div.grow", {}, field("Trigger", textInput(session, `trigger-${index}`, link.trigger, (review, text) => (edits.linksOf(review)[index].trigger = text)))),
    field("To", select(`to-${index}`, names, link.page, setChild)),
    pageThumbnail(session, link.page),
    button("Delete", () => setParent("")),
  );
}

export const navigationView = {
  title: "Navigation",
  draw(session) {
    const names = edits.namesOf(session.review);
    const links = edits.linksOf(session.review);
    const addTo = (name) => {
      const parent = names.find((other) => other !== name && !links.some((link) => link.page === name && link.parent === other));
      session.edit((review) => edits.setParent(review, -1, name, name && parent));
    };
    return h(
      "section.sheet.scroll",
      { id: "navigation" },
      h("h2", {}, "Tabs"),
      tabs(session),
      h("h2", {}, "Relationships"),
      links.map((link, index) => relationship(session, link, index)),
      h("div.row", {}, field("Add a way to", select("add-link", names, "", addTo, "choose a page"))),
    );
  },
};
