import Button from "../components/Button";
import Card from "../components/Card";
import IconButton from "../components/IconButton";
import Row from "../components/Row";
import Screen from "../components/Screen";
import SectionTitle from "../components/SectionTitle";
import Sheet from "../components/Sheet";
import TopoMap from "../components/TopoMap";
import { paths } from "../paths";
import { fill, paint, text } from "../theme";

const markers = [
  { label: "1", left: 118, top: 284 },
  { label: "2", left: 262, top: 188 },
  { label: "3", left: 298, top: 328 },
  { label: "Start", left: 84, top: 468 },
];

function RouteBackdrop() {
  return (
    <>
      <TopoMap
        width={390}
        height={600}
        hills={[
          [32, 40],
          [254, 190],
          [58, 518],
        ]}
        route="M84 468 70 416l16-48-8-50 40-34 14-46 58-18 30-30 42-2 40 36 18 56-22 48 6 46-48 34-44 8-52 44z"
      >
        <path d="M0 296q80-30 130 50t110 94q100 0 150 50v110H0z" fill={paint.woods} />
        <path
          d="M0 154q55 50 34 130-10 66 80 82t110 70 166 84"
          fill="none"
          stroke={paint.water}
          strokeWidth={5}
        />
        <ellipse cx="149" cy="368" rx="43" ry="32" fill={paint.water} />
        <text x="124" y="372" className="fill-cyan-900 text-xs">
          Blue Tarn
        </text>
      </TopoMap>
      {markers.map(({ label, left, top }) => (
        <span
          key={label}
          style={{ left, top }}
          className={`absolute -translate-x-1/2 -translate-y-1/2 rounded-full border-2 border-white px-[9px] text-[13px] font-bold leading-[26px] text-white ${fill.brand}`}
        >
          {label}
        </span>
      ))}
    </>
  );
}

export default function RouteMapPage() {
  return (
    <Screen
      backdrop={<RouteBackdrop />}
      footer={
        <Sheet>
          <SectionTitle title="Waypoints" action="Reverse" />
          <Row bare icon="tree" title="Cedar Gate" note="Last shade before the ridge" value="3.1 km" />
          <Row bare icon="peak" title="Eagle Point" note="Summit cairn and wide views" value="5.8 km" />
          <Row bare icon="drop" title="Otter Creek" note="Refill water, then descend" value="8.0 km" />
          <Button icon="navigate" className="w-full">
            Start navigation
          </Button>
        </Sheet>
      }
    >
      <header className="flex items-center justify-between">
        <IconButton icon="back" label="Back" to={paths.trail} />
        <Card className="px-3 py-[7px]">
          <h1 className={text.label}>Route map</h1>
        </Card>
        <IconButton icon="layers" label="Map layers" />
      </header>
      <div className="absolute right-[18px] top-[354px] space-y-2">
        <IconButton icon="plus" label="Zoom in" />
        <IconButton icon="navigate" label="My position" />
      </div>
    </Screen>
  );
}
