import { useState } from "react";
import { useNavigate } from "react-router-dom";
import AddToPlanSheet from "../components/AddToPlanSheet";
import Button from "../components/Button";
import Card from "../components/Card";
import Dish from "../components/Dish";
import Icon from "../components/Icon";
import IconButton from "../components/IconButton";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import StatRow from "../components/StatRow";
import Tag from "../components/Tag";
import type { Stat } from "../types";

const stats: Stat[] = [
  { value: "90", label: "分钟" },
  { value: "426", label: "千卡每份" },
  { value: "简单", label: "难度" },
  { value: "4.9", label: "评分" },
];
const ingredients = [
  ["牛腩", "600 克"],
  ["番茄", "4 个"],
  ["胡萝卜", "1 根"],
  ["洋葱", "半个"],
  ["生抽", "2 勺"],
  ["姜片、八角", "少许"],
];

export default function RecipeDetail() {
  const navigate = useNavigate();
  const [planning, setPlanning] = useState(false);
  const actions = (
    <div className="flex gap-2.5 px-4 pb-8 pt-2.5">
      <Button soft onClick={() => setPlanning(true)}>
        <Icon name="calendar" size={18} />
        加入计划
      </Button>
      <Button onClick={() => navigate("cook")}>
        <Icon name="play" size={18} />
        开始烹饪
      </Button>
    </div>
  );
  return (
    <Screen footer={actions}>
      <div className="relative -mx-4 -mt-12">
        <Dish kind="beef" className="h-[290px] w-full" />
        <div className="absolute inset-x-4 top-[52px] flex gap-2.5">
          <IconButton icon="back" label="返回" className="mr-auto bg-white" onClick={() => navigate("/")} />
          <IconButton icon="heart" label="收藏" />
          <IconButton icon="share" label="分享" />
        </div>
      </div>
      <div className="pt-0.5">
        <div className="flex items-center gap-2.5">
          <h1 className="flex-1 text-2xl font-bold leading-[34px]">番茄炖牛腩</h1>
          <Tag>家常菜</Tag>
          <Tag green>高蛋白</Tag>
        </div>
        <p className="text-stone-500">番茄分两次下锅，汤汁浓郁，牛腩软烂入味。</p>
      </div>
      <StatRow stats={stats} />
      <SectionTitle title="用料" aside="3 人份" />
      <Card list>
        {ingredients.map(([name, amount]) => (
          <div key={name} className="flex h-[41px] items-center justify-between">
            {name}
            <span className="text-stone-500">{amount}</span>
          </div>
        ))}
      </Card>
      {planning && <AddToPlanSheet onClose={() => setPlanning(false)} />}
    </Screen>
  );
}
