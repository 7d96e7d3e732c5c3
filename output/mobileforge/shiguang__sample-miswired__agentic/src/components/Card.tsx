import { type ReactNode } from "react";

export default function Card({ children, list = false }: { children: ReactNode; list?: boolean }) {
  return (
    <section className={`rounded-2xl bg-white px-3.5 ${list ? "divide-y divide-stone-200 py-0.5" : "py-3.5"}`}>
      {children}
    </section>
  );
}
