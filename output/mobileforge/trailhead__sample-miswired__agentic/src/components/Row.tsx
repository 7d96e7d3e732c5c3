import Icon, { type IconName } from "./Icon";
import Toggle from "./Toggle";
import { fill, line, text } from "../theme";

interface RowProps {
  icon: IconName;
  title: string;
  note?: string;
  value?: string;
  switched?: boolean;
  bare?: boolean;
}

export default function Row({ icon, title, note, value, switched, bare }: RowProps) {
  return (
    <div className={`flex items-center gap-2.5 ${bare ? "" : "px-3.5 py-2.5"} ${line}`}>
      <span className={`grid size-9 place-items-center rounded-xl ${fill.mint} ${text.brand}`}>
        <Icon name={icon} />
      </span>
      <div className="flex-1">
        <p className={text.label}>{title}</p>
        {note && <p className={text.caption}>{note}</p>}
      </div>
      {switched === undefined ? (
        <span className={`flex items-center gap-1.5 ${text.muted}`}>
          {value}
          <Icon name="chevron" size={15} />
        </span>
      ) : (
        <Toggle label={title} initial={switched} />
      )}
    </div>
  );
}
