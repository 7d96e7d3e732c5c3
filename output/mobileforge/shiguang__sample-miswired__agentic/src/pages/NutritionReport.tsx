import Card from "../components/Card";
import NavBar from "../components/NavBar";
import Produce from "../components/Produce";
import Progress from "../components/Progress";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import StatRow from "../components/StatRow";
import Tag from "../components/Tag";
import { theme } from "../theme";
import type { Stat } from "../types";

const week: [string, number][] = [
  ["一", 1620],
  ["二", 1750],
  ["三", 1480],
  ["四", 1690],
  ["五", 1950],
  ["六", 2010],
  ["日", 1540],
];
const dailyGoal = 1800;
const stats: Stat[] = [
  { value: "16", label: "在家吃的餐数" },
  { value: "28", label: "食材种类" },
  { value: "86", label: "均衡得分" },
];
const foodGroups: [string, number, string][] = [
  ["谷薯杂粮", 92, theme.amber],
  ["蔬菜水果", 74, theme.green],
  ["肉蛋水产", 98, theme.accent],
  ["奶类豆类", 51, "bg-stone-500"],
];

export default function NutritionReport() {
  return (
    <Screen>
      <NavBar title="营养周报" action={{ icon: "share", label: "分享" }} />
      <Card>
        <div className="flex items-center justify-between text-xs text-stone-500">
          10月5日至11日 · 日均摄入<Tag green>达标 5 天</Tag>
        </div>
        <p className="h-[52px]">
          <span className="text-[34px] font-bold leading-[48px]">1720</span> 千卡
        </p>
        <div className="flex items-end justify-between px-2 text-xs text-stone-500">
          {week.map(([day, calories]) => (
            <div key={day} className="flex w-6 flex-col items-center gap-1">
              <span>{calories}</span>
              <div
                className={`w-6 rounded-md ${calories > dailyGoal ? theme.accent : "bg-orange-200"}`}
                style={{ height: calories / 10 - 79 }}
              />
              <span>{day}</span>
            </div>
          ))}
        </div>
      </Card>
      <StatRow stats={stats} />
      <SectionTitle title="膳食结构" aside="对比每日目标" />
      <Card>
        <div className="space-y-3">
          {foodGroups.map(([name, percent, color]) => (
            <div key={name}>
              <div className="mb-1 flex justify-between">
                {name}
                <b>{percent}%</b>
              </div>
              <Progress percent={percent} color={color} />
            </div>
          ))}
        </div>
      </Card>
      <section className={`flex items-center gap-2.5 rounded-2xl p-3.5 ${theme.greenSoft}`}>
        <Produce shape="leaf" color="#4f9a4f" size={44} />
        <div className="text-stone-900">
          <h2 className="text-[15px] font-bold">下周建议</h2>
          <p>奶类和豆类偏少，早餐加一杯豆浆。</p>
        </div>
      </section>
    </Screen>
  );
}
