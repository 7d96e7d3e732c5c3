import { useState } from "react";
import Card from "../components/Card";
import Header from "../components/Header";
import Row from "../components/Row";
import Screen from "../components/Screen";
import Segments from "../components/Segments";
import { paths } from "../paths";
import { text } from "../theme";

function GroupLabel({ children }: { children: string }) {
  return (
    <h2 className={`text-[11px] font-bold uppercase leading-[15px] tracking-wider ${text.muted}`}>
      {children}
    </h2>
  );
}

export default function SettingsPage() {
  const [units, setUnits] = useState(0);
  return (
    <Screen>
      <Header title="Settings" backTo={paths.profile} />
      <GroupLabel>Units and maps</GroupLabel>
      <Segments labels={["Kilometres", "Miles"]} value={units} onChange={setUnits} />
      <Card className="divide-y">
        <Row icon="map" title="Map style" value="Topographic" />
        <Row icon="download" title="Download on Wi-Fi only" switched />
      </Card>
      <GroupLabel>While walking</GroupLabel>
      <Card className="divide-y">
        <Row icon="warning" title="Wrong turn alerts" note="Vibrate when 50 m off the path" switched />
        <Row icon="clock" title="Pause automatically" note="Stop the timer during breaks" switched />
        <Row icon="pin" title="Share live location" note="With your safety contacts" switched={false} />
        <Row icon="sun" title="Sunset reminder" value="1 hour before" />
      </Card>
      <GroupLabel>Account</GroupLabel>
      <Card className="divide-y">
        <Row icon="user" title="Privacy" value="Only me" />
        <Row icon="share" title="Export tracks" value="GPX" />
      </Card>
      <p className={`text-center ${text.caption}`}>Trailhead version 3.2</p>
    </Screen>
  );
}
