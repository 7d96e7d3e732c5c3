export const paths = {
  explore: "/",
  filters: "/filters",
  trail: "/trail",
  conditions: "/trail/conditions",
  route: "/trail/route",
  saved: "/saved",
  offline: "/saved/offline",
  journal: "/journal",
  hike: "/journal/hike",
  profile: "/profile",
  settings: "/settings",
} as const;
