import Card from "../components/Card";
import Progress from "../components/Progress";
import SavedHeader from "../components/SavedHeader";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import TabBar from "../components/TabBar";
import TopoMap from "../components/TopoMap";
import TrailList from "../components/TrailList";
import { regions } from "../data";
import { text } from "../theme";

export default function OfflineMapsPage() {
  return (
    <Screen footer={<TabBar active="Saved" />}>
      <SavedHeader view={1} />
      <Card className="space-y-[7px] px-3.5 py-3">
        <div className="flex justify-between">
          <h2 className={text.label}>Storage used</h2>
          <b className={`text-[13px] ${text.brand}`}>612 MB of 2 GB</b>
        </div>
        <Progress percent={31} />
        <p className={text.caption}>Downloaded regions work without a signal.</p>
      </Card>
      <Card>
        <TopoMap
          width={352}
          height={112}
          hills={[
            [28, 38],
            [236, 150],
          ]}
          route="m40 84 48-26 44 12 50-40 56 10 36 34 44-18"
        />
        <div className="space-y-2 px-3.5 py-3">
          <div className="flex items-center justify-between">
            <h2 className={text.label}>Northern Fells</h2>
            <p className={text.caption}>Downloading, 64%</p>
          </div>
          <Progress percent={64} />
        </div>
      </Card>
      <SectionTitle title="On this phone" action="Manage" />
      <TrailList trails={regions} />
    </Screen>
  );
}
