# How a caregiver writes a schedule. Every language's words are accepted in any file.
columns:
  medicine: 藥[名品物]?(名稱?)?|名稱|品名|用藥|內容|事項|項目|提醒(內容|事項)?
  time: (服藥|服用|用藥|吃藥|提醒)?(時間|時刻) ?[\d一二三四]?|幾點
  dose: (每次)?(劑量|用量|數量|份量|顆數)
  days: 星期幾?|週幾?|禮拜幾?|重複|頻率|頻次|日期|(服藥|服用|用藥)日|哪幾天
  note: 備註|備注|說明|注意事項|用法|服用方[式法]
every_day: 每天|每日|天天|[每一][天日][一1]次
working_days: 平日|工作日
weekend: 週末
weekdays: [一, 二, 三, 四, 五, 六, 日|天|七]
through: 到|至
padding: 每個?|逢|星期|禮拜|週|和|與|及|跟
...
