import { createBrowserRouter } from "react-router-dom";
import ExplorePage from "./pages/ExplorePage";
import HikeSummaryPage from "./pages/HikeSummaryPage";
import JournalPage from "./pages/JournalPage";
import OfflineMapsPage from "./pages/OfflineMapsPage";
import ProfilePage from "./pages/ProfilePage";
import RouteMapPage from "./pages/RouteMapPage";
import SavedListsPage from "./pages/SavedListsPage";
import SettingsPage from "./pages/SettingsPage";
import TrailConditionsPage from "./pages/TrailConditionsPage";
import TrailDetailPage from "./pages/TrailDetailPage";
import TrailFiltersPage from "./pages/TrailFiltersPage";
import { paths } from "./paths";

export const router = createBrowserRouter([
  { path: paths.explore, element: <ExplorePage /> },
  { path: paths.filters, element: <TrailFiltersPage /> },
  { path: paths.trail, element: <TrailDetailPage /> },
  { path: paths.conditions, element: <TrailConditionsPage /> },
  { path: paths.route, element: <RouteMapPage /> },
  { path: paths.saved, element: <SavedListsPage /> },
  { path: paths.offline, element: <OfflineMapsPage /> },
  { path: paths.journal, element: <JournalPage /> },
  { path: paths.hike, element: <HikeSummaryPage /> },
  { path: paths.profile, element: <ProfilePage /> },
  { path: paths.settings, element: <SettingsPage /> },
]);
