import { Link, useNavigate } from "react-router-dom";

const items: any = [
  ["🌄", "Sunrise on Kestrel Peak", "Sun 21 · 14.2 km", "Record"],
  ["🌲", "Mossy Gorge ramble", "Sat 13 · 12.6 km", "8 photos"],
  ["🏞️", "Three tarns in a day", "Sun 7 · 19.8 km", "5 photos"],
];

export default function Journal() {
  const navigate = useNavigate();
  return (
    <div className="min-h-screen bg-gray-100 p-4 pb-20">
      <div className="mb-4 flex justify-between">
        <h1 className="text-2xl font-semibold">Journal</h1>
        <button>🔍</button>
      </div>
      <div className="rounded-lg bg-white p-4 shadow">
        <div className="text-gray-400">Distance this year</div>
        <div className="text-3xl">326.5 km</div>
        <div className="flex items-end gap-1">
          {[20, 30, 40, 55, 45, 60].map((h: any) => (
            <div key={h} style={{ height: h, flex: 1, background: "#4ade80" }} />
          ))}
        </div>
      </div>
      <div className="my-4 flex gap-2">
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">34</div>
          <div className="text-xs text-gray-500">Hikes</div>
        </div>
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">14,820 m</div>
          <div className="text-xs text-gray-500">Ascent</div>
        </div>
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">102 h</div>
          <div className="text-xs text-gray-500">Outside</div>
        </div>
      </div>
      <h2 className="mb-2 mt-6 text-lg font-semibold">September</h2>
      {items.map((x: any, i: number) => (
        <div
          key={i}
          onClick={() => navigate("/hike-summary")}
          className="mb-3 flex items-center gap-4 rounded-lg bg-white p-4 shadow"
        >
          <div className="text-2xl">{x[0]}</div>
          <div className="flex-1">
            <div>{x[1]}</div>
            <div className="text-sm text-gray-400">{x[2]}</div>
          </div>
          <span className="text-sm text-[#16a34a]">{x[3]}</span>
        </div>
      ))}
      <button className="fixed bottom-20 right-4 rounded bg-[#f97316] p-3 text-white">+ Log a hike</button>
      <div className="fixed bottom-0 left-0 right-0 flex justify-around border-t bg-white py-2">
        <Link to="/" className="text-center text-xs text-gray-400">
          <div className="text-xl">🧭</div>Explore
        </Link>
        <Link to="/saved" className="text-center text-xs text-gray-400">
          <div className="text-xl">🔖</div>Saved
        </Link>
        <Link to="/journal" className="text-center text-xs text-green-600">
          <div className="text-xl">📖</div>Journal
        </Link>
        <Link to="/profile" className="text-center text-xs text-gray-400">
          <div className="text-xl">👤</div>Profile
        </Link>
      </div>
    </div>
  );
}
