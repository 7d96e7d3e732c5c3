import { scenes } from "../theme";
import type { Scene } from "../types";

const treeTops = [
  [20, 125],
  [46, 138],
  [74, 152],
  [262, 152],
  [290, 138],
  [320, 126],
  [346, 140],
];

interface LandscapeProps {
  scene: Scene;
  className: string;
}

export default function Landscape({ scene, className }: LandscapeProps) {
  const [sky, sun, far, middle, near, trees] = scenes[scene];
  return (
    <svg aria-hidden viewBox="0 0 354 190" preserveAspectRatio="xMidYMid slice" className={className}>
      <rect width="354" height="190" fill={sky} />
      <circle cx="236" cy="58" r="27" fill={sun} />
      <path
        d="M70 47h28M54 57h55M272 80h45"
        stroke="white"
        strokeOpacity={0.5}
        strokeWidth={8}
        strokeLinecap="round"
      />
      <path d="m0 118 48-38 34 22 70-68 56 66 30-20 50 34 34-24 32 22v78H0z" fill={far} />
      <path d="m152 34 22 26-13-4-9 11-10-12-14 3z" fill="white" opacity={0.85} />
      <path d="m0 142 66-32 50 22 74-34 68 38 46-16 50 22v48H0z" fill={middle} />
      <path d="M0 158q90-16 177-6t177-4v42H0z" fill={near} />
      {treeTops.map(([x, y]) => (
        <path key={x} d={`M${x} ${y - 8}l12 22h-6l13 20h-8l13 20h-48l13-20h-8l13-20h-6z`} fill={trees} />
      ))}
    </svg>
  );
}
