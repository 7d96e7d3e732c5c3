import { useNavigate } from "react-router-dom";

export default function TrailFilters() {
  const navigate = useNavigate();
  return (
    <div className="min-h-screen bg-gray-500 p-4 pb-20">
      <div className="fixed bottom-0 left-0 right-0 rounded-t-lg bg-white p-6">
        <div className="mb-4 flex justify-between">
          <h1 className="text-2xl font-semibold">Filter trails</h1>
          <button onClick={() => navigate("/")}>✕</button>
        </div>
        <p>Difficulty</p>
        <div className="my-3 flex gap-2">
          <button className="rounded px-3 py-1 text-sm bg-green-500 text-white">Easy</button>
          <button className="rounded px-3 py-1 text-sm bg-gray-200">Moderate</button>
          <button className="rounded px-3 py-1 text-sm bg-gray-200">Hard</button>
          <button className="rounded px-3 py-1 text-sm bg-gray-200">Scramble</button>
        </div>
        <p>Length: 4 to 15 km</p>
        <input type="range" className="my-3 w-full" />
        <p>Route type</p>
        <div className="my-3 flex gap-2">
          <button className="rounded px-3 py-1 text-sm bg-green-500 text-white">Loop</button>
          <button className="rounded px-3 py-1 text-sm bg-gray-200">Out and back</button>
          <button className="rounded px-3 py-1 text-sm bg-gray-200">One way</button>
        </div>
        <label className="block py-2">
          <input type="checkbox" defaultChecked /> Mostly shaded
        </label>
        <label className="block py-2">
          <input type="checkbox" /> Water on the way
        </label>
        <div className="mt-3 flex gap-2">
          <button className="flex-1 rounded bg-gray-200 p-2">Reset</button>
          <button className="flex-1 rounded bg-[#10b981] p-2 text-white" onClick={() => navigate("/")}>
            Show 38 trails
          </button>
        </div>
      </div>
    </div>
  );
}
