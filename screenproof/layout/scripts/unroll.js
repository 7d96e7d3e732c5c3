// Lets a frame of fixed height fill the viewport, so that its main scroller shows as much as a long screenshot does.
// With `onlyLook`, says whether there is such a scroller.
({ onlyLook }) => {
  const hidden = (element) => element.scrollHeight - element.clientHeight;
  const scrollers = [...document.querySelectorAll("body, body *")].filter(
    (element) => hidden(element) > 1 && element.clientWidth > innerWidth / 2 && /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
  const main = scrollers.sort((a, b) => b.clientHeight - a.clientHeight)[0];
  if (onlyLook || !main) return Boolean(main);
  const chain = [];
  for (let element = main; element && !chain.includes(element); element = element.parentElement) chain.push(element);
  // The frame is the outermost of these that stops short of the viewport's foot.
  const shortfall = (element) => innerHeight - element.getBoundingClientRect().bottom;
  const isBounded = (element) => element === main || element.offsetHeight >= screen.height * 0.6;
  const room = Math.min(...chain.filter((element) => isBounded(element) && shortfall(element) > 150).map(shortfall));
  if (!Number.isFinite(room)) return;
  const heights = chain.map((element) => [element, element.offsetHeight, shortfall(element)]);
  for (const [element, height, short] of heights) {
    if (short < room) continue;
    element.style.setProperty?.("box-sizing", "border-box", "important");
    element.style.setProperty?.("max-height", "none", "important");
    element.style.setProperty?.("height", `${height + room}px`, "important");
  }
};
