// Drawing, on the parent's screenshot, the control that leads to a page.
import { h } from "./dom.js";

const SMALLEST = 0.005;
const percent = (share) => `${share * 100}%`;
const placed = (box) => ({ left: percent(box.x), top: percent(box.y), width: percent(box.width), height: percent(box.height) });
const clamp = (share) => Math.round(Math.min(Math.max(share, 0), 1) * 1e4) / 1e4;

export function boxEditor(source, box, onDrawn) {
  const outline = h("div.outline", { hidden: !box, style: box ? placed(box) : {} });
  const surface = h("div.surface", { id: "trigger-surface" }, h("img", { src: source, alt: "The parent's screenshot", draggable: false }), outline);
  const pointAt = ({ clientX, clientY }) => {
    const { left, top, width, height } = surface.getBoundingClientRect();
    return { x: clamp((clientX - left) / width), y: clamp((clientY - top) / height) };
  };
  const between = (a, b) => ({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: clamp(Math.abs(a.x - b.x)), height: clamp(Math.abs(a.y - b.y)) });

  surface.onpointerdown = (down) => {
    const start = pointAt(down);
    surface.setPointerCapture(down.pointerId);
    surface.onpointermove = (move) => {
      outline.hidden = false;
      Object.assign(outline.style, placed(between(start, pointAt(move))));
    };
    surface.onpointerup = (up) => {
      surface.onpointermove = surface.onpointerup = null;
      const drawn = between(start, pointAt(up));
      if (drawn.width > SMALLEST && drawn.height > SMALLEST) return onDrawn(drawn);
      outline.hidden = !box;
      if (box) Object.assign(outline.style, placed(box));
    };
  };
  return surface;
}
