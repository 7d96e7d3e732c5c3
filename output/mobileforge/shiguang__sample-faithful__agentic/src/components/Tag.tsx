import { type ReactNode } from "react";
import { theme } from "../theme";

export default function Tag({ children, green = false }: { children: ReactNode; green?: boolean }) {
  return (
    <span className={`rounded-md px-2 text-[11px] leading-5 ${green ? theme.greenSoft : theme.accentSoft}`}>
      {children}
    </span>
  );
}
