import { useNavigate } from "react-router-dom";

export default function Plan() {
  const nav = useNavigate();
  const meals: any = [
    ["早餐", "🥣 南瓜小米粥", 368],
    ["午餐", "🥦 西兰花炒虾仁", 450],
    ["晚餐", "🍖 莲藕排骨汤", 295],
  ];
  return (
    <div className="min-h-screen bg-gray-100 pb-20">
      <div className="flex justify-between bg-orange-500 p-5 text-white">
        <div className="text-3xl">本周食谱</div>
        <button className="underline" onClick={() => nav("/report")}>
          📊 营养周报
        </button>
      </div>
      <div className="flex justify-around bg-white p-3">
        {["周一", "周二", "周三", "周四", "周五"].map((d) => (
          <div key={d} className={d == "周三" ? "text-blue-600" : "text-gray-500"}>
            {d}
          </div>
        ))}
      </div>
      <div className="m-6 rounded bg-white p-6 text-center shadow">
        <div className="text-5xl text-orange-600">1425</div>
        <div>千卡</div>
        <div className="mt-3 text-gray-500">碳水 152 | 蛋白质 78 | 脂肪 46</div>
      </div>
      {meals.map((m: any) => (
        <div key={m[0]} className="mx-6 mt-5 rounded bg-white p-4 shadow">
          <div className="text-xl text-orange-700">{m[0]}</div>
          <div>
            {m[1]} ({m[2]}千卡)
          </div>
        </div>
      ))}
      <div className="fixed bottom-0 left-0 right-0 flex justify-around border-t bg-white p-2">
        <div className="text-center text-gray-500" onClick={() => nav("/")}>
          <div>🧭</div>
          <div>发现</div>
        </div>
        <div className="text-center text-blue-600" onClick={() => nav("/plan")}>
          <div>📅</div>
          <div>计划</div>
        </div>
        <div className="text-center text-gray-500" onClick={() => nav("/list")}>
          <div>🛒</div>
          <div>清单</div>
        </div>
        <div className="text-center text-gray-500" onClick={() => nav("/me")}>
          <div>👤</div>
          <div>我的</div>
        </div>
      </div>
    </div>
  );
}
