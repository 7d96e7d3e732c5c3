import { Link } from "react-router-dom";
import Badge from "../components/Badge";
import Button from "../components/Button";
import Card from "../components/Card";
import IconButton from "../components/IconButton";
import Landscape from "../components/Landscape";
import Rating from "../components/Rating";
import Row from "../components/Row";
import Screen from "../components/Screen";
import Stats from "../components/Stats";
import { paths } from "../paths";
import { fill, line, paint, text } from "../theme";

const elevation = "M0 68l30-6 27-13 24 2 34-24 27-7 22-14 25 9 22-3 30 25 31 6 26 18 26 7";

export default function TrailDetailPage() {
  return (
    <Screen
      backdrop={<Landscape scene="dawn" className="h-[264px] w-full" />}
      footer={
        <div className={`flex gap-2.5 border-t bg-white px-[18px] pb-8 pt-3 ${line}`}>
          <Button outlined icon="download">
            Download
          </Button>
          <Button icon="map" to={paths.route}>
            View route
          </Button>
        </div>
      }
    >
      <div className="flex h-44 justify-between">
        <IconButton icon="back" label="Back" to={paths.explore} />
        <div className="flex gap-2.5">
          <IconButton icon="share" label="Share" />
          <IconButton icon="bookmark" label="Save trail" />
        </div>
      </div>
      <div className={`-mx-[18px] space-y-3 rounded-t-3xl p-[18px] ${fill.page}`}>
        <div>
          <div className="flex items-center justify-between">
            <h1 className={text.title}>Eagle Ridge Loop</h1>
            <Badge>Moderate</Badge>
          </div>
          <div className="mt-0.5 flex items-center gap-2.5">
            <Rating value={4.8} />
            <p className={text.caption}>1,204 ratings · Alder Valley Reserve</p>
          </div>
        </div>
        <Card className="p-3">
          <Stats
            items={[
              { value: "11.4 km", label: "Length" },
              { value: "640 m", label: "Climb" },
              { value: "4 h 05", label: "Time" },
            ]}
          />
        </Card>
        <p className="leading-[19px]">
          A steady climb through old cedars opens onto two kilometres of airy ridge. Walk it clockwise to
          reach the tarn in time for lunch.
        </p>
        <Card className="px-3.5 py-3">
          <div className="flex items-center justify-between">
            <h2 className={text.label}>Elevation</h2>
            <p className={text.caption}>Highest point 1,860 m</p>
          </div>
          <svg aria-hidden viewBox="0 0 324 76">
            <path d={`${elevation}v8H0z`} fill={paint.mint} />
            <path d={elevation} fill="none" stroke={paint.brand} strokeWidth={2} />
          </svg>
          <div className={`flex justify-between ${text.caption}`}>
            <span>0 km</span>
            <span>5.7 km</span>
            <span>11.4 km</span>
          </div>
        </Card>
        <Link to={paths.conditions} className="block">
          <Card className="py-0.5">
            <Row icon="sun" title="Trail conditions" note="Dry, with one notice · updated today" />
          </Card>
        </Link>
      </div>
    </Screen>
  );
}
