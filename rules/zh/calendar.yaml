# How times and dates are said, in Traditional characters.
weekdays: [星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期天]
months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
ordinal: 號
ordinals: {}
# Each begins at its hour.
parts: [[0, 凌晨], [5, 早上], [9, 上午], [12, 中午], [13, 下午], [18, 晚上]]
near: {-1: 昨天, 0: 今天, 1: 明天, 2: 後天}
comma: 、
and: 和
lunar:
  leap: 閏
  months: [正月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
  days: [初一, 初二, 初三, 初四, 初五, 初六, 初七, 初八, 初九, 初十, 十一, 十二, 十三, 十四, 十五, 十六, 十七, 十八, 十九,
    二十, 二十一, 二十二, 二十三, 二十四, 二十五, 二十六, 二十七, 二十八, 二十九, 三十]
forms:
  hour: "{hour}點"
  half: "{hour}點半"
  minutes: "{hour}點{minute}分"
  clock: "{part}{face}"
  date: "{month}{day}{weekday}"
  today: "{year}年{date}"
  today_lunar: "{year}年{date}，農曆{lunar}"
  "on": "{date}"
  daily: 每天
  weekly: 每個{weekdays}
  when: "{day}{clock}"
...
