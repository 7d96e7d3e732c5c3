import { Link } from "react-router-dom";
import Card from "./Card";
import Chips from "./Chips";
import Icon from "./Icon";
import IconButton from "./IconButton";
import Landscape from "./Landscape";
import Rating from "./Rating";
import SectionTitle from "./SectionTitle";
import TrailList from "./TrailList";
import { popularTrails } from "../data";
import { paths } from "../paths";
import { fill, line, text } from "../theme";

export default function ExploreFeed() {
  return (
    <>
      <header className="flex h-[49px] items-center justify-between">
        <div>
          <p className={text.caption}>Saturday, Alder Valley</p>
          <h1 className={text.title}>Find your trail</h1>
        </div>
        <Card className="flex items-center gap-1 px-2.5 py-1.5 text-[13px]">
          <Icon name="sun" size={18} className={text.accent} />
          17°C
        </Card>
      </header>
      <div className="flex gap-2.5">
        <label
          className={`flex h-[46px] flex-1 items-center gap-2.5 rounded-full border bg-white px-4 ${line} ${text.muted}`}
        >
          <Icon name="search" />
          <input
            aria-label="Search"
            placeholder="Search peaks, parks and lakes"
            className="w-full text-[15px] placeholder:text-current"
          />
        </label>
        <Link
          to={paths.filters}
          aria-label="Filters"
          className={`grid size-[46px] place-items-center rounded-full text-white ${fill.brand}`}
        >
          <Icon name="sliders" />
        </Link>
      </div>
      <Chips labels={["Nearby", "Lakes", "Summits", "Forest", "Family"]} initial={["Nearby"]} />
      <div className="relative">
        <Link to={paths.trail}>
          <Card>
            <Landscape scene="dawn" className="h-[172px] w-full" />
            <span
              className={`absolute left-3 top-3 rounded-lg bg-white px-2 text-[11px] font-bold leading-5 ${text.brand}`}
            >
              Pick of the week
            </span>
            <div className="px-3.5 py-[11px]">
              <div className="flex justify-between">
                <h2 className={text.heading}>Eagle Ridge Loop</h2>
                <Rating value={4.8} />
              </div>
              <p className={text.caption}>Moderate · 11.4 km · 640 m climb · about 4 hours</p>
            </div>
          </Card>
        </Link>
        <div className="absolute right-3 top-3">
          <IconButton icon="bookmark" label="Save trail" />
        </div>
      </div>
      <SectionTitle title="Popular near you" action="See all" />
      <TrailList trails={popularTrails} />
    </>
  );
}
