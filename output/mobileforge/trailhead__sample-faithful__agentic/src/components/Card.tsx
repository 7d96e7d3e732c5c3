import { type ReactNode } from "react";
import { line } from "../theme";

interface CardProps {
  children: ReactNode;
  className?: string;
}

export default function Card({ children, className = "" }: CardProps) {
  return (
    <div className={`overflow-hidden rounded-[18px] border bg-white ${line} ${className}`}>{children}</div>
  );
}
