import { type ReactNode } from "react";

export default function PageTitle({ title, children }: { title: string; children: ReactNode }) {
  return (
    <header className="flex h-[38px] items-center justify-between">
      <h1 className="text-2xl font-bold">{title}</h1>
      {children}
    </header>
  );
}
