export const text = {
  ink: "text-[#1a2821]",
  muted: "text-[#646f68]",
  brand: "text-[#235940]",
  warning: "text-[#a3421a]",
  sun: "text-[#f5cf7a]",
  accent: "text-[#d9622b]",
  title: "text-[27px] font-bold leading-8 tracking-tight",
  heading: "text-[17px] font-bold leading-[23px] tracking-[-0.01em]",
  label: "text-[15px] font-semibold leading-5 tracking-[-0.01em]",
  caption: "text-xs text-[#646f68]",
} as const;

export const fill = {
  page: "bg-[#f7f5ee]",
  brand: "bg-[#235940]",
  mint: "bg-[#e0eedd]",
  sage: "bg-[#9cc3a2]",
  accent: "bg-[#d9622b]",
  peach: "bg-[#fbe9d8]",
  track: "bg-[#e8e6db]",
  sun: "bg-[#f5cf7a]",
} as const;

export const line = "border-[#e5e2d7]";

export const paint = {
  brand: "#235940",
  mint: "#e0eedd",
  route: "#d9622b",
  land: "#e8eed9",
  contour: "#bcc8a3",
  woods: "#d5e5c3",
  water: "#a5d0de",
} as const;

/** Sky, sun, then the ridges from far to near. */
export const scenes = {
  dawn: ["#fcdcb4", "#f6a56b", "#c98b7c", "#7f6a80", "#3f5659", "#203c33"],
  lake: ["#cfe7ec", "#fff6d6", "#8fb3c4", "#5b8f96", "#4fa2b3", "#235940"],
  forest: ["#e5f0d2", "#fcfce6", "#a8c79c", "#6fa37c", "#3f7c5a", "#1e4633"],
  dusk: ["#c9c3e6", "#fdeedb", "#948fc4", "#656aa2", "#414d7d", "#222f4d"],
  desert: ["#fde8c8", "#fff9ec", "#ecb080", "#d87f4c", "#b0532f", "#5e3620"],
} as const;
