import { useNavigate } from "react-router-dom";

const items: any = [
  ["🌲", "Cedar Gate", "Last shade before the ridge", "3.1 km"],
  ["⛰️", "Eagle Point", "Summit cairn", "5.8 km"],
  ["💧", "Otter Creek", "Refill water", "8.0 km"],
];

export default function RouteMap() {
  const navigate = useNavigate();
  return (
    <div className="min-h-screen bg-gray-100 p-4 pb-20">
      <div className="mb-4 flex items-center gap-3">
        <button className="text-2xl" onClick={() => navigate(-1)}>
          ←
        </button>
        <h1 className="text-xl font-semibold">Route map</h1>
      </div>
      <div
        className="flex items-center justify-center rounded-lg bg-gradient-to-br from-lime-100 to-green-200 text-5xl"
        style={{ height: 300 }}
      >
        🗺️
      </div>
      <h2 className="mb-2 mt-6 text-lg font-semibold">Waypoints</h2>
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
      <button className="w-full rounded bg-[#059669] p-3 text-white">Start navigation</button>
    </div>
  );
}
