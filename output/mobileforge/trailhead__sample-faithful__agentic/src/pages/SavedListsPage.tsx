import Card from "../components/Card";
import Landscape from "../components/Landscape";
import SavedHeader from "../components/SavedHeader";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import TabBar from "../components/TabBar";
import TrailList from "../components/TrailList";
import { recentTrails } from "../data";
import { text } from "../theme";
import type { Trail } from "../types";

const lists: Omit<Trail, "badge">[] = [
  { name: "Summer swims", details: "9 trails · 58 km", scene: "lake" },
  { name: "Big summits", details: "6 trails · 104 km", scene: "dusk" },
  { name: "Rainy day woods", details: "12 trails · 71 km", scene: "forest" },
  { name: "Desert road trip", details: "5 trails · 43 km", scene: "desert" },
];

export default function SavedListsPage() {
  return (
    <Screen footer={<TabBar active="Saved" />}>
      <SavedHeader view={0} />
      <div className="grid grid-cols-2 gap-3">
        {lists.map(({ name, details, scene }) => (
          <Card key={name}>
            <Landscape scene={scene} className="h-[108px] w-full" />
            <div className="px-3.5 py-2.5">
              <p className={text.label}>{name}</p>
              <p className={text.caption}>{details}</p>
            </div>
          </Card>
        ))}
      </div>
      <SectionTitle title="Recently added" action="Sort" />
      <TrailList trails={recentTrails} />
    </Screen>
  );
}
