import { Link } from "react-router-dom";
import Icon, { type IconName } from "./Icon";
import { line } from "../theme";

interface IconButtonProps {
  icon: IconName;
  label: string;
  to?: string;
}

export default function IconButton({ icon, label, to }: IconButtonProps) {
  const look = `grid size-10 place-items-center rounded-full border bg-white ${line}`;
  return to ? (
    <Link to={to} aria-label={label} className={look}>
      <Icon name={icon} />
    </Link>
  ) : (
    <button aria-label={label} className={look}>
      <Icon name={icon} />
    </button>
  );
}
