// A user's selector, CSS or `text=Label`, as the path from the body to its first visible element. Null if there is none.
(selector) => {
  const tidy = (text) => text.replace(/\s+/g, " ").trim().toLowerCase();
  const matches = () => {
    if (!selector.startsWith("text=")) return [...document.querySelectorAll(selector)];
    const label = tidy(selector.slice(5).replace(/^(["'])(.*)\1$/, "$2"));
    const says = (element) => tidy(element.innerText ?? "").includes(label);
    const innermost = [...document.body.querySelectorAll("*")].filter((box) => says(box) && ![...box.children].some(says));
    return [...innermost.filter((box) => tidy(box.innerText) === label), ...innermost];
  };
  let element;
  try {
    element = matches().find((candidate) => candidate.checkVisibility());
  } catch {
    return null;
  }
  if (!element) return null;
  let path = "";
  for (; element.parentElement && element !== document.body; element = element.parentElement) {
    path = `>:nth-child(${[...element.parentElement.children].indexOf(element) + 1})${path}`;
  }
  return `body${path}`;
};
