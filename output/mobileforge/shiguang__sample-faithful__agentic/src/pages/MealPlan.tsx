import { Link } from "react-router-dom";
import Caption from "../components/Caption";
import Card from "../components/Card";
import Dish from "../components/Dish";
import Icon from "../components/Icon";
import PageTitle from "../components/PageTitle";
import Progress from "../components/Progress";
import Screen from "../components/Screen";
import TabBar from "../components/TabBar";
import WeekStrip from "../components/WeekStrip";
import { theme } from "../theme";
import type { Recipe } from "../types";

const nutrients = [
  { name: "碳水", eaten: 152, goal: 220, color: theme.amber },
  { name: "蛋白质", eaten: 78, goal: 90, color: theme.accent },
  { name: "脂肪", eaten: 46, goal: 60, color: theme.green },
];

const meals: { name: string; time: string; recipes: (Recipe & { calories: number })[] }[] = [
  {
    name: "早餐",
    time: "07:30",
    recipes: [{ name: "南瓜小米粥", note: "配水煮蛋和全麦馒头", dish: "porridge", calories: 368 }],
  },
  {
    name: "午餐",
    time: "12:00",
    recipes: [
      { name: "西兰花炒虾仁", note: "带饭 · 配杂粮饭", dish: "shrimp", calories: 450 },
      { name: "家常麻婆豆腐", note: "微辣 · 少油版", dish: "tofu", calories: 312 },
    ],
  },
  {
    name: "晚餐",
    time: "18:30",
    recipes: [{ name: "莲藕排骨汤", note: "提前一小时开炖", dish: "soup", calories: 295 }],
  },
];

export default function MealPlan() {
  return (
    <Screen footer={<TabBar active={1} />}>
      <PageTitle title="本周食谱">
        <Link
          to="/plan/report"
          className={`flex h-[31px] items-center gap-1 rounded-full px-3.5 text-[13px] ${theme.accentSoft}`}
        >
          <Icon name="chart" size={16} />
          营养周报
        </Link>
      </PageTitle>
      <WeekStrip initial={2} />
      <Card>
        <div className="flex items-center gap-[18px]">
          <div className="relative grid h-24 w-24 place-content-center text-center">
            <svg
              viewBox="0 0 96 96"
              fill="none"
              strokeWidth={9}
              className={`absolute inset-0 -rotate-90 ${theme.accentText}`}
              aria-hidden
            >
              <circle cx={48} cy={48} r={42} className="stroke-stone-200" />
              <circle cx={48} cy={48} r={42} stroke="currentColor" strokeDasharray="209 264" strokeLinecap="round" />
            </svg>
            <p className="text-[22px] font-bold leading-7">1425</p>
            <p className="text-[11px] leading-4 text-stone-500">千卡</p>
          </div>
          <div className="flex-1 space-y-2">
            {nutrients.map(({ name, eaten, goal, color }) => (
              <div key={name}>
                <div className="flex items-center justify-between text-[13px]">
                  {name}
                  <span className="text-xs text-stone-500">
                    {eaten} / {goal} 克
                  </span>
                </div>
                <Progress percent={(eaten / goal) * 100} color={color} />
              </div>
            ))}
          </div>
        </div>
      </Card>
      {meals.map((meal) => (
        <Card key={meal.name}>
          <div className="-mt-0.5 flex items-center gap-2.5">
            <h2 className="text-[15px] font-bold">{meal.name}</h2>
            <span className="flex-1 text-xs text-stone-500">{meal.time}</span>
            <Icon name="plus" size={18} className={theme.accentText} />
          </div>
          {meal.recipes.map((recipe) => (
            <div key={recipe.name} className="mt-2 flex items-center gap-2.5">
              <Dish kind={recipe.dish} className="h-[58px] w-[58px] rounded-xl" />
              <Caption title={recipe.name} note={recipe.note} />
              <span className="text-xs text-stone-500">{recipe.calories} 千卡</span>
            </div>
          ))}
        </Card>
      ))}
    </Screen>
  );
}
