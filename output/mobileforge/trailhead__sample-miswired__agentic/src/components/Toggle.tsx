import { useState } from "react";
import { fill } from "../theme";

interface ToggleProps {
  label: string;
  initial?: boolean;
}

export default function Toggle({ label, initial = false }: ToggleProps) {
  const [on, setOn] = useState(initial);
  return (
    <button
      role="switch"
      aria-label={label}
      aria-checked={on}
      onClick={() => setOn(!on)}
      className={`flex h-7 w-[46px] rounded-full p-[3px] ${on ? `justify-end ${fill.brand}` : "bg-stone-300"}`}
    >
      <span className="size-[22px] rounded-full bg-white" />
    </button>
  );
}
