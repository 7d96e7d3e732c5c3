import { type ReactNode } from "react";
import { paint } from "../theme";

interface TopoMapProps {
  width: number;
  height: number;
  route: string;
  hills: [number, number][];
  children?: ReactNode;
}

const rings = [14, 28, 42, 56, 72, 88, 104];

export default function TopoMap({ width, height, route, hills, children }: TopoMapProps) {
  return (
    <svg role="img" aria-label="Map of the route" viewBox={`0 0 ${width} ${height}`} className="w-full">
      <rect width={width} height={height} fill={paint.land} />
      {children}
      <g fill="none" strokeLinejoin="round" strokeLinecap="round">
        {hills.flatMap(([x, y]) =>
          rings.map((radius) => (
            <ellipse
              key={`${x}-${radius}`}
              cx={x}
              cy={y}
              rx={radius * 1.1}
              ry={radius}
              stroke={paint.contour}
            />
          )),
        )}
        <path d={route} stroke="white" strokeWidth={8} />
        <path d={route} stroke={paint.route} strokeWidth={4.5} />
      </g>
    </svg>
  );
}
