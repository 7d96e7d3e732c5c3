export default function StatusBar() {
  return (
    <div
      aria-hidden
      className="relative flex h-[52px] shrink-0 items-center justify-between pl-[38px] pr-7 text-base font-semibold"
    >
      9:41
      <svg width="76" height="14" fill="currentColor">
        <path d="M1 9h3v4H1zm5-2h3v6H6zm5-3h3v9h-3zm5-3h3v12h-3zM26 5q8-8 16 0l-8 8z" />
        <rect x="50.5" y="1.5" width="23" height="11" rx="4" fill="none" stroke="currentColor" />
        <rect x="52" y="3" width="16" height="8" rx="2" />
      </svg>
    </div>
  );
}
