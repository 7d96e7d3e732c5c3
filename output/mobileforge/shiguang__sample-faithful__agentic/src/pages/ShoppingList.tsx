import { useState } from "react";
import Caption from "../components/Caption";
import Card from "../components/Card";
import Icon from "../components/Icon";
import KitchenHeader from "../components/KitchenHeader";
import Progress from "../components/Progress";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import TabBar from "../components/TabBar";
import { theme } from "../theme";

const groups = [
  {
    title: "蔬菜菌菇",
    items: [
      ["番茄", "炖牛腩用", "4 个"],
      ["西兰花", "炒虾仁用", "1 颗"],
      ["莲藕", "选粉藕，炖汤更糯", "2 节"],
      ["鲜香菇", "周五焖饭用", "200 克"],
    ],
  },
  {
    title: "肉蛋水产",
    items: [
      ["牛腩", "肥瘦相间，请摊主切块", "600 克"],
      ["鲜虾仁", "冷冻的也可以", "250 克"],
      ["猪肋排", "周末煲汤用", "500 克"],
    ],
  },
  { title: "调味干货", items: [["郫县豆瓣酱", "家里快用完了", "1 瓶"]] },
];
const total = groups.flatMap((group) => group.items).length;

export default function ShoppingList() {
  const [bought, setBought] = useState(["西兰花", "鲜香菇", "鲜虾仁"]);
  const toggle = (name: string) =>
    setBought(bought.includes(name) ? bought.filter((other) => other !== name) : [...bought, name]);
  return (
    <Screen footer={<TabBar active={2} />}>
      <KitchenHeader />
      <Card>
        <div className="mb-2.5 flex justify-between">
          <p className="text-[15px] font-bold">
            已买 {bought.length} 样，还差 {total - bought.length} 样
          </p>
          <span className={theme.accentText}>预计 ¥128.50</span>
        </div>
        <Progress percent={(bought.length / total) * 100} color={theme.green} />
      </Card>
      {groups.map((group) => (
        <div key={group.title} className="space-y-2.5">
          <SectionTitle title={group.title} aside={`${group.items.length} 样`} />
          <Card list>
            {group.items.map(([name, note, amount]) => (
              <button
                key={name}
                onClick={() => toggle(name)}
                className="flex h-[52px] w-full items-center gap-2.5 text-left"
              >
                <span
                  className={`grid h-5 w-5 place-items-center rounded-full text-white ${bought.includes(name) ? theme.green : "border border-stone-300"}`}
                >
                  <Icon name="check" size={12} />
                </span>
                <Caption title={name} note={note} />
                {amount}
              </button>
            ))}
          </Card>
        </div>
      ))}
      <button
        aria-label="添加食材"
        className={`fixed bottom-24 right-[18px] grid h-[52px] w-[52px] place-items-center rounded-full text-white ${theme.accent}`}
      >
        <Icon name="plus" size={26} />
      </button>
    </Screen>
  );
}
