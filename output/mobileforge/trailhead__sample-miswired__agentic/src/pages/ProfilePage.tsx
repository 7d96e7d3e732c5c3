import Badge from "../components/Badge";
import Card from "../components/Card";
import Header from "../components/Header";
import Icon, { type IconName } from "../components/Icon";
import IconButton from "../components/IconButton";
import Landscape from "../components/Landscape";
import Progress from "../components/Progress";
import Row from "../components/Row";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import Stats from "../components/Stats";
import TabBar from "../components/TabBar";
import { fill, text } from "../theme";

const badges: { label: string; icon: IconName; colour: string }[] = [
  { label: "Early bird", icon: "sun", colour: fill.accent },
  { label: "High places", icon: "peak", colour: "bg-[#656aa2]" },
  { label: "All weather", icon: "rain", colour: "bg-[#3e8fa3]" },
  { label: "Deep woods", icon: "tree", colour: "bg-[#3f7c5a]" },
];

export default function ProfilePage() {
  return (
    <Screen footer={<TabBar active="Profile" />}>
      <Header title="Profile">
        <IconButton icon="gear" label="Settings" />
      </Header>
      <Card className="space-y-3.5 px-3.5 py-3">
        <div className="flex items-center gap-3.5">
          <Landscape scene="lake" className="size-[68px] rounded-full" />
          <div className="flex-1">
            <h2 className={text.heading}>Weekend Wanderer</h2>
            <p className={text.caption}>Walking since 2021</p>
          </div>
          <Badge warning>Level 7</Badge>
        </div>
        <Stats
          items={[
            { value: "128", label: "Trails done" },
            { value: "23", label: "Summits" },
            { value: "9 weeks", label: "Streak" },
          ]}
        />
      </Card>
      <section className={`space-y-[7px] rounded-[18px] px-[15px] py-[13px] text-white ${fill.brand}`}>
        <div className="flex items-center justify-between">
          <div>
            <p className="text-xs text-white/80">Autumn challenge</p>
            <h2 className={text.heading}>Climb 5,000 metres</h2>
          </div>
          <Icon name="peak" size={36} />
        </div>
        <Progress percent={68} onDark />
        <p className="text-xs text-white/80">3,400 m so far, with 26 days to go</p>
      </section>
      <SectionTitle title="Badges" action="All 16" />
      <div className="grid grid-cols-4 gap-2">
        {badges.map(({ label, icon, colour }) => (
          <div key={label} className="flex flex-col items-center gap-1.5">
            <span
              className={`grid size-[60px] place-items-center rounded-full border-4 border-white text-white ${colour}`}
            >
              <Icon name={icon} size={26} />
            </span>
            <span className={text.caption}>{label}</span>
          </div>
        ))}
      </div>
      <Card className="divide-y">
        <Row icon="layers" title="Packing lists" value="3" />
        <Row icon="bell" title="Safety contacts" value="2" />
        <Row icon="star" title="My ratings" value="41" />
      </Card>
    </Screen>
  );
}
