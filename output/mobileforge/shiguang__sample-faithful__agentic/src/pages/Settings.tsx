import Button from "../components/Button";
import Card from "../components/Card";
import Icon from "../components/Icon";
import NavBar from "../components/NavBar";
import Screen from "../components/Screen";
import Toggle from "../components/Toggle";

const groups: { title: string; rows: [string, string | boolean][] }[] = [
  {
    title: "饮食偏好",
    rows: [
      ["口味", "微辣、少油"],
      ["忌口与过敏", "花生、香菜"],
      ["每日热量目标", "1800 千卡"],
      ["默认份量", "3 人份"],
    ],
  },
  {
    title: "提醒",
    rows: [
      ["备菜提醒", true],
      ["食材临期提醒", true],
      ["每周菜单推荐", false],
    ],
  },
  {
    title: "通用",
    rows: [
      ["烹饪时屏幕常亮", true],
      ["计量单位", "克、毫升"],
      ["清除缓存", "36.2 MB"],
      ["关于食光", "版本 3.8.0"],
    ],
  },
];

export default function Settings() {
  return (
    <Screen>
      <NavBar title="设置" />
      {groups.map((group) => (
        <div key={group.title}>
          <h2 className="mb-3 text-xs leading-[17px] text-stone-500">{group.title}</h2>
          <Card list>
            {group.rows.map(([label, value]) => (
              <div key={label} className="flex h-12 items-center justify-between">
                <span className="text-[15px]">{label}</span>
                {typeof value === "boolean" ? (
                  <Toggle label={label} initial={value} />
                ) : (
                  <span className="flex items-center gap-1 text-stone-500">
                    {value}
                    <Icon name="chevron" size={14} />
                  </span>
                )}
              </div>
            ))}
          </Card>
        </div>
      ))}
      <Button soft>退出登录</Button>
    </Screen>
  );
}
