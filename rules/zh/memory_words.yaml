# The words by which a question finds a statement. `a < b` says that an a is also a b.

# A question that names one of these is answered only by a statement that names the same.
who:
  husband < spouse: 嫁給, 先生, 老公, 丈夫, 老頭子, 老頭, 頭家, 老爺子, 孩子他爸, 孩子的爸, 孩子他爹, 阮尪, 當家的
  wife < spouse: 太太, 老婆, 妻子, 老婆子, 孩子他媽, 孩子的媽, 內人, 阮某
  spouse < husband wife: 老伴, 老伴兒, 愛人, 牽手, 另一半, 那口子, 我家那個, 我家那位, 我們家那個, 我們家那位
  son < child: 兒子, 後生, 我兒, 長子, 我家小子
  daughter < child: 女兒, 閨女, 查某囝, 我姑娘, 我家姑娘, 我家丫頭, 長女
  child < son daughter: 老大, 老二, 老三, 老么, 老幺, 兒女, 子女, 幾個孩子, 幾個小孩
  grandson < grandchild: 孫子, 孫兒, 金孫, 長孫, 兒子的兒子, 男孫
  granddaughter < grandchild: 孫女, 孫女兒, 兒子的女兒, 查某孫
  daughters_son < grandson grandchild: 外孫, 外孫子, 女兒的兒子, 閨女的兒子
  daughters_daughter < granddaughter grandchild: 外孫女, 外孫女兒, 女兒的女兒, 閨女的女兒
  grandchild: 個孫, 孫輩, 阿孫, 孫仔
  great_grandson: 曾孫, 重孫, 重孫子, 曾孫子, 阿祖孫
  great_granddaughter: 曾孫女, 重孫女
  grandsons_wife: 孫媳婦, 孫媳, 孫子的太太, 孫子的老婆
  granddaughters_husband: 孫女婿
  son_in_law: 女婿, 姑爺, 女兒的先生, 女兒的老公, 女兒的丈夫
  daughter_in_law: 媳婦, 兒媳, 兒媳婦, 兒子的太太, 兒子的老婆
  mother < parent: 媽媽, 母親, 阿母, 老媽, 我媽, 我娘
  father < parent: 爸爸, 父親, 阿爸, 老爸, 我爸, 我爹
  parent: 父母, 爸媽
  mother_in_law: 婆婆, 岳母, 丈母娘
  father_in_law: 公公, 岳父, 老丈人
  grandmother: 奶奶, 外婆, 姥姥, 祖母, 我阿嬤
  grandfather: 爺爺, 外公, 姥爺, 祖父, 我阿公
  elder_brother < sibling: 哥哥, 大哥, 二哥, 我哥, 阿兄
  younger_brother < sibling: 弟弟, 小弟, 我弟, 二弟
  elder_sister < sibling: 姊姊, 姐姐, 大姊, 大姐, 二姊, 二姐, 我姊, 我姐, 阿姊
  younger_sister < sibling: 妹妹, 小妹, 我妹, 妹子, 二妹
  sibling: 兄弟姊妹, 兄弟姐妹, 兄弟
  sister_in_law: 嫂子, 大嫂, 嫂嫂, 弟媳, 小姑, 小姑子
  brother_in_law: 姊夫, 姐夫, 妹夫, 妹婿, 小叔, 小叔子
  nephew: 姪子, 侄子, 外甥, 姪兒, 侄兒
  niece: 姪女, 侄女, 外甥女
  cousin: 表哥, 表弟, 表姊, 表姐, 表妹, 堂哥, 堂弟, 堂姊, 堂姐, 堂妹
  aunt: 姑姑, 姑媽, 姨媽, 舅媽, 嬸嬸
  uncle: 舅舅, 叔叔, 伯父
  in_laws: 親家, 親家母, 親家公
  friend: 朋友, 老友, 好友, 老姊妹, 老姐妹, 好姊妹, 好姐妹, 閨蜜, 姊妹淘, 牌友, 棋友, 舞伴, 老哥們
  classmate < friend: 同學
  colleague < friend: 同事, 戰友
  neighbour: 鄰居, 隔壁, 厝邊, 街坊, 對門, 對面那個太太, 樓上的, 樓下的, 樓上那, 樓下那, 隔壁太太, 隔壁的太太, 隔壁那個太太, 隔壁那位太太, 隔壁先生, 鄰居太太
  carer: 看護, 外勞, 外傭, 居服員, 照服員, 護工, 保姆, 鐘點工, 小時工, 來幫忙的, 來打掃的, 照顧我的, 來照顧我, 來幫我打掃, 家政
  social_worker: 社工, 志工, 義工, 志願者
  warden: 里長, 鄰長, 村長, 管理員, 房東
  dog < pet: 狗, 小狗, 狗狗, 柴犬, 貴賓, 泰迪, 博美, 吉娃娃, 哈士奇, 金毛, 拉布拉多, 京巴
  cat < pet: 貓, 貓咪, 小貓
  bird < pet: 鳥, 鸚鵡, 八哥, 畫眉, 文鳥, 金絲雀
  goldfish < pet: 金魚, 錦鯉
  rabbit < pet: 兔子
  tortoise < pet: 烏龜
  pet: 寵物, 毛小孩
