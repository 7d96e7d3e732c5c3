import { paths } from "./paths";
import type { Trail } from "./types";

export const popularTrails: Trail[] = [
  { name: "Mirror Lake Path", details: "5.2 km · 120 m · 14 min away", scene: "lake", badge: "Easy" },
  { name: "Fern Hollow Falls", details: "8.7 km · 310 m · 22 min away", scene: "forest", badge: "Moderate" },
  {
    name: "Granite Saddle",
    details: "16.9 km · 1,180 m · 40 min away",
    scene: "dusk",
    badge: "Hard",
    warning: true,
  },
  { name: "Juniper Wash", details: "6.1 km · 90 m · 45 min away", scene: "desert", badge: "Easy" },
];

export const recentTrails: Trail[] = [
  { name: "Larch Meadow Circuit", details: "Added yesterday · 9.3 km", scene: "dawn", badge: "Moderate" },
  {
    name: "Raven Crag Traverse",
    details: "Added on Tuesday · 18.2 km",
    scene: "dusk",
    badge: "Hard",
    warning: true,
  },
  { name: "Heron Bay Boardwalk", details: "Added last week · 3.4 km", scene: "lake", badge: "Easy" },
];

export const regions: Trail[] = [
  { name: "Alder Valley Reserve", details: "248 MB · contours every 10 m", scene: "forest", badge: "Ready" },
  { name: "Silver Lakes Basin", details: "196 MB · satellite and paths", scene: "lake", badge: "Ready" },
  {
    name: "Redwall Canyon",
    details: "168 MB · three months old",
    scene: "desert",
    badge: "Update",
    warning: true,
  },
];

export const hikes: Trail[] = [
  {
    name: "Sunrise on Kestrel Peak",
    details: "Sun 21 · 14.2 km · 5 h 12",
    scene: "dusk",
    badge: "Record",
    to: paths.hike,
  },
  { name: "Mossy Gorge ramble", details: "Sat 13 · 12.6 km · 3 h 40", scene: "forest", badge: "8 photos" },
  { name: "Three tarns in a day", details: "Sun 7 · 19.8 km · 6 h 25", scene: "lake", badge: "5 photos" },
  { name: "Evening at the quarry", details: "Wed 3 · 6.4 km · 1 h 30", scene: "desert", badge: "Note" },
];
