# Each pattern is a list of alternative regular expressions. Case is ignored.
patterns:
  # What a page says when it is no screen.
  error_page:
    - unexpected application error|something went wrong|application error|minified react error
    - cannot read propert|is not a function|is not defined
    - 出错了|发生错误|页面崩溃|出了点问题
  not_found:
    - '\b404\b|not found|cannot get|(page|route|screen) (does ?n.t|does not) exist|no match'
    - 页面不存在|找不到|未找到|走丢
  placeholder:
    - coming soon|under construction|not (yet )?(implemented|available|built)|work in progress|placeholder|\btodo\b
    - (in|under) development|stay tuned|to be implemented|goes here|will (go|be shown|be displayed) here
    - 敬请期待|开发中|建设中|即将(上线|推出)|暂未(开放|实现|上线)|占位
  # What gets a splash screen or a first-visit dialog out of the way, gentlest first.
  skip:
    - '^\W*(skip|close|dismiss|not now|(maybe )?later|no,? thanks|got it|cancel)\b|^[×✕✖✗x╳]$'
    - 跳过|关闭|知道了|以后再说|稍后|暂不|取消
  proceed:
    - '\b(ok(ay)?|continue|next|start(ed)?|begin|enter|accept|agree|allow|done|explore|guest|let.s go|tap|log ?in|sign in)\b'
    - 继续|下一步|开始|进入|同意|允许|确定|好的|体验|登录

  # A quotation that says where the control is, and is not its label: by what stands before it, or after it.
  landmark_before:
    - '\b(under(neath)?|below|above|beside|near|next to|inside|within|in|from|after|opposite|(right|left|end|top|bottom|corner) of)( the)?\s*$'
    - '(?<!tap)(?<!click)(?<!press)(?<!tapping)(?<!clicking) on( the)?\s*$'
    - (在|从|位于)\s*$
  landmark_after:
    - ^\s*(页面?|界面|区域?|栏目?|模块|板块|版块|分区|分组|列表|卡片|标题|一?行|一?栏|部分)?\s*(下|中|里|内|旁|右|左|后面|上的|上方|顶部|底部)
    - ^\s*(页面?|界面|区域?|栏目?|模块|板块|版块|分区|分组|列表|卡片|标题|一?行|部分)的
  # A quotation that names where the tap leads.
  destination_before:
    - '\b(to (open|see|view|show|reach)|opens?|leads? to|go to)( the)?\s*$'
    - (进入|打开|跳转到?|跳转至|弹出)\s*$
  purpose:
    - '(?<=\w)[ ,]+(to (open|see|view|show|reach|go|enter|switch|start)|which|that opens)\b.*$'
    - (?<=.{3})[，,]?(即可|可|后|以)?(进入|打开|跳转|弹出).*$
  # Words about something near the control, whose icon is not the control's.
  neighbour:
    - '(?<=\w) (next to|beside|near|between|after|before|below|above|under(neath)?|(to the )?(left|right) of) .*$'
    - ^.*(图标|按钮)的?(旁边?|[左右][侧边]|[上下][方面]|之间)的
  # A control that has an icon besides its words.
  with_icon:
    - '\b(button|row|card|entry|item|chip|tile) (with|that has|showing)\b'
    - 带有?.{1,8}图标的
  any_of_a_kind:
    - '\b(any|an?|one of|e\.g|such as|for example|like)\b'
    - 任意|任一|某|一个|一条|例如|如
  # Words of a trigger that are no part of a label.
  filler:
    - '\b(tap(ping)?|click(ing)?|press|select|open|on|the|button|row|link|entry|item|option|card|menu|tab|chip|tile)\b'
    - 点击|单击|轻点|按钮|入口|选项|菜单项|列表项|标签|卡片|一栏|一行
  icon:
    - '\b(icon|glyph|symbol|fab|floating|avatar)\b'
    - 图标|悬浮|浮动|头像|按钮
  bar:
    - '(?<!above the )(?<!above the bottom )\b(tab bar|bottom (bar|tab|nav\w*)|navigation bar)\b'
    - 底部(导航|标签|tab|栏)(?!栏?的?上[方面])
  top:
    - '\b(top|upper|header|(app|title|tool) ?bar)\b'
    - 顶部|顶栏|[左右]上|标题栏|页头
  bottom:
    - '\b(bottom|lower|fab|floating)\b'
    - 底部|底栏|[左右]下|悬浮|浮动
  left:
    - '\bleft\b'
    - 左
  right:
    - '\bright\b'
    - 右
  first:
    - '\b(first|1st|topmost)\b'
    - 第[一1]|首[个条张]
  second:
    - '\b(second|2nd)\b'
    - 第[二2]
  third:
    - '\b(third|3rd)\b'
    - 第[三3]
  last:
    - '\blast\b'
    - 最后一
  # Words of page, route and component names that say nothing.
  empty_name:
    - ^(page|screen|view|main|tab|index|app|layout|route|router|outlet|provider|the|my|of|and|html)$