# She has many of these, so the death of one says nothing of the next that she mentions.
many: [child, grandchild, sibling, parent, cousin, friend, classmate, colleague, neighbour, pet]
# Recognisers cannot hear whether 他 or 她 was meant.
female: []
male: []

thing:
  key: 鑰匙, 鎖匙
  glasses: 眼鏡, 老花眼鏡, 老花鏡, 花鏡, 目鏡
  hearing_aid: 助聽器
  dentures: 假牙
  purse: 錢包, 皮夾, 皮包, 荷包
  passport: 護照
  bank_book: 存摺, 存折, 存簿, 簿子, 存單, 銀行本子, 郵局的本子
  seal: 印章, 圖章, 印鑑, 私章, 印仔
  bank_card: 提款卡, 金融卡, 銀行卡, 信用卡, 工資卡
  health_card: 健保卡, 醫保卡, 社保卡, 看病的卡, 看病用的卡, 看病那張卡
  identity_card: 身分證, 身份證
  bus_pass: 悠遊卡, 敬老卡, 老年卡, 公交卡, 老年證, 坐車的卡
  household_book: 戶口名簿, 戶口本, 戶口簿
  cash: 私房錢, 現金, 的錢, 把錢, 那些錢, 筆錢
  red_envelope: 紅包
  will: 遺囑
  deeds: 權狀, 房契, 地契, 房產證, 房本
  insurance: 保單, 保險
  ring < jewellery: 戒指, 金戒指
  necklace < jewellery: 項鍊, 項鏈, 金鍊子
  bracelet < jewellery: 手鐲, 鐲子, 玉鐲, 手環
  earrings < jewellery: 耳環
  jewellery: 首飾, 金飾, 金子
  watch: 手錶
  remote: 遙控器, 遙控, 轉台器
  mobile: 手機
  charger: 充電器, 充電線
  torch: 手電筒, 手電
  stick: 拐杖, 枴杖, 拐棍, 手杖
  umbrella: 傘, 雨傘
  album: 相簿, 相冊, 照片, 相片
  scissors: 剪刀, 剪子
  gauge: 血壓計, 血壓機, 量血壓的
  bins: 垃圾車, 倒垃圾
  hair < appointment: 剪頭髮, 燙頭髮, 理髮, 美容院, 做頭髮, 染頭髮
  tooth < doctor appointment: 牙醫, 牙科, 看牙, 牙齒, 拔牙, 補牙, 洗牙, 植牙, 種牙, 口腔科, 鑲牙
  eye < doctor appointment: 眼科, 眼睛, 白內障, 青光眼, 眼底, 眼壓, 視力
  ear < doctor appointment: 耳鼻喉, 耳朵, 聽力
  heart < doctor appointment: 心臟, 心內科, 心電圖, 心血管
  bone < doctor appointment: 骨科, 骨頭, 骨密度
  knee < bone: 膝蓋, 膝關節
  skin < doctor appointment: 皮膚科
  stomach < doctor appointment: 腸胃科, 胃鏡, 消化科
  kidney < doctor appointment: 腎臟, 洗腎, 透析, 泌尿科
  herbalist < doctor appointment: 中醫, 針灸
  physio < doctor appointment: 復健, 理療, 康復訓練, 物理治療
  jab < doctor appointment: 疫苗, 預防針, 流感針
  blood_test < doctor appointment: 抽血, 驗血
  checkup < doctor appointment: 體檢, 健檢, 健康檢查
  operation < doctor appointment: 開刀, 手術
  doctor < appointment: 醫生, 醫師, 大夫, 醫院, 診所, 回診, 複診, 覆診, 複查, 看病, 門診, 看診, 掛號, 掛了號, 檢查, 衛生所, 榮總, 長庚, 主任
  birthday: 生日, 大壽, 做壽, 過壽
  wedding: 結婚, 婚禮, 喜酒, 喜宴, 成親, 嫁過來, 娶媳婦, 辦喜事

