import Icon from "./Icon";
import type { IconName } from "../types";

interface Props {
  icon: IconName;
  label: string;
  onClick?: () => void;
  className?: string;
}

export default function IconButton({ icon, label, onClick, className = "bg-white" }: Props) {
  return (
    <button
      aria-label={label}
      onClick={onClick}
      className={`grid h-9 w-9 place-items-center rounded-full ${className}`}
    >
      <Icon name={icon} size={20} />
    </button>
  );
}
