import { useState } from "react";
import { theme } from "../theme";

export default function Toggle({ label, initial }: { label: string; initial: boolean }) {
  const [on, setOn] = useState(initial);
  return (
    <button
      role="switch"
      aria-label={label}
      aria-checked={on}
      onClick={() => setOn(!on)}
      className={`flex h-[26px] w-11 rounded-full p-0.5 ${on ? `justify-end ${theme.accent}` : "bg-stone-300"}`}
    >
      <span className="h-[22px] w-[22px] rounded-full bg-white" />
    </button>
  );
}
