import { text } from "../theme";

interface SectionTitleProps {
  title: string;
  action: string;
}

export default function SectionTitle({ title, action }: SectionTitleProps) {
  return (
    <div className="flex items-center justify-between">
      <h2 className={text.heading}>{title}</h2>
      <button className={`text-[13px] font-semibold ${text.brand}`}>{action}</button>
    </div>
  );
}
