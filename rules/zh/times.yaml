# Spoken times. docs/reminders.md explains the notation.
spaced: false
time_follows_verb: false
ordinal_endings: []
numbers: {兩: 2, 倆: 2, 仨: 3, 〇: 0, 零一: 1, 零二: 2, 零三: 3, 零四: 4, 零五: 5, 零六: 6, 零七: 7, 零八: 8, 零九: 9,
  二: 2, 廿: 20, 廿一: 21, 廿二: 22, 廿三: 23, 廿四: 24, 廿五: 25, 廿六: 26, 廿七: 27, 廿八: 28, 廿九: 29}
weekday: [一|1, 二|2, 三|3, 四|4, 五|5, 六|6, 日|天|七]
month_name: []

words:
  digit: "[零一二兩三四五六七八九十百幾\\d]"
  alone: (?<![零一二兩三四五六七八九十百幾\d])
  week: 星期|禮拜|週|(?<!拜)拜(?!拜)
  unit: 顆|粒|片|包|滴|杯|碗|次|個|塊|元|斤|度|毫|西西|號|路|樓|單位|下|步|歲|起|定
  days: <weekday>((跟|和|與|還有|及)?<week>?<weekday>(?![點:])){0,6}
  half: 半
  hrs: 個?(小時|鐘頭)
  mins: 分鐘?
  in: 再?過了?|再等?|等|隔
  hence: "[以之過]?後"
  start: 從|打
  before: 提[前早]個?|早個?
  # 一點 is also "a little".
  dot: 點(?<![早晚快慢多少好大小聲吃喝買差有這那輕重給加放帶拿煮做留用再亮清楚意心]一點)(?!點(?!眼|藥))鐘?
  glue: 的時候|的|你|您|就|再|要|請|麻煩|拜託|幫我|給我|記得|記著|想著|都|在|左右|整|準時|大概|大約|差不多|一定|千萬|可以|可不可以|能不能|能|得|啊|喔|呢|那個|到了|到|來|也|先|吧|一下|個|還有|跟|和
  joiner: 跟|和|還有|與|及|或是?|或者|還是|到|至|不對|不是|不|啊不對|不對是|改|改成|一次
  muddle: "#[%@]{0,9}(不對|不是|說錯|啊不|還是|或|改)|[%@](不對|不是|說錯|還是|或)[%@是]|#<digit>{1,3}(?!<digit>)(?!<unit>|般|聲|直|樣|會|些|點|早|天)|<digit>[到至或]#|#[以之]?後(?!面|門|院|頭)|#過(?![來去馬])|#差(?!不多)"
  naming: (?!)
  # A lead that is part of the errand.
  errand_lead: "~(到|去|出[門發]|報到|吃|走)"
  aside: "!|因為|準備"
  noise:
    - 麻煩[你您]?|拜託[你您]?|請[你您]|謝謝[你您]?|不好意思|歹勢|受累|勞駕|好不好|可不可以|能不能|可以嗎|好嗎|行嗎|行不行|到時候?|記得|的時候|從今以後|從現在開始|以後|往後|左右
    - (不然|要不然?|免得|省得)?我?(怕我?|老是|常常|總是|老|一定|又|都|會|準得?){1,4}忘[記了掉]?了?|我這?(記性|記憶力)(不好|差|不行)了?
  opening: 一下|一聲|一句|我要|我得|要|該|得|說|我|你|您|那個|那|嗯|啊|喔|欸|好|對了|請|就|再|幫我|給我|想著|的|了|都|開始|起(?![床來])|不要忘[了記]|別忘[了記]|千萬|還有|吧|啦|個|在|整
  ending: 一下|一聲|喔|哦|啊|呀|啦|吧|呢|嘛|嗎|囉|哈|的事情?|了
  closing: 一下|一聲|喔|哦|啊|呀|啦|吧|呢|嘛|嗎|囉|哈|你|您|請|就|再|要|幫我|給我|想著|都|可以|能|一定|的事情?|在|我|從|了

