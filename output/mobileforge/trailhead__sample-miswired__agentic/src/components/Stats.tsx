import { line, text } from "../theme";
import type { Stat } from "../types";

export default function Stats({ items }: { items: Stat[] }) {
  return (
    <div className="grid grid-cols-3 divide-x text-center">
      {items.map(({ value, label }) => (
        <div key={label} className={line}>
          <p className={text.heading}>{value}</p>
          <p className={text.caption}>{label}</p>
        </div>
      ))}
    </div>
  );
}
