import { theme } from "../theme";

export default function Progress({ percent, color }: { percent: number; color: string }) {
  return (
    <div className={`h-1.5 rounded-full ${theme.track}`}>
      <div className={`h-full rounded-full ${color}`} style={{ width: `${percent}%` }} />
    </div>
  );
}
