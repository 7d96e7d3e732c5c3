import { useNavigate } from "react-router-dom";

const items: any = [
  ["🗺️", "Map style", "", "Topographic"],
  ["📶", "Download on Wi-Fi only", "", "On"],
  ["⚠️", "Wrong turn alerts", "", "On"],
  ["⏱️", "Pause automatically", "", "On"],
  ["📍", "Share live location", "", "Off"],
  ["🌇", "Sunset reminder", "", "1 hour before"],
  ["🔒", "Privacy", "", "Only me"],
  ["📤", "Export tracks", "", "GPX"],
];

export default function Settings() {
  const navigate = useNavigate();
  return (
    <div className="min-h-screen bg-gray-100 p-4 pb-20">
      <div className="mb-4 flex items-center gap-3">
        <button className="text-2xl" onClick={() => navigate(-1)}>
          ←
        </button>
        <h1 className="text-xl font-semibold">Settings</h1>
      </div>
      <div className="my-3 flex gap-2">
        <button className="rounded px-3 py-1 text-sm bg-green-500 text-white">Kilometres</button>
        <button className="rounded px-3 py-1 text-sm bg-gray-200">Miles</button>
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
    </div>
  );
}
