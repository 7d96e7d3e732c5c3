import { useNavigate } from "react-router-dom";

export default function Add() {
  const nav = useNavigate();
  return (
    <div className="flex min-h-screen items-center bg-gray-600 p-7">
      <div className="w-full rounded bg-white p-5">
        <div className="text-center text-2xl">安排到哪一餐</div>
        <div className="mt-5">选择日期</div>
        <div className="mt-1 flex gap-1">
          {["周三", "周四", "周五", "周六", "周日"].map((d) => (
            <span key={d} className={d == "周六" ? "bg-blue-500 p-2 text-white" : "bg-gray-200 p-2"}>
              {d}
            </span>
          ))}
        </div>
        <div className="mt-5">选择餐次</div>
        <div className="mt-1 flex gap-1">
          {["早餐", "午餐", "晚餐"].map((d) => (
            <span key={d} className={d == "晚餐" ? "bg-blue-500 p-2 text-white" : "bg-gray-200 p-2"}>
              {d}
            </span>
          ))}
        </div>
        <div className="mt-5">用餐人数：3 人</div>
        <button className="mt-6 w-full rounded bg-blue-500 p-3 text-white" onClick={() => nav("/detail")}>
          确定安排
        </button>
      </div>
    </div>
  );
}
