import { useState } from "react";
import { theme } from "../theme";

export default function Chips({
  options,
  initial = 0,
  stretch = false,
}: {
  options: string[];
  initial?: number;
  stretch?: boolean;
}) {
  const [selected, setSelected] = useState(initial);
  return (
    <div className="flex gap-2">
      {options.map((option, index) => (
        <button
          key={option}
          onClick={() => setSelected(index)}
          className={`h-[31px] rounded-full px-3.5 text-[13px] ${stretch ? "flex-1" : ""} ${index === selected ? "bg-stone-900 text-white" : theme.track}`}
        >
          {option}
        </button>
      ))}
    </div>
  );
}
