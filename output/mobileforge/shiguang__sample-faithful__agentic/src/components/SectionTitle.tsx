export default function SectionTitle({ title, aside }: { title: string; aside: string }) {
  return (
    <div className="flex h-6 items-center justify-between">
      <h2 className="text-base font-bold">{title}</h2>
      <span className="text-xs text-stone-500">{aside}</span>
    </div>
  );
}
