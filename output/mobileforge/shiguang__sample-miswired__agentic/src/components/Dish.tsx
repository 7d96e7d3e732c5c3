import type { DishKind } from "../types";

const palettes: Record<DishKind, string[]> = {
  beef: ["#f6cfa8", "#35495a", "#d9482b", "#7a3b22", "#f7a23b"],
  shrimp: ["#dcebcf", "#ffffff", "#e9f0cf", "#4f9a4f", "#f29a7c"],
  tofu: ["#f7e6b9", "#3f6b60", "#b8351f", "#fbf1d9", "#6b2a17"],
  porridge: ["#d9e6ea", "#ffffff", "#f7d577", "#ee9424", "#c43e2a"],
  soup: ["#f2dad7", "#a8553a", "#f1dfb4", "#d9a392", "#fffaf0"],
};
const angles = [0, 55, 120, 175, 240, 300];

export default function Dish({ kind, className }: { kind: DishKind; className: string }) {
  const [table, bowl, sauce, chunk, garnish] = palettes[kind];
  return (
    <svg viewBox="-180 -80 360 160" preserveAspectRatio="xMidYMid slice" className={className} aria-hidden>
      <rect x={-180} y={-80} width={360} height={160} fill={table} />
      <path d="M-180 10l88-32 44 102h-132z" fill="#fff" opacity={0.45} />
      <circle cx={-100} cy={17} r={13} fill={garnish} stroke="#fff" strokeWidth={5} />
      <path d="M91-64l-7 133M101-63l-8 133" stroke="#8a5a36" strokeWidth={3.5} />
      <circle r={60} fill={sauce} stroke={bowl} strokeWidth={12} />
      {angles.map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <rect x={22} y={-10} width={21} height={20} rx={6} fill={chunk} />
          <circle cx={angle % 2 ? 36 : 15} cy={angle % 2 ? 22 : 9} r={6} fill={garnish} />
        </g>
      ))}
      <path d="M0 3q-15 0-14-15 12 0 14 10 4-13 17-11Q16 2 0 3" fill="#3d8750" />
    </svg>
  );
}
