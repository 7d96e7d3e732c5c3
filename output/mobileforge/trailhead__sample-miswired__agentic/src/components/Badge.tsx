import { type ReactNode } from "react";
import { fill, text } from "../theme";

interface BadgeProps {
  children: ReactNode;
  warning?: boolean;
}

export default function Badge({ children, warning }: BadgeProps) {
  const tone = warning ? `${fill.peach} ${text.warning}` : `${fill.mint} ${text.brand}`;
  return <span className={`rounded-lg px-2 text-[11px] font-semibold leading-5 ${tone}`}>{children}</span>;
}
