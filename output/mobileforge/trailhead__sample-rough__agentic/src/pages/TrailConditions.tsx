import { useNavigate } from "react-router-dom";

const items: any = [
  ["🌲", "Fallen cedar cleared", "North switchbacks", "2 h"],
  ["💧", "Spring is flowing well", "Below the tarn", "1 d"],
];

export default function TrailConditions() {
  const navigate = useNavigate();
  return (
    <div className="min-h-screen bg-gray-100 p-4 pb-20">
      <div className="mb-4 flex items-center gap-3">
        <button className="text-2xl" onClick={() => navigate(-1)}>
          ←
        </button>
        <h1 className="text-xl font-semibold">Trail conditions</h1>
      </div>
      <div className="rounded-lg bg-[#3b82f6] p-6 text-center text-white">
        <div className="text-4xl">☀️ 11°C</div>
        <p>Clear, light wind from the west</p>
      </div>
      <div className="mt-4 bg-yellow-100 p-3 text-yellow-800">⚠️ Footbridge closed at km 8</div>
      <div className="my-4 flex gap-2">
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">Low</div>
          <div className="text-xs text-gray-500">Mud</div>
        </div>
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">None</div>
          <div className="text-xs text-gray-500">Snow cover</div>
        </div>
      </div>
      <div className="my-4 flex gap-2">
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">Busy by noon</div>
          <div className="text-xs text-gray-500">Crowds</div>
        </div>
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">Medium</div>
          <div className="text-xs text-gray-500">Fire risk</div>
        </div>
      </div>
      <h2 className="mb-2 mt-6 text-lg font-semibold">Latest reports</h2>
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
    </div>
  );
}
