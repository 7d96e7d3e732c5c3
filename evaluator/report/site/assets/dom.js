// Building elements. Names and messages come from users, models and generated apps, so text is never parsed.
"use strict";

function furnish(element, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "style") for (const entry of Object.entries(value)) element.style.setProperty(...entry);
    else if (key === "class") element.classList.add(...(value || "").split(" ").filter(Boolean));
    else if (key.startsWith("aria-") ? value != null : value != null && value !== false) element.setAttribute(key, value);
  }
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

function builder(namespace) {
  return (selector, ...children) => {
    const [tag, ...classes] = selector.split(".");
    const element = document.createElementNS(`http://www.w3.org/${namespace}`, tag);
    element.classList.add(...classes);
    return furnish(element, children[0]?.constructor === Object ? children.shift() : {}, children);
  };
}

// As in h("a.chip", { href }, "text"). The attributes may be left out.
const h = builder("1999/xhtml");
const svg = builder("2000/svg");

function refill(element, ...children) {
  element.replaceChildren();
  return furnish(element, {}, children);
}

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  return groups;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const percentOf = (value, whole) => `${whole ? (100 * value) / whole : 0}%`;
