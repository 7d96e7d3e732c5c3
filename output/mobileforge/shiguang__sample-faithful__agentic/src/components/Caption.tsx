export default function Caption({ title, note, bold = false }: { title: string; note: string; bold?: boolean }) {
  return (
    <div className="min-w-0 flex-1">
      <p className={bold ? "text-[15px] font-bold" : ""}>{title}</p>
      <p className="text-xs leading-[18px] text-stone-500">{note}</p>
    </div>
  );
}
