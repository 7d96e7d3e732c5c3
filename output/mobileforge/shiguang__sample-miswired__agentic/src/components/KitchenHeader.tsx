import { NavLink } from "react-router-dom";
import IconButton from "./IconButton";
import PageTitle from "./PageTitle";
import { theme } from "../theme";

const views = [
  { to: "/kitchen", label: "采购清单" },
  { to: "/kitchen/fridge", label: "我的冰箱" },
];

export default function KitchenHeader() {
  return (
    <>
      <PageTitle title="厨房">
        <IconButton icon="share" label="分享" />
      </PageTitle>
      <div className={`flex rounded-xl p-[3px] ${theme.track}`}>
        {views.map((view) => (
          <NavLink
            key={view.to}
            to={view.to}
            end
            className={({ isActive }) =>
              `flex-1 rounded-[10px] text-center leading-[34px] ${isActive ? "bg-white font-bold" : "text-stone-500"}`
            }
          >
            {view.label}
          </NavLink>
        ))}
      </div>
    </>
  );
}
