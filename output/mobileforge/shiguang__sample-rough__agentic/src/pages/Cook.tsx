import Header from "../components/Header";

export default function Cook() {
  return (
    <div className="min-h-screen bg-white">
      <Header title="烹饪模式" />
      <div className="p-6 text-center">
        <div className="text-gray-500">第 3 步，共 6 步</div>
        <div className="my-6 text-7xl">🍲</div>
        <div className="text-3xl">小火慢炖</div>
        <div className="mt-3 text-gray-600">倒入牛腩翻炒均匀，加热水，盖上锅盖炖一小时。</div>
        <div className="my-9 text-6xl text-red-500">42:18</div>
        <div className="bg-yellow-100 p-3">💡 小贴士：一定要加热水</div>
        <button className="mr-3 mt-6 rounded bg-gray-300 p-3">上一步</button>
        <button className="rounded bg-blue-500 p-3 text-white">下一步</button>
      </div>
    </div>
  );
}
