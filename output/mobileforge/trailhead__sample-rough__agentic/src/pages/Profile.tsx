import { Link, useNavigate } from "react-router-dom";

const items: any = [
  ["🎒", "Packing lists", "", "3"],
  ["🔔", "Safety contacts", "", "2"],
  ["⭐", "My ratings", "", "41"],
];

export default function Profile() {
  const navigate = useNavigate();
  return (
    <div className="min-h-screen bg-gray-100 p-4 pb-20">
      <div className="mb-4 flex justify-between">
        <h1 className="text-2xl font-semibold">Profile</h1>
        <button className="text-2xl" onClick={() => navigate("/settings")}>
          ⚙️
        </button>
      </div>
      <div className="text-center">
        <div className="text-6xl">🥾</div>
        <div className="mt-2 text-lg">Weekend Wanderer</div>
        <div className="text-sm text-gray-400">Level 7</div>
      </div>
      <div className="my-4 flex gap-2">
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">128</div>
          <div className="text-xs text-gray-500">Trails done</div>
        </div>
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">23</div>
          <div className="text-xs text-gray-500">Summits</div>
        </div>
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">9 weeks</div>
          <div className="text-xs text-gray-500">Streak</div>
        </div>
      </div>
      <div className="rounded-lg bg-[#15803d] p-4 text-white">
        Autumn challenge: Climb 5,000 metres
        <div className="mt-2 h-3 bg-gray-200">
          <div style={{ width: "68%", height: 12, background: "#22c55e" }} />
        </div>
      </div>
      <h2 className="mb-2 mt-6 text-lg font-semibold">Badges</h2>
      <div className="mb-4 flex justify-around text-4xl">
        <span>🌅</span>
        <span>🏔️</span>
        <span>🌧️</span>
        <span>🌲</span>
      </div>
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
        <Link to="/" className="text-center text-xs text-gray-400">
          <div className="text-xl">🧭</div>Explore
        </Link>
        <Link to="/saved" className="text-center text-xs text-gray-400">
          <div className="text-xl">🔖</div>Saved
        </Link>
        <Link to="/journal" className="text-center text-xs text-gray-400">
          <div className="text-xl">📖</div>Journal
        </Link>
        <Link to="/profile" className="text-center text-xs text-green-600">
          <div className="text-xl">👤</div>Profile
        </Link>
      </div>
    </div>
  );
}
