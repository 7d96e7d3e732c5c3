import { createBrowserRouter } from "react-router-dom";
import Explore from "./pages/Explore";
import HikeSummary from "./pages/HikeSummary";
import Journal from "./pages/Journal";
import OfflineMaps from "./pages/OfflineMaps";
import Profile from "./pages/Profile";
import RouteMap from "./pages/RouteMap";
import SavedLists from "./pages/SavedLists";
import Settings from "./pages/Settings";
import TrailConditions from "./pages/TrailConditions";
import TrailDetail from "./pages/TrailDetail";
import TrailFilters from "./pages/TrailFilters";

export const router = createBrowserRouter([
  { path: "/", element: <Explore /> },
  { path: "/trail-filters", element: <TrailFilters /> },
  { path: "/trail-detail", element: <TrailDetail /> },
  { path: "/trail-conditions", element: <TrailConditions /> },
  { path: "/route-map", element: <RouteMap /> },
  { path: "/saved", element: <SavedLists /> },
  { path: "/offline-maps", element: <OfflineMaps /> },
  { path: "/journal", element: <Journal /> },
  { path: "/hike-summary", element: <HikeSummary /> },
  { path: "/profile", element: <Profile /> },
  { path: "/settings", element: <Settings /> },
]);
