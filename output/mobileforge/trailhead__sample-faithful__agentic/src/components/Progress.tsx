import { fill } from "../theme";

interface ProgressProps {
  percent: number;
  onDark?: boolean;
}

export default function Progress({ percent, onDark }: ProgressProps) {
  return (
    <div className={`h-[7px] w-full rounded-full ${onDark ? "bg-white/20" : fill.track}`}>
      <div
        className={`h-full rounded-full ${onDark ? fill.sun : fill.brand}`}
        style={{ width: `${percent}%` }}
      />
    </div>
  );
}
