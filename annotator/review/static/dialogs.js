// Conflicts, problems and the list of keys.
import { button, h, showDialog } from "./dom.js";

function inWords(value) {
  if (value === null) return "(removed)";
  if (typeof value !== "object") return String(value) || "(empty)";
  const parts = Array.isArray(value) ? value.map(inWords) : Object.entries(value).map(([key, part]) => `${key}: ${inWords(part ?? "")}`);
  return parts.join("; ") || "(empty)";
}

export function showConflict(session, conflict) {
  const cell = (value) => h("td", {}, inWords(value));
  const rows = conflict.clashes.map(({ where, mine, theirs }) => h("tr", {}, h("th", {}, where), cell(mine), cell(theirs)));
  const choose = (review) => () => (dialog.close(), session.resolve(conflict, review));
  const dialog = showDialog(
    h("h2", {}, "This app was saved elsewhere"),
    h("p", {}, rows.length ? "Nothing was overwritten. Both sides changed these:" : "Nothing was overwritten, and the two sets of changes do not clash."),
    rows.length > 0 && h("table", {}, h("tr", {}, ["", "Here", "Saved"].map((title) => h("th", {}, title))), rows),
    h(
      "div.row",
      {},
      button(rows.length ? "Merge, keeping mine where they clash" : "Merge both", choose(conflict.merged), { className: "primary" }),
      button("Take the saved version", choose(conflict.saved.review)),
      button("Cancel", () => dialog.close()),
    ),
    h("p.hint", {}, "Either choice can be undone. After a merge, save again."),
  );
}

function showTable(title, rows) {
  const table = h("table", {}, rows.map(([head, ...cells]) => h("tr", {}, h("th", {}, head), cells.map((text) => h("td", {}, text)))));
  const dialog = showDialog(h("h2", {}, title), table, button("Close", () => dialog.close()));
}

export async function showProblems(session) {
  // The check of the last edit may still be on its way.
  await session.preview(session.review);
  showTable("Problems", session.problems.map(({ severity, scope, target, message }) => [`${scope} ${target}`, message, severity]));
}

export const showKeys = () =>
  showTable("Keys", [
    ["J, K", "Next and previous page or case"],
    ["P, F, S", "Mark it pass, fail or skip, and go on"],
    ["1 to 4", "Change view"],
    ["Ctrl+Z, Ctrl+Shift+Z", "Undo and redo"],
    ["Ctrl+S", "Save"],
    ["Esc", "Leave a field, or close a dialog"],
    ["?", "Show these keys"],
  ]);
