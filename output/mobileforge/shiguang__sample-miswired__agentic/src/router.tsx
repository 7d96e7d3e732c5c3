import { createBrowserRouter } from "react-router-dom";
import CookingSteps from "./pages/CookingSteps";
import Discover from "./pages/Discover";
import MealPlan from "./pages/MealPlan";
import NutritionReport from "./pages/NutritionReport";
import Pantry from "./pages/Pantry";
import Profile from "./pages/Profile";
import RecipeDetail from "./pages/RecipeDetail";
import SeasonalPicks from "./pages/SeasonalPicks";
import Settings from "./pages/Settings";
import ShoppingList from "./pages/ShoppingList";

export const router = createBrowserRouter([
  { path: "/", element: <Discover /> },
  { path: "/plan", element: <MealPlan /> },
  { path: "/plan/report", element: <NutritionReport /> },
  { path: "/kitchen", element: <ShoppingList /> },
  { path: "/kitchen/fridge", element: <Pantry /> },
  { path: "/me", element: <Profile /> },
  { path: "/settings", element: <Settings /> },
  { path: "/seasonal", element: <SeasonalPicks /> },
  { path: "/recipe/:id", element: <RecipeDetail /> },
  { path: "/recipe/:id/cook", element: <CookingSteps /> },
]);
