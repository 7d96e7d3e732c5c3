// Building elements. Text only ever goes in as text.

export function h(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const isSvg = ["svg", "path"].includes(name);
  const element = isSvg ? document.createElementNS("http://www.w3.org/2000/svg", name) : document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat(3).filter((child) => child || child === 0));
  for (const [key, value] of Object.entries(properties)) {
    if (key === "style") Object.assign(element.style, value);
    else if (isSvg || key.includes("-")) element.setAttribute(key, value);
    else element[key] = value;
  }
  return element;
}

export const button = (label, onclick, properties = {}) => h("button", { type: "button", onclick, ...properties }, label);

export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

export function select(id, options, value, choose, empty = "none") {
  const values = [...new Set(["", ...options, value ?? ""].map(String))];
  const entries = values.map((option) => h("option", { value: option }, option || empty));
  return h("select", { id, value: String(value ?? ""), onchange: (event) => choose(event.target.value) }, entries);
}

// Replaces an element's content, and keeps the focus and scroll positions of what has an id.
export function redraw(container, ...children) {
  const focused = container.contains(document.activeElement) && document.activeElement.id;
  const scrolled = [...container.querySelectorAll(".scroll[id]")].map((box) => [box.id, box.scrollTop]);
  container.replaceChildren(...children.flat().filter(Boolean));
  for (const [id, top] of scrolled) document.getElementById(id)?.scrollTo({ top });
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export function showDialog(...children) {
  const dialog = document.getElementById("dialog");
  redraw(dialog, ...children);
  if (!dialog.open) dialog.showModal();
  return dialog;
}
