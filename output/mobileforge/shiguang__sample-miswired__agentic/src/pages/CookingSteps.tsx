import Button from "../components/Button";
import Card from "../components/Card";
import Chips from "../components/Chips";
import Dish from "../components/Dish";
import Icon from "../components/Icon";
import NavBar from "../components/NavBar";
import Screen from "../components/Screen";
import { theme } from "../theme";

const steps = [1, 2, 3, 4, 5, 6];
const current = 3;

export default function CookingSteps() {
  const actions = (
    <div className="flex gap-2.5 px-4 pb-8 pt-2.5">
      <Button soft>上一步</Button>
      <Button>下一步</Button>
    </div>
  );
  return (
    <Screen footer={actions}>
      <NavBar title="烹饪模式" action={{ icon: "bell", label: "提醒" }} />
      <div className="flex gap-1">
        {steps.map((step) => (
          <span key={step} className={`h-1.5 flex-1 rounded-full ${step <= current ? theme.accent : theme.track}`} />
        ))}
      </div>
      <Dish kind="beef" className="h-[196px] w-full rounded-2xl" />
      <div>
        <p className={theme.accentText}>
          第 {current} 步，共 {steps.length} 步
        </p>
        <h2 className="text-2xl font-bold leading-[34px]">小火慢炖</h2>
      </div>
      <p className="text-base leading-[27px]">
        倒入焯好的牛腩翻炒均匀，加热水没过食材。大火烧开后转小火，盖上锅盖炖一小时。
      </p>
      <Card>
        <div className="flex items-center gap-2.5">
          <Icon name="clock" size={30} className={theme.accentText} />
          <div className="flex-1">
            <p className="text-xs text-stone-500">炖煮计时</p>
            <p className="text-[32px] font-bold leading-[37px]">42:18</p>
          </div>
          <Chips options={["重置", "暂停"]} initial={1} />
        </div>
      </Card>
      <section className={`rounded-2xl p-3.5 ${theme.greenSoft}`}>
        <h3 className="mb-0.5 text-[15px] font-bold">小贴士</h3>
        <p className="text-stone-900">一定要加热水，冷水会让肉质变紧。</p>
      </section>
      <Card>
        <div className="flex items-center justify-between">
          <div>
            <p className="text-xs leading-[18px] text-stone-500">接下来</p>
            <p>放入胡萝卜和剩下的番茄</p>
          </div>
          <span className="text-xs text-stone-500">20 分钟</span>
        </div>
      </Card>
    </Screen>
  );
}
