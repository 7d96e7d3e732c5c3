import { Link, useNavigate } from "react-router-dom";
import Caption from "../components/Caption";
import Dish from "../components/Dish";
import Icon from "../components/Icon";
import IconButton from "../components/IconButton";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import TabBar from "../components/TabBar";
import Tag from "../components/Tag";
import { theme } from "../theme";
import type { IconName, Recipe } from "../types";

const categories: { label: string; icon: IconName; tint: string; to?: string }[] = [
  { label: "时令食材", icon: "leaf", tint: theme.greenSoft, to: "/kitchen/fridge" },
  { label: "快手菜", icon: "clock", tint: theme.accentSoft },
  { label: "暖胃汤粥", icon: "bowl", tint: "bg-amber-100 text-amber-700" },
  { label: "低卡轻食", icon: "flame", tint: "bg-slate-200 text-cyan-700" },
  { label: "烘焙甜点", icon: "cake", tint: "bg-pink-100 text-pink-700" },
];

const quickRecipes: Recipe[] = [
  { name: "西兰花炒虾仁", note: "15 分钟 · 186 千卡", dish: "shrimp" },
  { name: "家常麻婆豆腐", note: "20 分钟 · 312 千卡", dish: "tofu" },
  { name: "南瓜小米粥", note: "30 分钟 · 368 千卡", dish: "porridge" },
  { name: "莲藕排骨汤", note: "60 分钟 · 295 千卡", dish: "soup" },
];

export default function Discover() {
  const navigate = useNavigate();
  return (
    <Screen footer={<TabBar active={0} />}>
      <header className="flex items-center justify-between pt-0.5">
        <div>
          <p className="text-xs leading-[18px] text-stone-500">10月14日 周三 · 寒露</p>
          <h1 className="text-2xl font-bold leading-[34px]">今天吃点什么</h1>
        </div>
        <IconButton icon="bell" label="通知" />
      </header>
      <label className="flex h-10 items-center gap-2.5 rounded-full bg-white px-3.5 text-stone-500">
        <Icon name="search" size={18} />
        <input className="flex-1 outline-none placeholder:text-stone-500" placeholder="搜索菜谱、食材或做法" />
      </label>
      <div className="flex justify-between px-2">
        {categories.map(({ label, icon, tint, to }) => (
          <button
            key={label}
            onClick={() => to && navigate(to)}
            className="flex flex-col items-center gap-1 text-xs leading-[18px]"
          >
            <span className={`grid h-[46px] w-[46px] place-items-center rounded-full ${tint}`}>
              <Icon name={icon} />
            </span>
            {label}
          </button>
        ))}
      </div>
      <Link to="/recipe/tomato-beef" className="overflow-hidden rounded-2xl bg-white">
        <Dish kind="beef" className="h-40 w-full" />
        <div className="flex items-center px-3.5 py-3">
          <Caption bold title="番茄炖牛腩" note="90 分钟 · 4.9 分 · 2.3 万人做过" />
          <Tag>今日主推</Tag>
        </div>
      </Link>
      <SectionTitle title="下班就能做" aside="查看更多" />
      <div className="grid grid-cols-2 gap-2.5">
        {quickRecipes.map((recipe) => (
          <article key={recipe.name} className="overflow-hidden rounded-2xl bg-white">
            <Dish kind={recipe.dish} className="h-[104px] w-full" />
            <div className="px-3 py-2">
              <Caption bold title={recipe.name} note={recipe.note} />
            </div>
          </article>
        ))}
      </div>
    </Screen>
  );
}
