import Caption from "../components/Caption";
import Card from "../components/Card";
import Chips from "../components/Chips";
import NavBar from "../components/NavBar";
import Produce from "../components/Produce";
import Screen from "../components/Screen";
import Tag from "../components/Tag";
import { theme } from "../theme";
import type { ProduceItem } from "../types";

const picks: (ProduceItem & { recipes: number })[] = [
  { name: "柿子", note: "霜降前后最甜，可做柿饼", shape: "round", color: "#ee8426", recipes: 24 },
  { name: "山药", note: "口感绵密，蒸煮都合适", shape: "root", color: "#c0996b", recipes: 86 },
  { name: "板栗", note: "烧鸡、焖饭都很香", shape: "egg", color: "#874a2a", recipes: 53 },
  { name: "南瓜", note: "越老越甜，煮粥正好", shape: "round", color: "#e8a13a", recipes: 112 },
  { name: "香菇", note: "伞盖厚实的更鲜", shape: "mushroom", color: "#7a5a42", recipes: 147 },
  { name: "芥蓝", note: "白灼最能吃出清甜", shape: "leaf", color: "#4f9a4f", recipes: 31 },
  { name: "秋梨", note: "加冰糖和银耳慢炖", shape: "egg", color: "#c2b94c", recipes: 42 },
];

export default function SeasonalPicks() {
  return (
    <Screen>
      <NavBar title="时令食材" action={{ icon: "search", label: "搜索" }} />
      <section className={`flex h-[140px] items-center justify-between rounded-2xl px-5 ${theme.banner}`}>
        <div>
          <p>二十四节气</p>
          <h2 className="text-[32px] font-bold leading-[46px]">寒露</h2>
          <p>秋意渐浓，宜吃温热软糯</p>
        </div>
        <svg width={106} height={90} aria-hidden>
          <circle cx={62} cy={37} r={38} fill="#f7e6b9" />
          <path d="M2 38q40-24 102-33M29 24v24M65 13v24" fill="none" stroke="#5c3a22" strokeWidth={3} />
          <circle cx={29} cy={62} r={16} fill="#dc4f2b" />
          <circle cx={65} cy={53} r={19} fill="#ee8426" />
        </svg>
      </section>
      <Chips options={["当季推荐", "蔬菜", "水果", "菌菇"]} />
      <Card list>
        {picks.map((pick) => (
          <div key={pick.name} className="flex h-[71px] items-center gap-2.5">
            <Produce shape={pick.shape} color={pick.color} size={50} />
            <Caption bold title={pick.name} note={pick.note} />
            <Tag green>{pick.recipes} 道菜</Tag>
          </div>
        ))}
      </Card>
    </Screen>
  );
}
