import { type ReactNode } from "react";
import Icon, { type IconName } from "./Icon";
import { fill, text } from "../theme";

interface NoticeProps {
  icon: IconName;
  title: string;
  children: ReactNode;
}

export default function Notice({ icon, title, children }: NoticeProps) {
  return (
    <div
      className={`flex h-[65px] items-center gap-2.5 rounded-[18px] border border-orange-200 px-3.5 ${fill.peach} ${text.warning}`}
    >
      <Icon name={icon} size={24} />
      <div>
        <p className={text.label}>{title}</p>
        <p>{children}</p>
      </div>
    </div>
  );
}
