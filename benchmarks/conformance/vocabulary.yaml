# Each term is "English|Chinese", and "|pinyin" where it can name a route.
domains:
  - name: Fernly|绿友
    category: utility
    tabs: [Garden|花园|huayuan, Care|养护|yanghu, Market|花市|huashi, Community|社区|shequ, Me|我的|wode]
    nouns: [fern|蕨草, orchid|兰花, cactus|仙人掌, planter|花盆, compost|堆肥, bonsai|盆景, seedling|幼苗, trellis|花架, tulip|郁金香, ivy|常春藤]
    features: [Watering plan|浇水计划|jiaoshui, Plant doctor|植物医生|yisheng, Seed swap|种子交换|zhongzi, Light meter|光照测量|guangzhao]
  - name: Forkful|好味
    category: food
    tabs: [Home|首页|shouye, Nearby|附近|fujin, Orders|订单|dingdan, Deals|优惠|youhui, Account|账户|zhanghu]
    nouns: [noodles|拉面, dumplings|饺子, curry|咖喱, salad|沙拉, pancake|煎饼, hotpot|火锅, sushi|寿司, latte|拿铁, skewers|烤串, pudding|布丁]
    features: [Delivery addresses|收货地址|dizhi, Group order|好友拼单|pindan, Table booking|餐厅订座|dingzuo, Invoices|发票管理|fapiao]
  - name: Pennywise|小账本
    category: finance
    tabs: [Overview|总览|zonglan, Budgets|预算|yusuan, Invest|理财|licai, Cards|卡包|kabao, Profile|个人|geren]
    nouns: [fund|基金, deposit|存款, bond|债券, pension|养老金, transfer|转账, premium|保费, mortgage|房贷, dividend|分红, salary|工资, rent|房租]
    features: [Exchange rates|汇率换算|huilv, Credit score|信用评分|xinyong, Tax report|个税报告|geshui, Split a bill|分摊账单|fentan]
  - name: Stride|跃动
    category: health
    tabs: [Today|今日|jinri, Workouts|训练|xunlian, Progress|数据|shuju, Clubs|圈子|quanzi, You|我的|wode]
    nouns: [run|跑步, stretch|拉伸, yoga|瑜伽, ride|骑行, plank|平板支撑, swim|游泳, squats|深蹲, hike|徒步, boxing|拳击, rowing|划船]
    features: [Sleep diary|睡眠日记|shuimian, Heart zones|心率区间|xinlv, Find a coach|预约教练|jiaolian, Race calendar|赛事日历|saishi]
  - name: Inkwell|墨香
    category: reading
    tabs: [Discover|发现|faxian, Library|书架|shujia, Listen|听书|tingshu, Friends|书友|shuyou, Profile|我的|wode]
    nouns: [novel|小说, memoir|回忆录, poems|诗集, essays|散文, atlas|地图册, thriller|悬疑, fables|寓言, comic|漫画, letters|书信, saga|传奇]
    features: [Reading notes|读书笔记|biji, Book lists|主题书单|shudan, Author talks|作家访谈|fangtan, Yearly goal|年度目标|mubiao]
  - name: Wayfare|远行
    category: travel
    tabs: [Explore|探索|tansuo, Trips|行程|xingcheng, Saved|收藏|shoucang, Inbox|消息|xiaoxi, Account|我的|wode]
    nouns: [hostel|青旅, cruise|邮轮, cabin|木屋, flight|航班, safari|游猎, temple|古寺, island|海岛, museum|博物馆, canyon|峡谷, ferry|轮渡]
    features: [Visa guide|签证指南|qianzheng, Packing list|行李清单|xingli, Car rental|租车服务|zuche, Travellers|常用旅客|lvke]
  - name: Skillet|学堂
    category: education
    tabs: [Learn|学习|xuexi, Practice|练习|lianxi, Live|直播|zhibo, Ranking|排行|paihang, Me|我的|wode]
    nouns: [algebra|代数, grammar|语法, physics|物理, drawing|素描, coding|编程, geometry|几何, biology|生物, piano|钢琴, debate|辩论, spelling|拼写]
    features: [Mistake book|错题本|cuoti, Certificates|结业证书|zhengshu, Timetable|课程表|kebiao, Mock exams|模拟考试|mokao]
features: [Help centre|帮助中心|bangzhu, Membership|会员权益|huiyuan, Invite friends|邀请好友|yaoqing, Gift cards|礼品卡|lipin,
  Privacy|隐私设置|yinsi, Points shop|积分商城|jifen, Feedback|意见反馈|fankui, Linked devices|设备管理|shebei]
icon_pages: {gear: Settings|设置|shezhi, bell: Notifications|通知|tongzhi, search: Search|搜索|sousuo}
icon_names: {gear: gear|齿轮, bell: bell|铃铛, search: magnifier|放大镜}
overlays: [Sort and filter|筛选排序|shaixuan, Share with|分享给|fenxiang, Set a reminder|设置提醒|tixing, Choose a plan|选择方案|fangan]
sparse: [Scan code|扫一扫|saoma, My QR code|我的二维码|erweima, Voice input|语音输入|yuyin]
twins:
  - [Active coupons|可用卡券|keyong, Expired coupons|过期卡券|guoqi]
  - [Sent requests|发出的申请|fachu, Received requests|收到的申请|shoudao]
  - [Weekly summary|每周总结|meizhou, Monthly summary|每月总结|meiyue]