hints:
  medicine: 藥(?![局房店])|胰島素|維他命|維生素|鈣片|膠囊|阿斯匹靈|阿司匹林
  breakfast: 早餐|早飯|早點(?![睡休叫提])|空腹|晨練|升旗|送孫[子女]?去?上學
  lunch: 午餐|午飯|中飯
  supper: 晚餐|晚飯
  bed: 睡前|(?<!午)睡覺|上床|安眠藥|鎖門|泡腳|宵夜|就寢
  nap: 午睡|午覺|午休|瞇|躺一下|躺會|睡一下|睡一會|打個盹
  waking: ^(?!.*(午睡|午覺|午休|瞇|躺|睡一|盹)).*(起床|叫醒|喊醒|我起來|睡過頭)
  early: ^(?!.*(午睡|午覺|午休|瞇|躺|睡一|盹)).*(起床|叫醒|喊醒|我起來|飛機|機場|早市)
  alarm: ^(?!.*(午睡|午覺|瞇|躺|藥|提醒)).*鬧[鐘鈴]
  errand: 出門|巴士|公車|火車|計程車|醫生|大夫|醫院|看病|看診|看牙|牙醫|回診|複診|複查|門診|診所|掛號|抽血|體檢|檢查|復健|洗腎|透析|拿藥|領藥|取藥|銀行|郵局|市場|買菜|公所|衛生所|繳|日照|據點|上課|放學|接孫|理髮|剪頭髮|疫苗
  either: 電視|新聞|連續劇|節目|垃圾|門|燈|瓦斯|煤氣|洗澡|血壓|血糖|唸經|禱告|遛狗

