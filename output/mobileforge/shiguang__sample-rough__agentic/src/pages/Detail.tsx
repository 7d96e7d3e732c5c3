import { useNavigate } from "react-router-dom";
import Header from "../components/Header";

export default function Detail() {
  const nav = useNavigate();
  return (
    <div className="min-h-screen bg-white">
      <Header title="菜谱" />
      <div className="bg-yellow-200 p-10 text-center text-7xl">🍅</div>
      <div className="p-6">
        <div className="text-center text-3xl">番茄炖牛腩</div>
        <div className="mt-2 text-center text-gray-500">番茄分两次下锅，汤汁浓郁。</div>
        <div className="mt-3 text-center text-orange-600">90分钟 | 426千卡 | 简单 | ⭐4.9</div>
        <div className="mt-7 text-xl">用料</div>
        <ul className="ml-6 list-disc leading-8">
          {["牛腩 600克", "番茄 4个", "胡萝卜 1根", "洋葱 半个"].map((x) => (
            <li key={x}>{x}</li>
          ))}
        </ul>
        <button className="mt-6 w-full rounded bg-gray-300 p-3" onClick={() => nav("/add")}>
          加入计划
        </button>
        <button className="mt-2 w-full rounded bg-blue-500 p-3 text-white" onClick={() => nav("/cook")}>
          开始烹饪
        </button>
      </div>
    </div>
  );
}
