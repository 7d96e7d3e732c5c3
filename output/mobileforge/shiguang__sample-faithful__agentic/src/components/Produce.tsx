import type { ProduceItem } from "../types";

const shapes: Record<ProduceItem["shape"], string> = {
  round: "M9 27a15 12 0 1030 0 15 12 0 10-30 0",
  root: "M10 39q6-20 17-24l7 7q-5 11-24 17",
  egg: "M24 10c-12 4-15 29 0 29s12-25 0-29",
  mushroom: "M9 25a15 15 0 0130 0H28v13h-8V25z",
  leaf: "M11 36q-2-26 27-26 0 28-27 26",
};

export default function Produce({ shape, color, size }: Pick<ProduceItem, "shape" | "color"> & { size: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 48 48" aria-hidden>
      <rect width={48} height={48} rx={12} fill={color} opacity={0.16} />
      <path d={shapes[shape]} fill={color} />
      {shape === "round" && <path d="M24 10l2 5 6 1-8 3-8-3 6-1z" fill="#3d8750" />}
    </svg>
  );
}
