import { type ReactNode } from "react";

export default function Sheet({ children }: { children: ReactNode }) {
  return (
    <section className="absolute inset-x-0 bottom-0 space-y-3 rounded-t-3xl bg-white px-[18px] pb-8 pt-[9px]">
      <div className="mx-auto h-[5px] w-10 rounded-full bg-stone-300" />
      {children}
    </section>
  );
}
