import { Link, useNavigate } from "react-router-dom";

const items: any = [
  ["🏞️", "Mirror Lake Path", "5.2 km", "Easy"],
  ["🌲", "Fern Hollow Falls", "8.7 km", "Moderate"],
  ["⛰️", "Granite Saddle", "16.9 km", "Hard"],
];

export default function Explore() {
  const navigate = useNavigate();
  return (
    <div className="min-h-screen bg-gray-100 p-4 pb-20">
      <div className="mb-4 flex justify-between">
        <h1 className="text-2xl font-semibold">Find your trail</h1>
        <span>☀️ 17°C</span>
      </div>
      <div className="flex gap-2">
        <input className="flex-1 rounded border p-2" placeholder="Search peaks, parks and lakes" />
        <button className="rounded bg-green-500 px-3" onClick={() => navigate("/trail-filters")}>
          🎚️
        </button>
      </div>
      <div className="my-3 flex gap-2">
        <button className="rounded px-3 py-1 text-sm bg-green-500 text-white">Nearby</button>
        <button className="rounded px-3 py-1 text-sm bg-gray-200">Lakes</button>
        <button className="rounded px-3 py-1 text-sm bg-gray-200">Summits</button>
        <button className="rounded px-3 py-1 text-sm bg-gray-200">Forest</button>
      </div>
      <div className="cursor-pointer rounded-lg bg-white shadow" onClick={() => navigate("/trail-detail")}>
        <div
          className="flex items-center justify-center rounded-lg bg-gradient-to-br from-green-300 to-blue-400 text-5xl"
          style={{ height: 130 }}
        >
          🏔️
        </div>
        <div className="p-4">
          <div className="font-bold">Eagle Ridge Loop</div>
          <div className="text-sm text-gray-400">Moderate · 11.4 km · ⭐ 4.8</div>
        </div>
      </div>
      <h2 className="mb-2 mt-6 text-lg font-semibold">Popular near you</h2>
      {items.map((x: any, i: number) => (
        <div key={i} className="mb-3 flex items-center gap-4 rounded-lg bg-white p-4 shadow">
          <div className="text-2xl">{x[0]}</div>
          <div className="flex-1">
            <div>{x[1]}</div>
            <div className="text-sm text-gray-400">{x[2]}</div>
          </div>
          <span className="text-sm text-[#16a34a]">{x[3]}</span>
        </div>
      ))}
      <div className="fixed bottom-0 left-0 right-0 flex justify-around border-t bg-white py-2">
        <Link to="/" className="text-center text-xs text-green-600">
          <div className="text-xl">🧭</div>Explore
        </Link>
        <Link to="/saved" className="text-center text-xs text-gray-400">
          <div className="text-xl">🔖</div>Saved
        </Link>
        <Link to="/journal" className="text-center text-xs text-gray-400">
          <div className="text-xl">📖</div>Journal
        </Link>
        <Link to="/profile" className="text-center text-xs text-gray-400">
          <div className="text-xl">👤</div>Profile
        </Link>
      </div>
    </div>
  );
}
