import { useNavigate } from "react-router-dom";
import Header from "./Header";
import IconButton from "./IconButton";
import Segments from "./Segments";
import { paths } from "../paths";

const views = [paths.saved, paths.offline];

export default function SavedHeader({ view }: { view: number }) {
  const navigate = useNavigate();
  return (
    <>
      <Header title="Saved">
        <IconButton icon="plus" label="New list" />
      </Header>
      <Segments
        labels={["My lists", "Offline maps"]}
        value={view}
        onChange={(index) => navigate(views[index])}
      />
    </>
  );
}
