import { useState } from "react";
import Button from "../components/Button";
import Chips from "../components/Chips";
import ExploreFeed from "../components/ExploreFeed";
import IconButton from "../components/IconButton";
import Row from "../components/Row";
import Screen from "../components/Screen";
import Segments from "../components/Segments";
import Sheet from "../components/Sheet";
import { paths } from "../paths";
import { fill, text } from "../theme";

const lengths = [8, 14, 22, 30, 38, 34, 40, 31, 26, 29, 20, 16, 18, 11, 8, 9, 5, 4];

function LengthRange() {
  return (
    <div className="relative h-[60px]">
      <div className="flex h-11 items-end gap-1">
        {lengths.map((height, index) => (
          <div
            key={index}
            style={{ height }}
            className={`flex-1 rounded ${index > 2 && index < 12 ? fill.sage : fill.track}`}
          />
        ))}
      </div>
      <div className={`mt-1 h-1 ${fill.track}`}>
        <div className={`ml-[16%] h-1 w-1/2 ${fill.brand}`} />
      </div>
      {["left-[13%]", "left-[63%]"].map((side) => (
        <span
          key={side}
          className={`absolute top-[39px] size-[22px] rounded-full border-[3px] border-current bg-white ${text.brand} ${side}`}
        />
      ))}
    </div>
  );
}

function FilterSheet() {
  const [routeType, setRouteType] = useState(0);
  return (
    <div role="dialog" aria-label="Filter trails" className="absolute inset-0 bg-[#1a2821]/60">
      <Sheet>
        <div className="flex items-center justify-between">
          <h2 className="text-[22px] font-bold">Filter trails</h2>
          <IconButton icon="close" label="Close" to={paths.explore} />
        </div>
        <h3 className={text.label}>Difficulty</h3>
        <Chips labels={["Easy", "Moderate", "Hard", "Scramble"]} initial={["Easy", "Moderate"]} />
        <div className="flex justify-between">
          <h3 className={text.label}>Length</h3>
          <b className={`text-[13px] ${text.brand}`}>4 to 15 km</b>
        </div>
        <LengthRange />
        <h3 className={text.label}>Route type</h3>
        <Segments labels={["Loop", "Out and back", "One way"]} value={routeType} onChange={setRouteType} />
        <Row bare icon="tree" title="Mostly shaded" note="Good for hot afternoons" switched />
        <Row bare icon="drop" title="Water on the way" note="Springs, taps or streams" switched={false} />
        <div className="flex gap-2.5">
          <Button outlined className="w-[123px]">
            Reset
          </Button>
          <Button to={paths.explore}>Show 38 trails</Button>
        </div>
      </Sheet>
    </div>
  );
}

export default function TrailFiltersPage() {
  return (
    <Screen footer={<FilterSheet />}>
      <div inert className="space-y-3">
        <ExploreFeed />
      </div>
    </Screen>
  );
}
