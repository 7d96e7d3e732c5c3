// A point at which a finger would land on the element, after scrolling if need be. Null if it is gone.
(selector) => {
  const element = document.querySelector(selector);
  if (!element) return null;
  // From here on, what happens is the tap's doing.
  Object.values(window.__screenproof.happenings).forEach((list) => list.splice(0));
  const SHARES = [0.5, 0.3, 0.7, 0.12, 0.88];
  const CONTROLS = "a[href], button, input, label, [role=button]";
  const isTappable = (other) =>
    other.matches(CONTROLS) || other.onclick || other[Object.keys(other).find((key) => key.startsWith("__reactProps$"))]?.onClick;
  const ownerOf = (start) => {
    let owner = start;
    while (owner && !isTappable(owner)) owner = owner.parentElement;
    return owner;
  };
  const owner = ownerOf(element);
  const isLarge = (other) => other.offsetWidth * other.offsetHeight > innerWidth * innerHeight * 0.5;
  // A card is often tapped through a clear link that is stretched over it.
  const isStretchedLink = (hit) =>
    isTappable(hit) && !isLarge(hit) && hit.parentElement.contains(element) && !hit.innerText?.trim() && !hit.childElementCount && getComputedStyle(hit).backgroundColor === "rgba(0, 0, 0, 0)";
  const lands = (hit, strictly) => {
    if (element.contains(hit)) return !strictly || ownerOf(hit) === owner;
    if (strictly) return false;
    const passedThrough = hit.contains(element) && getComputedStyle(element).pointerEvents === "none";
    return passedThrough || (owner && !isLarge(owner) && owner.contains(hit)) || isStretchedLink(hit);
  };
  const visiblePoint = () => {
    const boxes = [...element.getClientRects()];
    for (const strictly of [true, false]) {
      for (const box of boxes) {
        for (const down of SHARES) {
          for (const across of SHARES) {
            const [x, y] = [box.left + box.width * across, box.top + box.height * down];
            const hit = document.elementFromPoint(x, y);
            if (hit && lands(hit, strictly)) return { x, y };
          }
        }
      }
    }
  };

  const inPlace = visiblePoint();
  if (inPlace) return { point: inPlace, scrolled: false };
  for (const block of ["center", "start", "end"]) {
    element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    const point = visiblePoint();
    if (point) return { point, scrolled: true };
  }
  return { point: null, scrolled: true };
};
