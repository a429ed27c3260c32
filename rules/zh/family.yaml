# What the family reads, in Traditional characters. rules/en/family.yaml explains the keys.
wording:
  zh-CN: {原始碼: 源代碼, 喇叭: 音箱, 執行: 運行, 紀錄: 記錄, 資料: 數據, 檔案: 文件, 聯絡人: 聯繫人, 週: 周, 心情低落: 心裡難受, 「: “, 」: ”}
languages: {zh-TW: 繁體中文, zh-CN: 簡體中文}
common:
  someone: 家中長輩
  comma: 、
  date: "{month}{day}日"
  day: "{date} {weekday}"
  span: "{first}至{last}"
  aside: "{text}（{aside}）"
  labelled: "{label}：{text}"
  counted: "{text} {count}"
  quote: 「{words}」
weekdays: {"1": 週一, "2": 週二, "3": 週三, "4": 週四, "5": 週五, "6": 週六, "7": 週日}
months: {"1": 1月, "2": 2月, "3": 3月, "4": 4月, "5": 5月, "6": 6月, "7": 7月, "8": 8月, "9": 9月,
  "10": 10月, "11": 11月, "12": 12月}
ago:
  now: 剛剛
  minutes: "{count} 分鐘前"
  hours: "{count} 小時前"
  days: "{count} 天前"

status:
  well: 陪伴一切正常。
  unwell: 有 {count} 件事需要注意。
  last_heard: 上次說話
  never: 還沒有
  never_started: 還沒有啟動過
  service: 服務
  running: 執行中
  stopped: 沒有在執行，最後一次是 {ago}
  next_reminder: 下一個提醒
  clock: 當地時間
problems:
  unseen: "{alert}，{time}。請先打電話，再執行 `peiban alerts acknowledge {number}`。"
  never_started: 服務還沒有啟動過。請在原始碼的目錄裡執行 `sudo peiban install`。
  stopped: 服務沒有在執行。請執行 `sudo systemctl restart peiban`，再執行 `peiban doctor`。
  microphone: 麥克風不能用，聽不到求救。請檢查接線，再執行 `peiban doctor`。
  speaker: 喇叭不能用，提醒不會有聲音。請檢查接線，再執行 `peiban doctor`。
  clock: 陪伴不確定現在的時間，所以暫停了所有提醒。請執行 `peiban doctor`。
  damaged: 資料曾經損壞，原來的檔案留在 {file}。請用 `peiban reminders list` 檢查提醒，或用 `peiban restore` 還原。
  silence: 已經超過 {hours} 小時沒有人跟陪伴說話，建議打個電話。
  undelivered: 有 {count} 個通知還沒有送到所有人，原因請看 `peiban alerts`。
  no_contacts: 發生緊急情況時，沒有人會收到通知。請用 `peiban setup` 加入聯絡人。

headings:
  glance: 重點
  changes: 和平常不一樣的地方
  alerts: 通知
  moods: 每天的心情
  weeks: 每週的心情
  complaints: 提到的不舒服
  medicines: 吃藥
  quotes: 長輩說的話
notes:
  moods: 長度是說了幾句話，顏色是陪伴聽起來的心情。
  weeks: 各種心情所佔的比例。
  medicines: 陪伴只知道長輩告訴它的事。沒有回答，不一定就是沒有吃。
  quotes: 經過本人同意才引用。陪伴可能聽錯。
report:
  title: "{name}的這一週"
  title_days: "{name}的這 {count} 天"
  dates: "{span}（{year}年）"
  caution: 這不是診斷。陪伴可能聽錯，也可能看錯心情。如果有不放心的地方，請打電話問一問。
  made: 製作時間：{time}。所有時間都是當地時間（{zone}）。
  in_words: 查看數字
  grave: "{kind}：{count} 次"
  false_alarms: 有 {count} 次警報後來取消了。
  chatted: "{count} 天裡，有 {days} 天跟陪伴聊天。"
  no_chat: 沒有聊天的紀錄。請打電話問候一下，也看看陪伴有沒有插著電。
  no_chat_day: 沒有聊天的紀錄
  not_kept: 長輩請陪伴不要保存聊天，所以不會記下心情和不舒服。
  nothing: 沒有紀錄。
  doses: 吃藥提醒 {count} 次：{outcomes}。
  outcome: "{outcome} {count} 次"
  confirmed: "{count} 次裡，{done} 次說吃了"
  recurring: 不止一天提到：{topics}。
  complaint: "{topic}：{count} 天"
  said_taken: 聊天時說吃過藥了
  said_not_taken: 聊天時說沒有吃藥
  no_medicines: 這段時間沒有吃藥的提醒。
  other_reminders: 其他提醒
  no_alerts: 沒有。
  missed_alerts: 提醒沒有確認的通知：{count} 次
  reached: 已送給：{names}
  unsent: 還沒有送到任何人
  untold: 沒有送到任何人
  called_off: 後來取消了
  acknowledged: 已標記為已讀