segments:
  - [For you|推荐|tuijian, Following|关注|guanzhu, Local|同城|tongcheng]
  - [Upcoming|待开始|daikaishi, Finished|已完成|wancheng, Cancelled|已取消|quxiao]
adjectives: [Classic|经典, Morning|清晨, Golden|金色, Weekend|周末, Little|迷你, Northern|北方, Quiet|安静, Premium|尊享, Autumn|秋日,
  Urban|城市, Family|家庭, Midnight|午夜, Coastal|海边, Starter|入门, Vintage|复古, Express|极速]
headings: [Popular now|正在流行, Recently viewed|最近浏览, Editor picks|编辑精选, New this week|本周上新, Top rated|高分好评, Near you|在你身边,
  Almost gone|即将结束, Staff favourites|店长推荐, Continue|继续上次, Highlights|今日亮点, Best value|超值之选, Just added|刚刚加入,
  Seasonal|当季限定, Most shared|最多分享, Hidden gems|小众宝藏, Essentials|必备清单, Collections|专题合集, Rising fast|飙升榜单,
  Earlier|更早之前, Suggested|猜你喜欢, Pinned|置顶内容, Good to know|温馨提示]
notes: ["Updated # days ago|#天前更新", "# people joined|#人已参与", "# reviews|#条评价", "About # minutes|约#分钟", "Saved # times|被收藏#次",
  "Only # left|仅剩#个", "# km away|距离#公里", "Earns # points|可得#积分"]
invented: [Sample item|示例内容, Lorem ipsum dolor|这里是标题, Another entry|另一条内容, Featured content|精彩内容, Something new|新鲜事]
words:
  edit: Edit|编辑|bianji
  more: See all|查看全部
  select_all: Select all|全选
  delete: Delete selected|删除所选
  cancel: Cancel|取消
  confirm: Confirm|确定
  hold: Hold steady|请保持稳定
  about: "About #|#说明"
  extra_tab: Rewards|福利
  unpictured_tab: Video|视频
  soon: Coming soon|敬请期待
  start: Get started|立即体验
  welcome: Welcome! Here is what is new in this version.|欢迎使用，看看新版本有什么变化。
  dismiss: Got it|我知道了
  banner: Download our app for the full experience|下载客户端，体验更多功能
  terms: Terms of service|服务条款
  legal: These terms govern your use of the service.|本条款适用于您对本服务的使用。
# LABEL is the control's text, and HEADING that of its section.
triggers:
  menu: ["Tap LABEL|点击LABEL", "Tap the LABEL entry in the list|点击列表中的LABEL入口"]
  icon: ["Tap the ICON icon at the top right|点击右上角的ICON图标", "Tap the ICON in the header|点击顶部的ICON按钮"]
  segment: ["Switch to the LABEL tab at the top|点击顶部的LABEL标签"]
  header: ["Tap LABEL at the top right|点击右上角的LABEL按钮"]
  card: ["Tap the LABEL card|点击LABEL卡片", "Tap the first item under HEADING|点击HEADING下的第一个条目"]
  more: ["Tap LABEL beside HEADING|点击HEADING右侧的LABEL"]
icons:
  home: {emoji: 🏠, path: M3 11l9-8 9 8v10h-6v-6H9v6H3z}
  grid: {emoji: 🗂️, path: M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z}
  chart: {emoji: 📊, path: M5 20V10M12 20V4M19 20v-7}
  chat: {emoji: 💬, path: M4 4h16v12H9l-5 4z}
  user: {emoji: 👤, path: M8 8a4 4 0 108 0 4 4 0 10-8 0M4 21c0-8 16-8 16 0}
  play: {emoji: ▶️, path: M7 4l13 8-13 8z}
  star: {emoji: ⭐, path: M12 3l3 6 6 1-4.5 4.500L18 21l-6-3-6 3 1.500-6.500L3 10l6-1z}
  plus: {emoji: ➕, path: M12 5v14M5 12h14}
  back: {emoji: ←, path: M15 5l-7 7 7 7}
  heart: {emoji: ❤️, path: M12 20C-2 11 6 1 12 8c6-7 14 3 0 12z}
  gear: {emoji: ⚙️, path: M10 2h4l1 3 3-1 3 4-2 2v4l2 2-3 4-3-1-1 3h-4l-1-3-3 1-3-4 2-2v-4L3 8l3-4 3 1zM9 12a3 3 0 106 0 3 3 0 10-6 0}
  bell: {emoji: 🔔, path: M4 18h16l-2-3V9A6 6 0 006 9v6zM10 21h4}
  search: {emoji: 🔍, path: M3 10a7 7 0 1014 0 7 7 0 10-14 0M15 15l6 6}
