import { useNavigate } from "react-router-dom";

export default function Me() {
  const nav = useNavigate();
  return (
    <div className="min-h-screen bg-gray-100 pb-20">
      <div className="flex justify-between bg-orange-500 p-5 text-3xl text-white">
        <div>我的</div>
        <button onClick={() => nav("/setting")}>⚙️</button>
      </div>
      <div className="bg-white p-7 text-center">
        <div className="text-6xl">🍅</div>
        <div className="mt-3 text-2xl">小满的厨房</div>
        <div className="mt-2 text-gray-500">128 收藏 · 64 做过 · 37 关注</div>
      </div>
      <div className="m-6 rounded bg-green-500 p-4 text-white">十月开火挑战 12/20</div>
      <div className="mx-6 text-xl">最近作品</div>
      <div className="mx-6 my-3 text-5xl">🌶️ 🍖 🥣</div>
      <div className="mx-6 mt-2 rounded bg-white p-4 shadow">❤️ 收藏夹</div>
      <div className="mx-6 mt-2 rounded bg-white p-4 shadow">📖 私房菜谱</div>
      <div className="mx-6 mt-2 rounded bg-white p-4 shadow">👪 家庭成员</div>
      <div className="fixed bottom-0 left-0 right-0 flex justify-around border-t bg-white p-2">
        <div className="text-center text-gray-500" onClick={() => nav("/")}>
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
        <div className="text-center text-blue-600" onClick={() => nav("/me")}>
          <div>👤</div>
          <div>我的</div>
        </div>
      </div>
    </div>
  );
}
