import Card from "../components/Card";
import Header from "../components/Header";
import Icon, { type IconName } from "../components/Icon";
import IconButton from "../components/IconButton";
import Notice from "../components/Notice";
import Progress from "../components/Progress";
import Row from "../components/Row";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import { paths } from "../paths";
import { fill, text } from "../theme";

const forecast: { time: string; icon: IconName; degrees: number }[] = [
  { time: "10:00", icon: "sun", degrees: 11 },
  { time: "12:00", icon: "sun", degrees: 14 },
  { time: "14:00", icon: "cloud", degrees: 15 },
  { time: "16:00", icon: "cloud", degrees: 13 },
  { time: "18:00", icon: "rain", degrees: 9 },
];

const gauges = [
  { label: "Mud", value: "Low", percent: 18 },
  { label: "Snow cover", value: "None", percent: 3 },
  { label: "Crowds", value: "Busy by noon", percent: 72 },
  { label: "Fire risk", value: "Medium", percent: 48 },
];

export default function TrailConditionsPage() {
  return (
    <Screen>
      <Header title="Trail conditions" backTo={paths.trail}>
        <IconButton icon="bell" label="Alerts" />
      </Header>
      <section className={`rounded-[18px] px-[15px] py-[13px] text-white ${fill.brand}`}>
        <div className="flex items-center justify-between">
          <div>
            <p className="text-xs text-white/80">At the summit, 1,860 m</p>
            <p className="text-[44px] font-bold leading-[53px]">11°C</p>
            <p>Clear, light wind from the west</p>
          </div>
          <Icon name="sun" size={68} className={text.sun} />
        </div>
        <div className="mt-3.5 flex justify-between">
          {forecast.map(({ time, icon, degrees }) => (
            <div key={time} className="flex flex-col items-center gap-[3px]">
              <span className="text-xs text-white/80">{time}</span>
              <Icon name={icon} size={22} />
              <b>{degrees}°</b>
            </div>
          ))}
        </div>
      </section>
      <Notice icon="warning" title="Footbridge closed at km 8">
        Use the stepping stones upstream.
      </Notice>
      <div className="grid grid-cols-2 gap-3">
        {gauges.map(({ label, value, percent }) => (
          <Card key={label} className="px-3.5 py-3">
            <p className={text.caption}>{label}</p>
            <p className={`mb-[7px] ${text.heading}`}>{value}</p>
            <Progress percent={percent} />
          </Card>
        ))}
      </div>
      <SectionTitle title="Latest reports" action="Add report" />
      <Card className="divide-y">
        <Row icon="tree" title="Fallen cedar cleared" note="North switchbacks" value="2 h" />
        <Row icon="drop" title="Spring is flowing well" note="Below the tarn" value="1 d" />
        <Row icon="pin" title="Car park full at 9:30" note="Overflow field is open" value="2 d" />
      </Card>
    </Screen>
  );
}
