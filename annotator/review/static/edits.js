// Reading and changing a review, so that pages, relationships and marks stay in step.

export const PAGE_TYPES = ["main_page", "sub_page", "overlay", "sub_tab", "state_variant"];

export const pagesOf = (review) => review.metadata.pages;
export const linksOf = (review) => review.metadata.page_relationships;
export const namesOf = (review) => [...new Set(pagesOf(review).map((page) => page.page_name).filter(Boolean))];
export const pageNamed = (review, name) => pagesOf(review).find((page) => page.page_name === name);
export const positionOf = (page) => page.structural_features?.tab_position ?? null;
const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const put = (object, key, value) => Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });

export const tabsOf = (review) =>
  namesOf(review)
    .map((name) => pageNamed(review, name))
    .filter((page) => page.page_type === "main_page" && positionOf(page))
    .sort((a, b) => positionOf(a) - positionOf(b));

// `group` is "pages" or "cases". MobileForge keeps the notes on pages under "page".
const notesIn = (group) => (group === "pages" ? "page" : group);
export const statusOf = (review, group, id) => own(review.review_state[group], id)?.status ?? "";
export const noteOf = (review, group, id) => own(review.review_state[notesIn(group)], id)?.note ?? "";
function amend(review, group, id, change) {
  const marks = (review.review_state[group] ??= {});
  put(marks, id, { ...own(marks, id), ...change });
}
export const setStatus = (review, group, id, status) => amend(review, group, id, { status });
export const setNote = (review, group, id, note) => amend(review, notesIn(group), id, { note });

export const isUnsure = (review, page) =>
  !statusOf(review, "pages", page.page_name) && !!(page.unsure?.length || !page.page_name || !page.page_type);

// Each page under its parent, as [index, depth]. Tabs come first.
export function pageTree(review) {
  const [order, seen] = [[], new Set()];
  const add = (page, depth) => {
    if (!page || seen.has(page)) return;
    seen.add(page);
    order.push([pagesOf(review).indexOf(page), depth]);
    for (const link of linksOf(review)) {
      const child = link.parent === page.page_name && pageNamed(review, link.page);
      if (child && child.page_type !== "main_page") add(child, depth + 1);
    }
  };
  const hasParent = (page) => linksOf(review).some((link) => link.page === page.page_name);
  for (const page of [...tabsOf(review), ...pagesOf(review).filter((other) => !hasParent(other)), ...pagesOf(review)]) add(page, 0);
  return order;
}

export function setFeature(page, name, value) {
  page.structural_features = { ...page.structural_features, [name]: value };
}

export function rename(review, index, name) {
  const page = pagesOf(review)[index];
  const old = page.page_name;
  page.page_name = name;
  // An emptied name is still a name here, so that its relationships follow the next one.
  if (old === undefined || pageNamed(review, old)) return;
  for (const link of linksOf(review)) {
    for (const end of ["page", "parent"]) if (link[end] === old) link[end] = name;
  }
  const renamedId = (id) => id.split("__").map((part, place) => (place % 2 && part === old ? name : part)).join("__");
  for (const group of ["pages", "page", "cases"]) {
    const marks = review.review_state[group];
    const move = (id) => (group === "cases" ? renamedId(id) : id === old ? name : id);
    if (marks) review.review_state[group] = Object.fromEntries(Object.entries(marks).map(([id, mark]) => [move(id), mark]));
  }
}

// A box belongs to the parent's screenshot, so it does not follow a link to another parent.
export function setParent(review, linkIndex, child, parent) {
  if (linkIndex < 0) return void (parent && linksOf(review).push({ page: child, parent, trigger: "" }));
  if (!parent) return void linksOf(review).splice(linkIndex, 1);
  linksOf(review)[linkIndex].parent = parent;
  delete linksOf(review)[linkIndex].trigger_box;
}

export function setTab(review, position, name) {
  for (const page of tabsOf(review)) if (positionOf(page) === position) setFeature(page, "tab_position", null);
  const page = pageNamed(review, name);
  if (!page) return;
  page.page_type = "main_page";
  setFeature(page, "tab_position", position);
}

export function makeSubTab(review, name, parent) {
  pageNamed(review, name).page_type = "sub_tab";
  setParent(review, linksOf(review).findIndex((link) => link.page === name), name, parent);
}

export function setAside(review, index) {
  const [page] = pagesOf(review).splice(index, 1);
  const goes = (link) => !pageNamed(review, page.page_name) && [link.page, link.parent].includes(page.page_name);
  put(review.review_state.set_aside, page.screenshot, { page, relationships: linksOf(review).filter(goes) });
  review.metadata.page_relationships = linksOf(review).filter((link) => !goes(link));
}

export function bringBack(review, screenshot) {
  const { page, relationships = [] } = review.review_state.set_aside[screenshot];
  delete review.review_state.set_aside[screenshot];
  pagesOf(review).push(page ?? { screenshot });
  linksOf(review).push(...relationships);
}
