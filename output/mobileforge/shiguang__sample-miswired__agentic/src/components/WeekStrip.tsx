import { useState } from "react";
import { theme } from "../theme";

const days = ["周一", "周二", "周三", "周四", "周五", "周六", "周日"];

export default function WeekStrip({ initial }: { initial: number }) {
  const [selected, setSelected] = useState(initial);
  return (
    <div className="flex gap-1">
      {days.map((day, index) => (
        <button
          key={day}
          onClick={() => setSelected(index)}
          className={`h-14 flex-1 rounded-2xl ${index === selected ? `${theme.accent} text-white` : ""}`}
        >
          <span className={`block text-xs ${index === selected ? "" : "text-stone-500"}`}>{day}</span>
          <span className="block text-[17px] font-bold leading-6">{12 + index}</span>
        </button>
      ))}
    </div>
  );
}