outcomes:
  confirmed: 已確認
  heard: 聽到了但沒有確認
  declined: 拒絕
  missed: 沒有回答
  unspoken: 陪伴沒能提醒
  waiting: 還在等回答
changes:
  too_soon: 紀錄還不夠，暫時不能和平常比較。
  none: 和前四週相比，沒有明顯的不同。
  less_chat: 聊得比較少：每天 {now} 句，平常是 {usual} 句。
  more_chat: 聊得比較多：每天 {now} 句，平常是 {usual} 句。
  more_mood: 聽起來{subject}的話變多了：佔 {now}%，平常是 {usual}%。
  less_mood: 聽起來{subject}的話變少了：佔 {now}%，平常是 {usual}%。
  new_complaint: "{subject}：有 {now} 天提到，前幾週都沒有提過。"
  more_complaint: "{subject}：有 {now} 天提到，平常是 {usual} 天。"
  no_complaint: "{subject}：這次沒有提到，平常是 {usual} 天。"
  more_missed: 吃藥提醒沒有回答或拒絕的變多了：佔 {now}%，平常是 {usual}%。
  less_missed: 吃藥提醒沒有回答或拒絕的變少了：佔 {now}%，平常是 {usual}%。
moods: {joy: 開心, neutral: 平淡, sadness: 難過, loneliness: 孤單, worry: 擔心, anger: 生氣, discomfort: 不舒服}
topics: {knee: 膝蓋, hip: 髖部, back: 腰背, shoulder: 肩膀, neck: 脖子, head: 頭, leg: 腿, foot: 腳,
  ankle: 腳踝, hand: 手, wrist: 手腕, arm: 手臂, stomach: 腸胃, chest: 胸口, tooth: 牙齒, eye: 眼睛,
  ear: 耳朵, throat: 喉嚨, joints: 關節, dizziness: 頭暈, cough: 咳嗽, cold: 感冒, sleep: 睡眠}
kinds:
  emergency: 可能有緊急情況
  self_harm: 可能有輕生的念頭
  scam: 疑似詐騙
  message: 給家人的留言
  silence: 很久沒有說話
  fault: 陪伴故障
reasons:
  button: 長按了按鈕
  cry: 呼救
  no_answer: 再問時沒有回答
  fall: 跌倒
  chest: 胸口不舒服
  breath: 喘不過氣
  stroke: 突然無力或意識不清
  bleeding: 出血
  medicine: 吃錯藥或吃太多
  collapse: 有人昏倒
  fire: 失火
  gas: 瓦斯或煤氣
  intruder: 有人闖入
  storage: 不能保存
  damaged: 資料損壞
  microphone: 麥克風
  speaker: 喇叭
  clock: 時間不準

card:
  title: 怎麼跟陪伴說話
  press: 按一下按鈕，
  then: 聽到「叮咚」就可以說話。
  hold: 緊急的時候：按住按鈕不放，慢慢數到五。
  cannot_phone: 陪伴不會打電話，請用您的電話打。
  say: 可以這樣說
  ring: 重要電話
  family: 家人
sayings:
  repeat: 再說一次
  louder: 大聲一點
  date: 今天幾號？
  set_reminder: 晚上八點提醒我吃藥
  message_family: 幫我留言給家人
  slower: 說慢一點
services:
  ambulance: 救護車
  fire: 火警
  police: 報警
  distress: 心情低落
  fraud: 有人來要錢
  protection: 被人欺負
...
