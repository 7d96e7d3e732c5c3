import { useNavigate } from "react-router-dom";

export default function Home() {
  const nav = useNavigate();
  const cats: any = [
    ["🥬", "时令食材"],
    ["⏰", "快手菜"],
    ["🍲", "暖胃汤粥"],
    ["🔥", "低卡轻食"],
  ];
  return (
    <div className="min-h-screen bg-gray-100 pb-20">
      <div className="bg-orange-500 p-5 text-white">
        <div className="text-3xl">今天吃点什么</div>
        <input className="mt-3 w-full rounded p-2" placeholder="🔍 搜索菜谱" />
      </div>
      <div className="flex justify-around bg-white py-5">
        {cats.map((c: any, i: number) => (
          <div key={i} className="text-center" onClick={() => i == 0 && nav("/season")}>
            <div className="text-3xl">{c[0]}</div>
            <div>{c[1]}</div>
          </div>
        ))}
      </div>
      <div className="m-6 rounded bg-white shadow" onClick={() => nav("/detail")}>
        <div className="bg-yellow-200 p-6 text-center text-6xl">🍅</div>
        <div className="p-3 text-center">
          <div className="text-xl">番茄炖牛腩</div>
          <div className="text-red-500">今日主推</div>
        </div>
      </div>
      <div className="mx-6 text-xl">下班就能做</div>
      <div className="mx-6 mt-2 rounded bg-white p-4 shadow">
        🥦 西兰花炒虾仁 <span className="text-gray-400">15分钟</span>
      </div>
      <div className="mx-6 mt-2 rounded bg-white p-4 shadow">
        🌶️ 家常麻婆豆腐 <span className="text-gray-400">20分钟</span>
      </div>
      <div className="fixed bottom-0 left-0 right-0 flex justify-around border-t bg-white p-2">
        <div className="text-center text-blue-600" onClick={() => nav("/")}>
          <div>🧭</div>
          <div>发现</div>
        </div>
        <div className="text-center text-gray-500" onClick={() => nav("/plan")}>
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
