const outlines = {
  compass: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M16 8l-2 6-6 2 2-6z",
  bookmark: "M6 4h12v17l-6-5-6 5z",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  user: "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0M4 21q8-11 16 0",
  search: "M18 11a7 7 0 1 1-14 0 7 7 0 0 1 14 0m-2 5 5 5",
  sliders: "M4 8h3m4 0h9M4 16h9m4 0h3M11 8a2 2 0 1 1-4 0 2 2 0 0 1 4 0m6 8a2 2 0 1 1-4 0 2 2 0 0 1 4 0",
  sun: "M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5",
  cloud: "M7 18a4 4 0 0 1 0-8 5 5 0 0 1 10 0 4 4 0 0 1 0 8z",
  rain: "M7 15a4 4 0 0 1 0-8 5 5 0 0 1 10 0 4 4 0 0 1 0 8zm2 3-1 3m5-3-1 3m5-3-1 3",
  back: "m15 5-7 7 7 7",
  chevron: "m9 5 7 7-7 7",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zm6 4h4",
  tree: "m12 3 5 7h-3l5 7H5l5-7H7zm0 14v4",
  drop: "M12 3q14 17 0 18-14-1 0-18",
  pin: "M12 21C-1 9 8 3 12 3s13 6 0 18m2-11a2 2 0 1 1-4 0 2 2 0 0 1 4 0",
  peak: "M2 20 9 6l5 8 3-4 5 10z",
  warning: "M12 3 2 20h20zm0 7v4m0 3v.1",
  download: "M12 3v12m-5-5 5 5 5-5M5 20h14",
  map: "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
  layers: "m12 4 9 5-9 5-9-5zM3 14l9 5 9-5",
  navigate: "M20 4 4 11l7 2 2 7z",
  flag: "M5 21V4h14l-3 4 3 4H5",
  star: "m12 3 3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z",
  clock: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0m-9-5v5l3 2",
  gear: "M15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0M10 2h4l1 4 4-1 3 4-3 3 3 3-3 4-4-1-1 4h-4l-1-4-4 1-3-4 3-3-3-3 3-4 4 1z",
} as const;

export type IconName = keyof typeof outlines;

interface IconProps {
  name: IconName;
  size?: number;
  className?: string;
}

export default function Icon({ name, size = 20, className = "" }: IconProps) {
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={1.8}
      strokeLinecap="round"
      strokeLinejoin="round"
      className={`shrink-0 ${className}`}
    >
      <path d={outlines[name]} />
    </svg>
  );
}
