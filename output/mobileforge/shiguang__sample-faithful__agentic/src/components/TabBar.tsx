import { Link } from "react-router-dom";
import Icon from "./Icon";
import { theme } from "../theme";
import type { IconName } from "../types";

const tabs: { to: string; label: string; icon: IconName }[] = [
  { to: "/", label: "发现", icon: "compass" },
  { to: "/plan", label: "计划", icon: "calendar" },
  { to: "/kitchen", label: "清单", icon: "basket" },
  { to: "/me", label: "我的", icon: "user" },
];

export default function TabBar({ active }: { active: number }) {
  return (
    <nav className="flex h-[82px] px-1 pt-2">
      {tabs.map((tab, index) => (
        <Link
          key={tab.to}
          to={tab.to}
          className={`flex flex-1 flex-col items-center gap-0.5 text-[11px] ${index === active ? theme.accentText : "text-stone-500"}`}
        >
          <Icon name={tab.icon} size={24} />
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
