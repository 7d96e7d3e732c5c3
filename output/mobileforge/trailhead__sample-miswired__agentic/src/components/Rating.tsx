import Icon from "./Icon";

export default function Rating({ value }: { value: number }) {
  return (
    <span className="flex items-center gap-1 text-[13px] font-bold">
      <Icon name="star" size={14} className="fill-current text-amber-500" />
      {value}
    </span>
  );
}
