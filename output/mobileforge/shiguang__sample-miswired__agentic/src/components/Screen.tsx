import { type ReactNode } from "react";
import { theme } from "../theme";

export default function Screen({ children, footer }: { children: ReactNode; footer?: ReactNode }) {
  return (
    <div className={`relative min-h-screen text-sm text-stone-900 ${theme.page}`}>
      <div
        className="absolute inset-x-0 top-0 z-10 flex h-12 items-center justify-between pl-8 pr-6 pt-1 text-base font-semibold"
        aria-hidden
      >
        9:41
        <svg width={74} height={12} fill="currentColor">
          <path d="M0 8h3v4H0zM5 6h3v6H5zM10 3h3v9h-3zM15 0h3v12h-3zM32 12l-8-8q8-7 16 0z" />
          <rect x={47} width={24} height={12} rx={4} />
        </svg>
      </div>
      <main className={`flex flex-col gap-3 px-4 pt-12 ${footer ? "pb-24" : "pb-6"}`}>{children}</main>
      {footer && <div className="fixed inset-x-0 bottom-0 border-t border-stone-200 bg-white">{footer}</div>}
      <div className="pointer-events-none fixed bottom-2 left-1/2 z-30 h-[5px] w-[134px] -translate-x-1/2 rounded-full bg-stone-900" />
    </div>
  );
}
