import Header from "../components/Header";

export default function Setting() {
  return (
    <div className="min-h-screen bg-gray-100">
      <Header title="设置" />
      <div className="mx-6 mt-7 text-xl">饮食偏好</div>
      {["口味：微辣", "忌口与过敏：花生", "每日热量目标：1800"].map((x: any) => (
        <div key={x} className="mx-6 mt-2 rounded bg-white p-4 shadow">
          {x}
        </div>
      ))}
      <div className="mx-6 mt-7 text-xl">提醒</div>
      {["备菜提醒", "食材临期提醒"].map((x: any) => (
        <label key={x} className="mx-6 mt-2 block rounded bg-white p-4 shadow">
          <input type="checkbox" defaultChecked /> {x}
        </label>
      ))}
      <div className="mx-6 mt-7 text-xl">通用</div>
      <div className="mx-6 mt-2 rounded bg-white p-4 shadow">清除缓存</div>
      <button className="m-6 rounded bg-red-600 p-3 text-white">退出登录</button>
    </div>
  );
}
