import { createBrowserRouter } from "react-router-dom";
import Add from "./pages/Add";
import Cook from "./pages/Cook";
import Detail from "./pages/Detail";
import Fridge from "./pages/Fridge";
import Home from "./pages/Home";
import List from "./pages/List";
import Me from "./pages/Me";
import Plan from "./pages/Plan";
import Report from "./pages/Report";
import Season from "./pages/Season";
import Setting from "./pages/Setting";

export const router = createBrowserRouter([
  { path: "/", element: <Home /> },
  { path: "/plan", element: <Plan /> },
  { path: "/list", element: <List /> },
  { path: "/me", element: <Me /> },
  { path: "/detail", element: <Detail /> },
  { path: "/cook", element: <Cook /> },
  { path: "/add", element: <Add /> },
  { path: "/season", element: <Season /> },
  { path: "/report", element: <Report /> },
  { path: "/fridge", element: <Fridge /> },
  { path: "/setting", element: <Setting /> },
]);