# Words that count as the same, and the sorts that a question may ask for.
idea:
  appointment: 預約, 約好, 約了, 約的
  medicine: 藥, 藥丸, 藥片, 吃藥
  antibiotic < medicine: 抗生素, 盤尼西林, 青黴素, 頭孢, 消炎藥
  pressure: 血壓, 高血壓, 降壓
  diabetes: 血糖, 糖尿病, 降糖, 胰島素
  study: 大學, 學校, 念書, 唸書, 讀書, 上學, 考上, 考到, 研究所, 研究生, 留學, 科系, 專業, 年級, 國中, 高中, 初中, 小學, 國小, 讀, 念, 唸, 台大, 成大, 清華, 北大
  visit: 回來, 來看我, 過來, 要來, 會來, 回家, 回國, 回台灣, 來
  trip: 旅行, 旅遊, 去玩, 出國, 遊覽, 進香
  phone: 電話, 號碼, 視訊, 視頻
  buy: 買
  gift: 送, 禮物, 寄, 買給, 給我買
  meet: 認識, 相親, 介紹, 媒人
  club: 課, 上課, 班, 社團, 老年大學, 社區大學, 長青
  street: 路, 街, 巷, 胡同, 地址
  grow: 種, 栽, 菜園, 陽台
  instrument < pastime: 樂器, 二胡, 胡琴, 鋼琴, 古箏, 口琴, 笛子, 手風琴
  forces: 當兵, 部隊, 服役, 參軍, 海軍, 空軍, 陸軍
  monday: 禮拜一, 星期一, 週一
  tuesday: 禮拜二, 星期二, 週二
  wednesday: 禮拜三, 星期三, 週三
  thursday: 禮拜四, 星期四, 週四
  friday: 禮拜五, 星期五, 週五
  saturday: 禮拜六, 星期六, 週六
  sunday: 禮拜日, 禮拜天, 星期日, 星期天, 週日, 週天
  town: 台北, 新北, 板橋, 基隆, 桃園, 中壢, 新竹, 竹北, 苗栗, 台中, 彰化, 鹿港, 南投, 雲林, 嘉義, 台南, 高雄, 屏東, 宜蘭, 花蓮, 台東, 澎湖, 金門, 淡水, 北京, 上海, 天津, 重慶, 廣州, 深圳, 南京, 杭州, 蘇州, 無錫, 寧波, 成都, 武漢, 長沙, 西安, 鄭州, 濟南, 青島, 煙台, 大連, 廈門, 福州, 合肥, 昆明, 瀋陽, 長春, 哈爾濱, 東北, 山東, 山西, 河南, 河北, 四川, 湖南, 湖北, 江蘇, 浙江, 安徽, 江西, 福建, 廣東, 廣西, 雲南, 陝西, 海南, 新疆, 香港, 日本, 東京, 韓國, 美國, 紐約, 加州, 洛杉磯, 加拿大, 溫哥華, 多倫多, 澳洲, 澳大利亞, 紐西蘭, 新西蘭, 英國, 德國, 法國, 新加坡, 越南, 印尼, 菲律賓
  trade: 老師, 護士, 護理師, 醫生, 大夫, 工程師, 司機, 警察, 會計, 律師, 廚師, 裁縫, 木工, 木匠, 電工, 鉗工, 車工, 水電, 工人, 女工, 公務員, 軍人, 郵差, 售貨員, 售票員, 藥師, 校長, 教授, 記者, 設計師, 經理, 程序員, 船員, 農夫, 空姐, 消防員
