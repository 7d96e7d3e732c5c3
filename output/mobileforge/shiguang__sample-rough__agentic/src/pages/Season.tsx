import Header from "../components/Header";

export default function Season() {
  const data: any = [
    ["🍊 柿子", 24],
    ["🍠 山药", 86],
    ["🌰 板栗", 53],
    ["🎃 南瓜", 112],
    ["🍄 香菇", 147],
  ];
  return (
    <div className="min-h-screen bg-gray-100">
      <Header title="时令食材" />
      <div className="bg-green-500 p-9 text-center text-white">
        <div className="text-4xl">🍂 寒露</div>
        <div className="mt-2">二十四节气</div>
      </div>
      <div className="m-6 text-xl">当季推荐</div>
      {data.map((x: any) => (
        <div key={x[0]} className="mx-6 mt-2 flex justify-between rounded bg-white p-4 shadow">
          <span>{x[0]}</span>
          <span className="text-gray-400">{x[1]} 道菜</span>
        </div>
      ))}
    </div>
  );
}
