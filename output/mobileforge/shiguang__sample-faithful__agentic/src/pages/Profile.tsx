import { useNavigate } from "react-router-dom";
import Caption from "../components/Caption";
import Card from "../components/Card";
import Dish from "../components/Dish";
import Icon from "../components/Icon";
import IconButton from "../components/IconButton";
import PageTitle from "../components/PageTitle";
import Produce from "../components/Produce";
import Progress from "../components/Progress";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import StatRow from "../components/StatRow";
import TabBar from "../components/TabBar";
import Tag from "../components/Tag";
import { theme } from "../theme";
import type { IconName, Recipe, Stat } from "../types";

const stats: Stat[] = [
  { value: "128", label: "收藏" },
  { value: "64", label: "做过" },
  { value: "37", label: "关注" },
  { value: "412", label: "获赞" },
];
const works: Recipe[] = [
  { name: "麻婆豆腐", note: "昨天", dish: "tofu" },
  { name: "排骨汤", note: "10月11日", dish: "soup" },
  { name: "小米粥", note: "10月9日", dish: "porridge" },
];
const menu: [IconName, string, string][] = [
  ["heart", "收藏夹", "6 个分组"],
  ["book", "私房菜谱", "9 道"],
  ["user", "家庭成员", "3 人"],
  ["clock", "浏览记录", ""],
];

export default function Profile() {
  const navigate = useNavigate();
  return (
    <Screen footer={<TabBar active={3} />}>
      <PageTitle title="我的">
        <IconButton icon="settings" label="设置" onClick={() => navigate("/settings")} />
      </PageTitle>
      <div className="flex items-center gap-3.5">
        <Produce shape="round" color="#dc4f2b" size={66} />
        <div>
          <div className="flex items-center gap-2.5">
            <h2 className="text-xl font-bold">小满的厨房</h2>
            <Tag>掌勺 6 级</Tag>
          </div>
          <p className="text-xs text-stone-500">好好吃饭的第 286 天</p>
        </div>
      </div>
      <StatRow stats={stats} />
      <section className={`space-y-2.5 rounded-2xl p-3.5 ${theme.banner}`}>
        <div className="flex justify-between">
          <h2 className="text-[15px] font-bold">十月开火挑战</h2>12 / 20 天
        </div>
        <Progress percent={60} color={theme.amber} />
        <p className="text-xs">再下厨 8 天，点亮金秋小厨徽章</p>
      </section>
      <SectionTitle title="最近作品" aside="全部 64" />
      <div className="grid grid-cols-3 gap-2 text-center">
        {works.map((work) => (
          <div key={work.name}>
            <Dish kind={work.dish} className="mb-1 h-[100px] w-full rounded-xl" />
            <Caption title={work.name} note={work.note} />
          </div>
        ))}
      </div>
      <Card list>
        {menu.map(([icon, label, count]) => (
          <div key={label} className="flex h-[45px] items-center gap-2.5">
            <Icon name={icon} size={20} className={theme.accentText} />
            <span className="flex-1">{label}</span>
            <span className="text-xs text-stone-500">{count}</span>
            <Icon name="chevron" size={14} className="text-stone-500" />
          </div>
        ))}
      </Card>
    </Screen>
  );
}
