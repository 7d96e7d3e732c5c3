import { useState } from "react";

const SCREENS = {
  loans: ["Borrowed books", "Atlas of rivers", "Winter gardening", "Due on Thursday"],
  search: ["Catalogue", "Browse by subject", "Newly arrived", "Local history shelf"],
  renewal: ["Extension granted", "Three more weeks", "No fines outstanding", "Receipt emailed"],
};

export default function App() {
  const [screen, show] = useState<keyof typeof SCREENS>("loans");
  const [title, ...lines]: string[] = SCREENS[screen];
  return (
    <main className="space-y-4 px-6 py-20">
      <h1 className="text-3xl font-bold">{title}</h1>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {screen === "loans" && <button onClick={() => show("renewal")}>Renew all</button>}
      <nav className="fixed inset-x-0 bottom-0 flex h-20 bg-slate-200">
        <button className="flex-1" onClick={() => show("loans")}>Loans</button>
        <button className="flex-1" onClick={() => show("search")}>Search</button>
      </nav>
    </main>
  );
}
