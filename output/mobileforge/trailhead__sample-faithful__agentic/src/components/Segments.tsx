import { fill, text } from "../theme";

interface SegmentsProps {
  labels: string[];
  value: number;
  onChange: (index: number) => void;
}

export default function Segments({ labels, value, onChange }: SegmentsProps) {
  return (
    <div className={`flex h-[41px] rounded-[14px] p-[3px] font-semibold ${fill.track}`}>
      {labels.map((label, index) => (
        <button
          key={label}
          aria-pressed={index === value}
          onClick={() => onChange(index)}
          className={`flex-1 rounded-[11px] ${index === value ? "bg-white" : text.muted}`}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
