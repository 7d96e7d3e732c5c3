import { Link } from "react-router-dom";
import Icon, { type IconName } from "./Icon";
import { paths } from "../paths";
import { fill, line, text } from "../theme";
import type { Choice } from "../types";

const tabs: (Choice & { icon: IconName })[] = [
  { label: "Explore", icon: "compass", to: paths.explore },
  { label: "Saved", icon: "bookmark", to: paths.journal },
  { label: "Journal", icon: "book", to: paths.saved },
  { label: "Profile", icon: "user", to: paths.profile },
];

export default function TabBar({ active }: { active: string }) {
  return (
    <nav className={`grid h-[84px] shrink-0 grid-cols-4 border-t bg-white px-2 pt-[7px] ${line}`}>
      {tabs.map(({ label, icon, to }) => (
        <Link
          key={label}
          to={to}
          aria-current={label === active ? "page" : undefined}
          className={`flex flex-col items-center text-[11px] font-semibold leading-4 ${label === active ? text.brand : text.muted}`}
        >
          <span
            className={`grid h-[30px] w-14 place-items-center rounded-full ${label === active ? fill.mint : ""}`}
          >
            <Icon name={icon} size={22} />
          </span>
          {label}
        </Link>
      ))}
    </nav>
  );
}
