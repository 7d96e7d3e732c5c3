export const theme = {
  page: "bg-[#fbf7f1]",
  track: "bg-[#f0e8de]",
  accent: "bg-[#dc4f2b]",
  accentText: "text-[#dc4f2b]",
  accentSoft: "bg-[#fdebe2] text-[#dc4f2b]",
  green: "bg-[#3d8750]",
  greenSoft: "bg-[#e5f1e5] text-[#3d8750]",
  amber: "bg-[#e8a13a]",
  banner: "bg-[#3f6b60] text-white",
} as const;
