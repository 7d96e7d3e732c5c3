import { type ReactNode } from "react";
import StatusBar from "./StatusBar";
import { fill, text } from "../theme";

interface ScreenProps {
  children: ReactNode;
  backdrop?: ReactNode;
  footer?: ReactNode;
}

export default function Screen({ children, backdrop, footer }: ScreenProps) {
  return (
    <div
      className={`relative mx-auto flex h-screen max-w-md flex-col overflow-hidden text-sm ${fill.page} ${text.ink}`}
    >
      <div className="absolute inset-x-0 top-0">{backdrop}</div>
      <StatusBar />
      <main className="relative flex-1 space-y-3 overflow-y-auto px-[18px] pb-3">{children}</main>
      {footer}
      <div className="absolute bottom-2 left-1/2 h-[5px] w-[134px] -translate-x-1/2 rounded-full bg-current" />
    </div>
  );
}
