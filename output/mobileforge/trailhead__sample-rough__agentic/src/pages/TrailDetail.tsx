import { Link, useNavigate } from "react-router-dom";

export default function TrailDetail() {
  const navigate = useNavigate();
  return (
    <div className="min-h-screen bg-white p-4 pb-20">
      <div className="mb-4 flex items-center gap-3">
        <button className="text-2xl" onClick={() => navigate(-1)}>
          ←
        </button>
        <h1 className="text-xl font-semibold">Eagle Ridge Loop</h1>
      </div>
      <div
        className="flex items-center justify-center rounded-lg bg-gradient-to-br from-green-300 to-blue-400 text-5xl"
        style={{ height: 180 }}
      >
        🏔️
      </div>
      <p className="mt-3 text-sm text-gray-500">⭐ 4.8 · 1,204 ratings · Moderate</p>
      <div className="my-4 flex gap-2">
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">11.4 km</div>
          <div className="text-xs text-gray-500">Length</div>
        </div>
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">640 m</div>
          <div className="text-xs text-gray-500">Climb</div>
        </div>
        <div className="flex-1 rounded bg-[#ecfdf5] p-3 text-center">
          <div className="font-bold">4 h 05</div>
          <div className="text-xs text-gray-500">Time</div>
        </div>
      </div>
      <p className="text-gray-600">
        A steady climb through old cedars opens onto two kilometres of airy ridge.
      </p>
      <h2 className="mb-2 mt-6 text-lg font-semibold">Elevation</h2>
      <div
        className="flex items-center justify-center rounded-lg bg-gradient-to-br from-gray-100 to-gray-200 text-5xl"
        style={{ height: 80 }}
      >
        📈
      </div>
      <Link to="/trail-conditions" className="mt-4 block rounded border p-4">
        ☀️ Trail conditions ›
      </Link>
      <div className="fixed bottom-0 left-0 right-0 flex gap-2 bg-white p-3">
        <button className="flex-1 rounded bg-gray-200 p-3">Download</button>
        <button className="flex-1 rounded bg-green-500 p-3 text-white" onClick={() => navigate("/route-map")}>
          View route
        </button>
      </div>
    </div>
  );
}
