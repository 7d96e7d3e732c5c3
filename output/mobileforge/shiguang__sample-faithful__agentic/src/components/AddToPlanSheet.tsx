import { useState } from "react";
import Button from "./Button";
import Caption from "./Caption";
import Chips from "./Chips";
import IconButton from "./IconButton";
import Toggle from "./Toggle";
import WeekStrip from "./WeekStrip";
import { theme } from "../theme";

export default function AddToPlanSheet({ onClose }: { onClose: () => void }) {
  const [people, setPeople] = useState(3);
  return (
    <div className="fixed inset-0 z-20 flex items-end bg-stone-900/60" onClick={onClose}>
      <div
        role="dialog"
        aria-label="安排到哪一餐"
        className="flex w-full flex-col gap-3.5 rounded-t-3xl bg-white px-[18px] pb-9 pt-5"
        onClick={(event) => event.stopPropagation()}
      >
        <div className="flex h-7 items-center justify-between">
          <h2 className="text-xl font-bold">安排到哪一餐</h2>
          <IconButton icon="close" label="关闭" className="-mr-2" onClick={onClose} />
        </div>
        <h3 className="text-[15px] font-bold">选择日期</h3>
        <WeekStrip initial={5} />
        <h3 className="text-[15px] font-bold">选择餐次</h3>
        <Chips options={["早餐", "午餐", "晚餐", "加餐"]} initial={2} stretch />
        <div className="flex items-center gap-2.5">
          <h3 className="flex-1 text-[15px] font-bold">用餐人数</h3>
          <IconButton
            icon="minus"
            label="减少"
            className={theme.track}
            onClick={() => setPeople(Math.max(1, people - 1))}
          />
          <span className="text-base font-bold">{people} 人</span>
          <IconButton icon="plus" label="增加" className={theme.accentSoft} onClick={() => setPeople(people + 1)} />
        </div>
        <div className="flex items-center">
          <Caption bold title="同步到采购清单" note="自动跳过冰箱里已有的食材" />
          <Toggle label="同步到采购清单" initial />
        </div>
        <Button onClick={onClose}>确定安排</Button>
      </div>
    </div>
  );
}
