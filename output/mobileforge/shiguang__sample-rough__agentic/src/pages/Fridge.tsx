import { useNavigate } from "react-router-dom";

export default function Fridge() {
  const nav = useNavigate();
  const data: any = [
    ["🥬 菠菜", 1],
    ["🍄 口蘑", 2],
    ["🥕 胡萝卜", 9],
    ["🥚 土鸡蛋", 14],
    ["🎃 贝贝南瓜", 20],
  ];
  return (
    <div className="min-h-screen bg-gray-100 pb-20">
      <div className="bg-orange-500 p-5 text-3xl text-white">厨房</div>
      <div className="flex gap-6 bg-white p-4">
        <button onClick={() => nav("/list")}>采购清单</button>
        <button className="text-blue-600">我的冰箱</button>
      </div>
      <div className="m-6 bg-red-100 p-3 text-red-700">⚠️ 2 样食材快过期了</div>
      {data.map((x: any) => (
        <div key={x[0]} className="mx-6 mt-2 flex justify-between rounded bg-white p-4 shadow">
          <span>{x[0]}</span>
          <span className="text-gray-400">还能放 {x[1]} 天</span>
        </div>
      ))}
      <div className="fixed bottom-0 left-0 right-0 flex justify-around border-t bg-white p-2">
        <div className="text-center text-gray-500" onClick={() => nav("/")}>
          <div>🧭</div>
          <div>发现</div>
        </div>
        <div className="text-center text-gray-500" onClick={() => nav("/plan")}>
          <div>📅</div>
          <div>计划</div>
        </div>
        <div className="text-center text-blue-600" onClick={() => nav("/list")}>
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
