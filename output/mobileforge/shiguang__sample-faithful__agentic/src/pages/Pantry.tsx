import Caption from "../components/Caption";
import Chips from "../components/Chips";
import Icon from "../components/Icon";
import KitchenHeader from "../components/KitchenHeader";
import Produce from "../components/Produce";
import Progress from "../components/Progress";
import Screen from "../components/Screen";
import TabBar from "../components/TabBar";
import { theme } from "../theme";
import type { ProduceItem } from "../types";

const stock: (ProduceItem & { days: number; percent: number })[] = [
  { name: "菠菜", note: "300 克", shape: "leaf", color: "#4f9a4f", days: 1, percent: 14 },
  { name: "口蘑", note: "8 朵", shape: "mushroom", color: "#a67b56", days: 2, percent: 18 },
  { name: "胡萝卜", note: "3 根", shape: "root", color: "#ee8426", days: 9, percent: 46 },
  { name: "土鸡蛋", note: "10 枚", shape: "egg", color: "#dcab76", days: 14, percent: 66 },
  { name: "贝贝南瓜", note: "2 个", shape: "round", color: "#e8a13a", days: 20, percent: 90 },
  { name: "紫洋葱", note: "3 个", shape: "round", color: "#92507f", days: 16, percent: 74 },
  { name: "娃娃菜", note: "2 颗", shape: "leaf", color: "#86b35a", days: 5, percent: 30 },
  { name: "红薯", note: "1 千克", shape: "root", color: "#b5553f", days: 12, percent: 58 },
];

export default function Pantry() {
  return (
    <Screen footer={<TabBar active={2} />}>
      <KitchenHeader />
      <div className="flex h-[67px] items-center gap-2.5 rounded-2xl bg-amber-100 px-3.5">
        <Icon name="clock" size={26} className="text-amber-700" />
        <Caption bold title="2 样食材快过期了" note="菠菜和口蘑，今晚可以煮一锅汤" />
        <Icon name="chevron" size={16} />
      </div>
      <Chips options={["全部 18", "冷藏 9", "冷冻 4", "常温 5"]} />
      <div className="grid grid-cols-2 gap-2.5">
        {stock.map((item) => (
          <article key={item.name} className="space-y-[7px] rounded-2xl bg-white p-3">
            <div className="flex items-center gap-2.5">
              <Produce shape={item.shape} color={item.color} size={44} />
              <Caption bold title={item.name} note={item.note} />
            </div>
            <Progress percent={item.percent} color={item.days < 3 ? theme.accent : theme.green} />
            <p className="text-xs leading-[17px] text-stone-500">还能放 {item.days} 天</p>
          </article>
        ))}
      </div>
    </Screen>
  );
}
