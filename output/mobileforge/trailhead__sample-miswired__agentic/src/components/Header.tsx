import { type ReactNode } from "react";
import IconButton from "./IconButton";
import { text } from "../theme";

interface HeaderProps {
  title: string;
  backTo?: string;
  children?: ReactNode;
}

export default function Header({ title, backTo, children }: HeaderProps) {
  return (
    <header className="flex h-10 items-center justify-between">
      {backTo && <IconButton icon="back" label="Back" to={backTo} />}
      <h1 className={backTo ? text.heading : text.title}>{title}</h1>
      <div className="w-10">{children}</div>
    </header>
  );
}
