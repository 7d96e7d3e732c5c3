import { createBrowserRouter, RouterProvider } from "react-router-dom";
import Garden from "./pages/Garden";

const router = createBrowserRouter([{ path: "*", element: <Garden /> }]);

export default function App() {
  return <RouterProvider router={router} />;
}
