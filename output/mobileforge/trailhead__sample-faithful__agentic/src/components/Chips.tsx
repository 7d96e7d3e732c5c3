import { useState } from "react";
import { fill, line } from "../theme";

interface ChipsProps {
  labels: string[];
  initial: string[];
}

export default function Chips({ labels, initial }: ChipsProps) {
  const [chosen, setChosen] = useState(initial);
  const toggle = (label: string) =>
    setChosen(chosen.includes(label) ? chosen.filter((other) => other !== label) : [...chosen, label]);
  return (
    <div className="flex gap-2">
      {labels.map((label) => (
        <button
          key={label}
          aria-pressed={chosen.includes(label)}
          onClick={() => toggle(label)}
          className={`h-[33px] rounded-full border px-[11px] text-[13px] ${chosen.includes(label) ? `border-transparent text-white ${fill.brand}` : `bg-white ${line}`}`}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
