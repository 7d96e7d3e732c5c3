import Card from "./Card";
import type { Stat } from "../types";

export default function StatRow({ stats }: { stats: Stat[] }) {
  return (
    <Card>
      <div className="flex text-center">
        {stats.map((stat) => (
          <div key={stat.label} className="flex-1">
            <p className="text-xl font-bold leading-[30px]">{stat.value}</p>
            <p className="text-xs text-stone-500">{stat.label}</p>
          </div>
        ))}
      </div>
    </Card>
  );
}
