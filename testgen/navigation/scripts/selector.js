// The path from the body to the first visible one of these elements.
(elements) => {
  let element = elements.find((candidate) => candidate.checkVisibility());
  if (!element) return null;
  let path = "";
  for (; element.parentElement && element !== document.body; element = element.parentElement) {
    path = `>:nth-child(${[...element.parentElement.children].indexOf(element) + 1})${path}`;
  }
  return `body${path}`;
};