# What an icon is called in triggers, in icon sets, and as a character.
icons:
  settings: gear, cog, preferences, 设置, 齿轮, ⚙
  search: magnifier, magnifying, 搜索, 放大镜, 🔍, 🔎, ⌕
  bell: notification, 通知, 铃铛, 🔔
  plus: add, 加号, 添加, 新建, 新增, +, ＋, ➕
  more: ellipsis, dots, kebab, overflow, 更多, 三个点, 三点, 省略号, ⋮, ⋯, …, •••, ···
  hamburger: menu icon, icon menu, lucide menu, drawer, 汉堡, 三条横线, 菜单图标, ☰, ≡
  filter: funnel, sliders, tune, 筛选, 过滤, 漏斗, 🎚, 🎛
  sort: 排序, ⇅, ↕
  edit: pencil, pen, compose, 编辑, 铅笔, ✏, ✎, 🖊, 📝
  share: 分享, 📤
  heart: favorite, favourite, 心形, 爱心, 喜欢, ♥, ♡, ❤, 🤍
  star: 星形, 星星, 星标, ★, ☆, ⭐
  bookmark: 书签, 🔖
  cart: basket, bag, trolley, 购物车, 购物袋, 🛒, 🛍
  user: avatar, profile, person, account, 头像, 个人, 用户, 👤
  message: chat, comment, bubble, 消息, 聊天, 评论, 气泡, 💬
  mail: envelope, inbox, 邮件, 信封, ✉, 📧, 📩
  calendar: 日历, 📅, 📆, 🗓
  clock: timer, stopwatch, alarm, history, countdown, 时钟, 计时, 定时, 闹钟, 秒表, 历史, ⏱, ⏲, ⏰, 🕐, 🕒
  camera: 相机, 拍照, 📷, 📸
  scan: qr, 扫码, 扫一扫, 二维码, 扫描
  map: 地图, 🗺
  location: map pin, 定位, 位置, 📍
  pushpin: pin, thumbtack, tack, 图钉, 📌
  home: house, 首页, 主页, 🏠, 🏡, ⌂
  info: 信息图标, ℹ, ⓘ
  help: question, 帮助, 问号, ❓
  trash: delete, bin, 删除, 垃圾桶, 🗑
  close: 关闭, ×, ✕, ✖
  back: arrow left, chevron left, 返回, ←, ‹
  download: 下载, ⬇, 📥
  play: 播放, ▶
  volume: speaker, 音量, 喇叭, 扬声器, 🔊, 🔉, 🔈
  microphone: mic, 麦克风, 语音, 🎤, 🎙
  chart: graph, statistics, stats, 图表, 统计, 📊, 📈
  table: grid, 表格, 网格, 宫格, ▦
  tag: 🏷
  gift: 礼物, 礼盒, 🎁
  moon: 月亮, 🌙
  compass: explore, discover, 发现, 指南针, 🧭
