import { Link } from "react-router-dom";

const items: any = [
  ["🏔️", "Larch Meadow Circuit", "9.3 km", "Moderate"],
  ["⛰️", "Raven Crag Traverse", "18.2 km", "Hard"],
];

export default function SavedLists() {
  return (
    <div className="min-h-screen bg-gray-100 p-4 pb-20">
      <div className="mb-4 flex justify-between">
        <h1 className="text-2xl font-semibold">Saved</h1>
        <button>➕</button>
      </div>
      <div className="mb-4 flex border-b">
        <Link to="/saved" className="flex-1 p-2 text-center border-b-2 border-green-500 text-green-600">
          My lists
        </Link>
        <Link to="/offline-maps" className="flex-1 p-2 text-center text-gray-500">
          Offline maps
        </Link>
      </div>
      <div className="grid grid-cols-2 gap-4">
        <div>
          <div
            className="flex items-center justify-center rounded-lg bg-gradient-to-br from-green-300 to-blue-400 text-5xl"
            style={{ height: 90 }}
          >
            🏊
          </div>
          <div className="mt-1">Summer swims</div>
          <div className="text-sm text-gray-400">9 trails</div>
        </div>
        <div>
          <div
            className="flex items-center justify-center rounded-lg bg-gradient-to-br from-green-300 to-blue-400 text-5xl"
            style={{ height: 90 }}
          >
            🏔️
          </div>
          <div className="mt-1">Big summits</div>
          <div className="text-sm text-gray-400">6 trails</div>
        </div>
        <div>
          <div
            className="flex items-center justify-center rounded-lg bg-gradient-to-br from-green-300 to-blue-400 text-5xl"
            style={{ height: 90 }}
          >
            🌲
          </div>
          <div className="mt-1">Rainy day woods</div>
          <div className="text-sm text-gray-400">12 trails</div>
        </div>
        <div>
          <div
            className="flex items-center justify-center rounded-lg bg-gradient-to-br from-green-300 to-blue-400 text-5xl"
            style={{ height: 90 }}
          >
            🌵
          </div>
          <div className="mt-1">Desert road trip</div>
          <div className="text-sm text-gray-400">5 trails</div>
        </div>
      </div>
      <h2 className="mb-2 mt-6 text-lg font-semibold">Recently added</h2>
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
        <Link to="/saved" className="text-center text-xs text-green-600">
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
