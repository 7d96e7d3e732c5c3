// Pieces that several views share.
import { button, h, showDialog } from "./dom.js";
import { noteOf, pageNamed, setNote, setStatus, statusOf } from "./edits.js";

export function thumbnail(session, screenshot) {
  if (!screenshot) return h("span.thumb.empty");
  return h("img.thumb", { src: session.image(screenshot, 240), alt: "", loading: "lazy" });
}

export function zoomable(session, screenshot, picture) {
  const enlarge = () => {
    const dialog = showDialog(h("img.enlarged", { src: session.image(screenshot, 1200), alt: screenshot, onclick: () => dialog.close() }));
  };
  return button(picture, enlarge, { className: "bare", "aria-label": `Enlarge ${screenshot}` });
}

export function pageThumbnail(session, name) {
  const screenshot = pageNamed(session.review, name)?.screenshot;
  return screenshot ? zoomable(session, screenshot, thumbnail(session, screenshot)) : thumbnail(session);
}

export function textInput(session, id, value, change, { tag = "input", ...properties } = {}) {
  const oninput = ({ target }) => session.type(target, (review) => change(review, target.value));
  return h(tag, { id, value: value ?? "", oninput, autocomplete: "off", ...properties });
}

// `idOf` reads the id from the review, since a page can be renamed while these controls stand.
export function marks(session, group, idOf, key) {
  const status = statusOf(session.review, group, idOf(session.review));
  const mark = (value) =>
    button(value, () => session.edit((review) => setStatus(review, group, idOf(review), status === value ? "" : value)), {
      id: `${value}-${key}`,
      className: `mark ${value}`,
      "aria-pressed": status === value,
    });
  const note = noteOf(session.review, group, idOf(session.review));
  const writeNote = (review, text) => setNote(review, group, idOf(review), text);
  return h(
    "div.marks",
    {},
    ["pass", "fail", "skip"].map(mark),
    textInput(session, `note-${key}`, note, writeNote, { placeholder: "Note", "aria-label": "Note" }),
  );
}

export const statusDot = (status) => h(`span.dot.${status}`, { title: status || "not marked" }, { pass: "✓", fail: "✕", skip: "–" }[status]);
