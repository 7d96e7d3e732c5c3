import type { IconName } from "../types";

const paths: Record<IconName, string> = {
  compass: "M21 12a9 9 0 11-18 0 9 9 0 0118 0M15 9l-1.5 4.5L9 15l1.5-4.5z",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M8 14h3",
  basket: "M3 10h18l-2 10H5zM7 10l3-6M17 10l-3-6M10 14v3M14 14v3",
  user: "M16 8a4 4 0 11-8 0 4 4 0 018 0M4 21a8 7 0 0116 0",
  bell: "M5 17l1-2v-5a6 6 0 0112 0v5l1 2zM10 20h4",
  search: "M18 11a7 7 0 11-14 0 7 7 0 0114 0M16 16l5 5",
  leaf: "M5 19C4 9 10 4 20 4c0 10-5 16-15 15l9-9",
  clock: "M21 12a9 9 0 11-18 0 9 9 0 0118 0M12 7v5l3 2",
  bowl: "M3 12h18a9 8 0 01-18 0M8 5v3M12 3v5M16 5v3",
  flame: "M12 3c1 5 6 7 6 12a6 6 0 01-12 0l2-5 2 2z",
  cake: "M4 12h16v8H4zM4 16h16M12 8v4M12 4v1",
  chart: "M6 20v-8M12 20V5M18 20V10",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  share: "M12 15V3M8 7l4-4 4 4M5 11v9h14v-9",
  check: "M5 12l5 5 9-9",
  settings: "M15 12a3 3 0 11-6 0 3 3 0 016 0M10 3h4l1 3 3-1 3 4-2 3 2 3-3 4-3-1-1 3h-4l-1-3-3 1-3-4 2-3-2-3 3-4 3 1z",
  heart: "M12 20C-3 10 7 0 12 8c5-8 15 2 0 12",
  book: "M12 6L3 4v14l9 2 9-2V4zv14",
  back: "M15 5l-7 7 7 7",
  chevron: "M9 5l7 7-7 7",
  play: "M7 5l12 7-12 7z",
  close: "M5 5l14 14M19 5L5 19",
};

export default function Icon({ name, size = 22, className }: { name: IconName; size?: number; className?: string }) {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={1.8}
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
      aria-hidden
    >
      <path d={paths[name]} />
    </svg>
  );
}
