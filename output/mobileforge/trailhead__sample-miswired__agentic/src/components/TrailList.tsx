import { Link } from "react-router-dom";
import Badge from "./Badge";
import Card from "./Card";
import Landscape from "./Landscape";
import { line, text } from "../theme";
import type { Trail } from "../types";

function TrailRow({ trail }: { trail: Trail }) {
  return (
    <div className="flex items-center gap-2.5 px-3.5 py-2.5">
      <Landscape scene={trail.scene} className="h-[52px] w-14 rounded-xl" />
      <div className="flex-1">
        <p className={text.label}>{trail.name}</p>
        <p className={text.caption}>{trail.details}</p>
      </div>
      <Badge warning={trail.warning}>{trail.badge}</Badge>
    </div>
  );
}

export default function TrailList({ trails }: { trails: Trail[] }) {
  return (
    <Card className="divide-y">
      {trails.map((trail) => (
        <div key={trail.name} className={line}>
          {trail.to ? (
            <Link to={trail.to}>
              <TrailRow trail={trail} />
            </Link>
          ) : (
            <TrailRow trail={trail} />
          )}
        </div>
      ))}
    </Card>
  );
}
