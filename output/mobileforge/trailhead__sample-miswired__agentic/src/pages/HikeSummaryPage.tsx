import Card from "../components/Card";
import Header from "../components/Header";
import IconButton from "../components/IconButton";
import Landscape from "../components/Landscape";
import Notice from "../components/Notice";
import Progress from "../components/Progress";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import Stats from "../components/Stats";
import TopoMap from "../components/TopoMap";
import { paths } from "../paths";
import { text } from "../theme";
import type { Scene } from "../types";

const sections = [
  { name: "Forest road", percent: 52, pace: "15:40" },
  { name: "Scree slope", percent: 94, pace: "29:15" },
  { name: "Summit ridge", percent: 74, pace: "23:05" },
  { name: "Descent", percent: 60, pace: "18:30" },
];

const photos: Scene[] = ["dusk", "dawn", "forest"];

export default function HikeSummaryPage() {
  return (
    <Screen>
      <Header title="Hike summary" backTo={paths.journal}>
        <IconButton icon="share" label="Share" />
      </Header>
      <div>
        <h2 className="text-2xl font-bold leading-7 tracking-tight">Sunrise on Kestrel Peak</h2>
        <p className={text.caption}>Sunday 21 September, 5:10 to 10:22</p>
      </div>
      <Card>
        <TopoMap
          width={352}
          height={150}
          hills={[
            [30, 40],
            [244, 170],
          ]}
          route="m36 122 40-14 14-36 46 10 30-44 48-10 30 32 44 8 26 44-70 10-62-14-60 20z"
        />
        <div className="p-3">
          <Stats
            items={[
              { value: "14.2 km", label: "Distance" },
              { value: "1,035 m", label: "Ascent" },
              { value: "1,640", label: "Calories" },
            ]}
          />
        </div>
      </Card>
      <Notice icon="flag" title="New personal record">
        Your biggest climb in a single day
      </Notice>
      <Card className="space-y-[7px] px-3.5 py-3">
        <h2 className={text.label}>Pace by section</h2>
        {sections.map(({ name, percent, pace }) => (
          <div key={name} className="grid grid-cols-[84px_1fr_auto] items-center gap-2.5">
            <span className={text.caption}>{name}</span>
            <Progress percent={percent} />
            <b className="text-xs">{pace} /km</b>
          </div>
        ))}
      </Card>
      <SectionTitle title="Photos" action="Add more" />
      <div className="grid grid-cols-3 gap-2">
        {photos.map((scene) => (
          <Landscape key={scene} scene={scene} className="h-[100px] w-full rounded-xl" />
        ))}
      </div>
    </Screen>
  );
}