# Tried in order. The first key is the kind of phrase, and the others are fixed values.
phrases:
  - {verb: "(叫|喊)醒我|把我(叫|喊)(醒|起來)|(叫|喊)我起(床|來)", task: 起床}
  - verb: 提醒(一下)?我?(一[下聲])?|(叫|喊|通知|告訴|招呼|催|唸|念叨|提|點|問|盯著|關照|知會|提示|督促)我(一[下聲句]|點兒)?|(跟|和|給)我(說|講|提)(個醒|一[下聲])?|提個醒|(不要|別)[讓給]我(忘[記了掉]?了?|漏掉)|(出個|吱一?|言語一|說一|講一)聲
  - verb: (設定?|定|訂|調|撥|上|弄)一?個?(?=.{0,14}(鬧鐘|鬧鈴))|鬧鐘|鬧鈴|計時|幫我記(一下|著|住)
  - odd: 每隔|隔天|隔一天(?!.{0,2}的)|每(<digit>{1,3}|半)?個?(小時|鐘頭|分鐘|月|年)|每[兩二三四五六七八九十\d]{1,2}個?(天|<week>)|[一每]天[兩三四234]次|早晚|三餐|除了|以外|連續<digit>{1,2}天
  - repeat: (每個?|每逢|逢)?<week><first=weekday>(到|至)<week>?<last=weekday>
  - repeat: (每一?個?|每逢|逢)<week>(的?<week>)?<weekdays=days>(?!點)
  - repeat: <week>(?=一三五|二四六)<weekdays=days>(?!點)
  - {repeat: "每個?週末", weekdays: [5, 6]}
  - {repeat: "每個?(平日|工作日)|平日|工作日", weekdays: [0, 1, 2, 3, 4]}
  - {repeat: "^以後|往後|今後|從今以後|每一?天|天天|每日|逐工|見天|每(?=晚|早|個?(晚上|早上|下午|中午))個?", weekdays: [0, 1, 2, 3, 4, 5, 6]}
  - odd: 每個?<week>
  - {day: "前[一兩]?(天|晚|日)(?<!前天)|頭一?天|提[前早][一兩]天", eve: true, vague: true}
  - {lead: "<before>半<hrs>|(?<![飯餐睡])前半<hrs>", minutes: 30}
  - lead: (<before>|(?<![飯餐睡])前)(<hours=1-12>(個<half=half>)?<hrs>|<minutes=1-120><mins>)
  - {lead: "(?<!個)半<hrs>[以之]?前", minutes: 30}
  - lead: <alone>(<hours=1-12><hrs>|<minutes=1-120>分鐘)[以之]?前
  - lead: 提[前早](一點|點兒?|一些|一會兒?)?|早一?點兒?(?=.?!|給我|跟我)|事先|[以之]前(?=.?!)
  - {day: "<start=start>?大後天", offset: 3}
  - {day: "<start=start>?後(天|兒個?)", offset: 2}
  - {day: "<start=start>?(明(天|兒個?|日|仔載)|明(?=早|晚))", offset: 1}
  - {day: "<start=start>?(今(天|兒個?|日|仔日)|今(?=早|晚|夜))", offset: 0}
  - {day: "<alone><offset=1-60>天<hence>"}
  - {day: "過<offset=3-60>天"}
  - {day: "<alone><offset=1-8>個?<week><hence>", times: 7}
  - {day: "<start=start>?下下個?<week>(的?<week>)?<weekday=weekday>", week: 2}
  - {day: "<start=start>?下一?個?<week>(的?<week>)?<weekday=weekday>(?!點(?!眼))", week: 1}
  - {day: "<start=start>?(這一?個?|本)<week><weekday=weekday>", coming: true}
  - day: <start=start>?(?<!上)(?<!上個)<week><weekday=weekday>
  - {day: "下一?個?<week>", week: 1, vague: true}
  - {day: "下一?個?月", months: 1, vague: true}
  - {day: "這個?月", months: 0, vague: true}
  - {day: "(農曆|舊曆|陰曆)(<month=1-12>月)?初?<date=1-30>(?!點)[號日]?", lunar: true}
  - {day: "(<month=1-12>月)?初<date=1-10>(?!點)", lunar: true}
  - day: <alone>(<month=1-12>月)?<date=1-31>[號日](?!公車|線|門|樓|床|房|窗|診|電池|車)
  - {day: "週末|月底|月初|月中|過年|除夕|清明|端午|中秋|元宵|冬至|過[兩幾]天|改天|明年|那一?天|當天|<digit>{1,2}個?月|十五(?![分點號個])(?<![點二三四五]十五)(?!<unit>)", vague: true}
  - {part: "凌晨|天亮前?|清晨", name: dawn}
  - {part: "半夜|深夜|午夜", name: midnight}
  - {part: "一?大?清?早(上|晨|起)|上午|一大?早|透早|頭晌|(?<=@)早|早(?=<digit>{1,2}點)(?!一點)", name: morning}
  - {part: "中午|正午|晌午", name: noon}
  - {part: "下午|午後|下晝|後晌|過午", name: afternoon}
  - {part: "傍晚|黃昏", name: evening}
  - {part: "晚上|晚間|夜裡|夜間|夜晚|暗時|(?<=@)[晚夜]|晚(?=<digit>{1,2}點)(?!一點)", name: night}
  - {clock: "差<less=1-29>分鐘?<hours=1-24>點鐘?"}
  - {clock: "差一刻<hours=1-24>點鐘?", less: 15}
  - {clock: "<alone><hours=1-24>點差<less=1-29>分鐘?"}
  - {clock: "<alone><hours=1-24>點差一刻", less: 15}
  - {clock: "<alone><hours=1-24>點差<less=1-29>"}
  - {clock: "<alone><hours=0-24>點過?一刻鐘?", minutes: 15}
  - {clock: "<alone><hours=0-24>點三刻鐘?", minutes: 45}
  - clock: <alone><hours=0-24>點<half=half>(?!<hrs>|<unit>)鐘?
  - clock: <alone><hours=0-24>[點時][過又]?<minutes=0-59>分(?!鐘)
  - clock: <alone><hours=0-24>點(?=零|<digit>{2}|十)<minutes=1-59>(?!(?!一[定起下聲])<digit>|<unit>|分鐘)
  - clock: <alone><hours=0-24>:<minutes=0-59>
  - clock: (?<![零一二兩三四五六七八九十百幾第\d])(?!一點(?![鐘!的整你您左要就記提叫再去]|$))<hours=0-24><dot>(?!多|幾|[五]?毫)
  - clock: (?<=[%@])<hours=1-24>(點鐘?|時)(?!點|多|兒)
  - {delay: "(?<![飯餐完藥])(<in>半個?<hrs><hence>?|(?<!<digit>個)半個?<hrs><hence>)", minutes: 30}
  - {delay: "<in>一刻鐘<hence>?|一刻鐘<hence>", minutes: 15}
  - delay: <in><hours=1-48>(個?<half=half>)?<hrs>(?!半)(又?零?<minutes=1-59><mins>)?<hence>?
  - delay: (?<![飯餐完後])<alone><hours=1-48>(個?<half=half>)?<hrs>(又?零?<minutes=1-59><mins>)?<hence>
  - delay: <alone><hours=1-48><hrs><half=half><hence>
  - delay: <in><minutes=1-120><mins><hence>?
  - delay: (?<![飯餐完後])<alone><minutes=1-120><mins><hence>
  - {clock: "^<hours=1-12>[吧啊啦]?$", answering: true}
  - {span: "(?<![飯餐完後前個])半個?<hrs>", minutes: 30}
  - span: (?<![飯餐完後前])<alone>(<hours=1-12>(個<half=half>)?<hrs>|<minutes=1-120>分鐘)
...
