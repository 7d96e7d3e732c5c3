import { type ReactNode } from "react";
import { Link } from "react-router-dom";
import Icon, { type IconName } from "./Icon";
import { fill, text } from "../theme";

interface ButtonProps {
  children: ReactNode;
  icon?: IconName;
  to?: string;
  outlined?: boolean;
  className?: string;
}

export default function Button({ children, icon, to, outlined, className = "flex-1" }: ButtonProps) {
  const tone = outlined ? `border border-current ${text.brand}` : `${fill.brand} text-white`;
  const look = `flex h-[50px] items-center justify-center gap-2 rounded-full ${text.label} ${tone} ${className}`;
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  return to ? (
    <Link to={to} className={look}>
      {content}
    </Link>
  ) : (
    <button className={look}>{content}</button>
  );
}