sort:
  food: 吃, 菜, 食物, 口味, 味道, 點心, 小吃, 那一口, 這一口
  fruit < food: 水果, 蘋果, 香蕉, 橘子, 柳丁, 橙子, 柚子, 葡萄, 西瓜, 木瓜, 芒果, 鳳梨, 芭樂, 蓮霧, 釋迦, 荔枝, 龍眼, 枇杷, 梨, 桃子, 水蜜桃, 柿子, 草莓, 櫻桃, 榴槤
  drink: 喝, 飲料, 茶, 咖啡, 豆漿, 牛奶, 酒, 烏龍, 龍井, 普洱, 鐵觀音, 香片, 茉莉花茶, 花茶
  colour: 顏色, 色, 紅色, 藍色, 綠色, 黃色, 紫色
  flower: 花, 蘭花, 桂花, 茉莉, 玫瑰, 月季, 菊花, 杜鵑, 梅花, 荷花, 牡丹, 水仙, 百合, 君子蘭
  music: 歌, 唱, 歌星, 歌手, 音樂, 曲, 愛聽, 喜歡聽, 鄧麗君, 鳳飛飛, 江蕙
  opera < music screen: 戲, 京劇, 越劇, 豫劇, 黃梅戲, 歌仔戲, 布袋戲, 評劇, 粵劇
  screen: 電視, 節目, 連續劇, 電視劇, 八點檔, 電影, 愛看, 喜歡看, 頻道
  book: 小說, 本書, 看書, 作家
  pastime: 興趣, 嗜好, 愛好, 消遣, 運動, 鍛鍊

# Two statements that differ within one of these groups are about different things.
apart:
  rank: {elder: "大兒子, 大女兒, 大閨女, 大孫, 大媳婦, 大女婿, 大外孫, 老大, 長子, 長女, 長孫, 大哥, 大姊, 大姐", middle: "二兒子, 二女兒, 二閨女, 二媳婦, 老二, 二哥, 二姊, 二姐", younger: "小兒子, 小女兒, 小閨女, 小孫, 小媳婦, 小女婿, 小外孫, 老么, 老幺, 老三, 最小的"}
  lock: {car: 車鑰匙, post: 信箱, safe: "保險箱鑰匙, 保險箱的鑰匙", back: 後門, front: "大門, 家門"}
  meal: {breakfast: "早餐, 早飯, 早點, 每天早上", lunch: "午餐, 午飯, 中飯", supper: "晚餐, 晚飯, 睡前"}
  side: {left: "左邊, 左腳, 左腿, 左眼, 左手, 左膝", right: "右邊, 右腳, 右腿, 右眼, 右手, 右膝"}
  floor: {above: 樓上, below: 樓下}
  bank: {post: 郵局, bank: 銀行, farmers: 農會}

# Phrases whose words would mislead.
ignored: 老太太, 老先生, 老婆婆, 老奶奶, 老爺爺, 熱狗, 熊貓, 荷包蛋, 起來, 出來, 後來, 原來, 本來, 從來, 來著, 下來, 看來, 哪種, 那種, 這種, 一種, 什麼種, 想念, 紀念, 上班, 下班, 走路, 花錢, 花了, 我的媽, 保險箱, 老大不小, 先生了, 老公公

stop: 我 你 您 他 她 它 們 的 了 是 在 有 個 這 那 啊 呀 啦 喔 哦 嗎 呢 吧 嘛 齁 欸 耶 咧 唉 哎 嗯 誒 就 都 也 還 又 很 太 最 才
  再 不 沒 跟 和 給 把 被 對 到 去 要 會 能 得 著 過 說 講 叫 放 住 哪 誰 幾 啥 一 些 阮 咱 俺 兒 裡 做 什麼 甚麼 怎麼 多少 名字 記得 知道
  告訴 忘記 忘 想 時候 哪裡 地方 東西 上次 之前 以前 前天 昨天 今天 明天 那天 現在 最近 平常 喜歡 愛 到底 可以 幫 一下 一時 自己 我家 家 隻 位
  收 擱 藏 提過 工作 上班 禮拜 星期 下個 上個 記性 腦子 真的 好像 年輕 找 好 多 大 小 老 人 事 天 上 下

given_names: ""
...
