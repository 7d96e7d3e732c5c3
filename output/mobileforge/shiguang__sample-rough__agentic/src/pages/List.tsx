import { useNavigate } from "react-router-dom";

export default function List() {
  const nav = useNavigate();
  return (
    <div className="min-h-screen bg-gray-100 pb-20">
      <div className="bg-orange-500 p-5 text-3xl text-white">厨房</div>
      <div className="flex gap-6 bg-white p-4">
        <button className="text-blue-600">采购清单</button>
        <button onClick={() => nav("/fridge")}>我的冰箱</button>
      </div>
      <div className="m-6 bg-green-100 p-3 text-green-800">已买 3 样，还差 5 样</div>
      <div className="mx-6 text-xl">蔬菜菌菇</div>
      {["番茄 4个", "西兰花 1颗", "莲藕 2节"].map((x: any) => (
        <label key={x} className="mx-6 mt-2 block rounded bg-white p-4 shadow">
          <input type="checkbox" /> {x}
        </label>
      ))}
      <div className="mx-6 mt-7 text-xl">肉蛋水产</div>
      {["牛腩 600克", "鲜虾仁 250克"].map((x: any) => (
        <label key={x} className="mx-6 mt-2 block rounded bg-white p-4 shadow">
          <input type="checkbox" /> {x}
        </label>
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
