import Badge from "../components/Badge";
import Card from "../components/Card";
import Header from "../components/Header";
import Icon from "../components/Icon";
import IconButton from "../components/IconButton";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import Stats from "../components/Stats";
import TabBar from "../components/TabBar";
import TrailList from "../components/TrailList";
import { hikes } from "../data";
import { fill, text } from "../theme";

const months = Object.entries({ Feb: 28, Mar: 43, Apr: 57, May: 78, Jun: 65, Jul: 92, Aug: 70, Sep: 84 });

export default function JournalPage() {
  return (
    <Screen
      footer={
        <>
          <button
            className={`absolute bottom-24 right-[18px] flex h-[50px] items-center gap-2 rounded-full px-5 text-white ${text.label} ${fill.accent}`}
          >
            <Icon name="plus" />
            Log a hike
          </button>
          <TabBar active="Journal" />
        </>
      }
    >
      <Header title="Journal">
        <IconButton icon="search" label="Search the journal" />
      </Header>
      <Card className="space-y-2.5 px-3.5 py-3">
        <div className="flex items-center justify-between">
          <div>
            <p className={text.caption}>Distance this year</p>
            <p className={text.title}>326.5 km</p>
          </div>
          <Badge>Up 18% on last year</Badge>
        </div>
        <div className="flex items-end gap-3 text-center">
          {months.map(([month, height]) => (
            <div key={month} className="flex-1">
              <div
                style={{ height }}
                className={`mb-1 rounded-lg ${month === "Sep" ? fill.accent : fill.sage}`}
              />
              <p className={text.caption}>{month}</p>
            </div>
          ))}
        </div>
        <Stats
          items={[
            { value: "34", label: "Hikes" },
            { value: "14,820 m", label: "Ascent" },
            { value: "102 h", label: "Outside" },
          ]}
        />
      </Card>
      <SectionTitle title="September" action="Calendar" />
      <TrailList trails={hikes} />
    </Screen>
  );
}
