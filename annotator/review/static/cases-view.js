// The cases that follow from the edits, by type.
import { button, h } from "./dom.js";
import { setStatus, statusOf } from "./edits.js";
import { marks, pageThumbnail } from "./widgets.js";

const GROUPS = { parent_child_navigation: "Parent to child", tab_navigation: "Tabs", page_exists: "Pages that must exist" };
const ofType = (session, type) => session.cases.filter((entry) => entry.type === type);

export const casesView = {
  title: "Cases",
  group: "cases",
  followsPreview: true,
  order: (session) => Object.keys(GROUPS).flatMap((type) => ofType(session, type).map((entry) => entry.test_id)),
  idOf: (_session, id) => id,

  draw(session, chosen) {
    const card = (entry) => {
      const [from, to] = [entry.from_page.page_name, entry.to_page.page_name];
      const words = h("div.grow", {}, h("b", {}, from === to ? to : `${from} → ${to}`), h("small", {}, entry.action.description || "No trigger: the control is searched for."));
      const pictures = [...new Set([from, to])].map((name) => pageThumbnail(session, name));
      return h("div.card.row", { "aria-current": entry.test_id === chosen }, pictures, words, marks(session, "cases", () => entry.test_id, session.cases.indexOf(entry)));
    };
    const group = ([type, title]) => {
      const entries = ofType(session, type);
      const passAll = () =>
        session.edit((review) => entries.forEach(({ test_id: id }) => statusOf(review, "cases", id) || setStatus(review, "cases", id, "pass")));
      const heading = h("div.row", {}, h("h2.grow", {}, `${title} · ${entries.length}`), type !== "parent_child_navigation" && button("Pass the rest", passAll, { id: `all-${type}` }));
      return entries.length ? [heading, entries.map(card)] : [];
    };
    return h("section.sheet.scroll", { id: "cases" }, h("p.hint", {}, "A case marked fail is left out of every score."), Object.entries(GROUPS).map(group));
  },
};
