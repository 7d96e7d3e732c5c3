import { type ReactNode } from "react";
import { theme } from "../theme";

export default function Button({
  children,
  soft = false,
  onClick,
}: {
  children: ReactNode;
  soft?: boolean;
  onClick?: () => void;
}) {
  return (
    <button
      onClick={onClick}
      className={`flex h-[46px] w-full items-center justify-center gap-1.5 rounded-full text-[15px] font-bold ${soft ? theme.accentSoft : `${theme.accent} text-white`}`}
    >
      {children}
    </button>
  );
}
