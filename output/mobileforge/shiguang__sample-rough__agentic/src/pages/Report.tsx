import Header from "../components/Header";

export default function Report() {
  const data: any = [
    ["谷薯杂粮", 92],
    ["蔬菜水果", 74],
    ["肉蛋水产", 98],
    ["奶类豆类", 51],
  ];
  return (
    <div className="min-h-screen bg-gray-100">
      <Header title="营养周报" />
      <div className="m-6 rounded bg-white p-6 text-center shadow">
        <div>日均摄入</div>
        <div className="text-5xl text-orange-600">1720</div>
        <div>千卡</div>
        <div className="mt-3 flex items-end gap-1">
          {[40, 50, 30, 45, 65, 70, 35].map((h) => (
            <div key={h} className="flex-1 bg-blue-400" style={{ height: h }} />
          ))}
        </div>
      </div>
      <div className="mx-6 text-xl">膳食结构</div>
      {data.map((x: any) => (
        <div key={x[0]} className="mx-6 mt-2 flex justify-between rounded bg-white p-4 shadow">
          <span>{x[0]}</span>
          <span className="text-gray-400">{x[1]}%</span>
        </div>
      ))}
      <div className="m-6 bg-yellow-100 p-3">💡 下周建议：早餐加一杯豆浆</div>
    </div>
  );
}
