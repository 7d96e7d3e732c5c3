import { useNavigate } from "react-router-dom";
import IconButton from "./IconButton";
import type { IconName } from "../types";

export default function NavBar({ title, action }: { title: string; action?: { icon: IconName; label: string } }) {
  const navigate = useNavigate();
  return (
    <header className="-mx-2 flex h-[42px] items-center justify-between">
      <IconButton icon="back" label="返回" className="" onClick={() => navigate(-1)} />
      <h1 className="text-[17px] font-bold">{title}</h1>
      {action ? <IconButton {...action} className="" /> : <span className="w-9" />}
    </header>
  );
}
