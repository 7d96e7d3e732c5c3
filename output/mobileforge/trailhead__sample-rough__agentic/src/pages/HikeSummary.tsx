import { useNavigate } from "react-router-dom";

const items: any = [
  ["Forest road", "15:40 /km"],
  ["Scree slope", "29:15 /km"],
  ["Summit ridge", "23:05 /km"],
  ["Descent", "18:30 /km"],
];

export default function HikeSummary() {
  const navigate = useNavigate();
  return (
    <div className="min-h-screen bg-white p-4 pb-20">
      <div className="mb-4 flex items-center gap-3">
        <button className="text-2xl" onClick={() => navigate(-1)}>
          ←
        </button>
        <h1 className="text-xl font-semibold">Hike summary</h1>
      </div>
      <p className="mb-3 text-lg">Sunrise on Kestrel Peak</p>
      <div
        className="flex items-center justify-center rounded-lg bg-gradient-to-br from-lime-100 to-green-200 text-5xl"
        style={{ height: 190 }}
      >
        🗺️
      </div>
      <div className="my-4 flex gap-2">
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">14.2 km</div>
          <div className="text-xs text-gray-500">Distance</div>
        </div>
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">1,035 m</div>
          <div className="text-xs text-gray-500">Ascent</div>
        </div>
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">1,640</div>
          <div className="text-xs text-gray-500">Calories</div>
        </div>
      </div>
      <div className="bg-yellow-100 p-3 text-yellow-800">🏆 New personal record</div>
      <h2 className="mb-2 mt-6 text-lg font-semibold">Pace by section</h2>
      {items.map((x: any) => (
        <div key={x[0]} className="flex justify-between border-b py-2">
          <span>{x[0]}</span>
          <span>{x[1]}</span>
        </div>
      ))}
      <h2 className="mb-2 mt-6 text-lg font-semibold">Photos</h2>
      <div className="text-5xl">🌄 🏔️ 🌲</div>
    </div>
  );
}
