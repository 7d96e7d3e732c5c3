import ExploreFeed from "../components/ExploreFeed";
import Screen from "../components/Screen";
import TabBar from "../components/TabBar";

export default function ExplorePage() {
  return (
    <Screen footer={<TabBar active="Explore" />}>
      <ExploreFeed />
    </Screen>
  );
}
