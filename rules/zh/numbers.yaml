# How numbers are said, in Traditional characters. `{0}` and `{1}` stand for numbers that are
# already spelt out.
digits: 零一二三四五六七八九
scales: {100000000: 億, 10000: 萬, 1000: 千, 100: 百, 10: 十}
pair: 兩
# A 1 in a telephone number.
dialled_one: {zh-TW: 一, zh-CN: 幺}

forms:
  decimal: "{0}點{1}"
  minus: 負
  below_zero: 零下
  range: "{0}到{1}"
  percent: 百分之{0}
  fraction: "{1}分之{0}"
  over: "{0}，{1}"
  ratio: "{0}比{1}"
  hour: "{0}點"
  time: "{0}點{1}分"
  half_past: "{0}點半"
  date: "{0}年{1}月{2}日"

money: {NT$: 元, US$: 美元, $: 元, ¥: 元, £: 英鎊, €: 歐元}
units: {°C: 度, °: 度, mmHg: 毫米汞柱, mg: 毫克, kg: 公斤, km: 公里, cm: 公分, ml: 毫升, cc: 毫升,
  mL: 毫升, mcg: 微克, μg: 微克, g: 克, IU: 單位, mg/dL: 毫克每分升, mmol/L: 毫摩爾每升}

# The patterns below are matched against Simplified text.

# A number before one of these is a quantity, and 2 is 兩.
counted: 个|位|只|条|张|本|件|次|遍|趟|天|周|星期|礼拜|年(?!级)|岁|点|小时|钟头|分|秒|块|元|毛|颗|粒|片|包|瓶|杯|碗|盘|口|匙|斤|公|米|里|毫|克|度|步|圈|双|对|台|辆|间|家|种|样|份|餐|顿|人|名|根|支|朵|棵|盆|层|下|回|句|首|封|通|针|晚|夜|倍|场|站|袋|盒|箱|百|千|万|亿|多|美元|英镑|欧元
# A number before one of these is not dialled either, but 2 stays 二.
named: 月|日|楼|年级
# A number after one of these is a place in a row, and 2 stays 二.
ordinal: 第|初|(?<![每一])(?:星期|礼拜|周)
# Four digits before this are a year.
year: 年
# A number after one of these, in the same sentence, is dialled and so read digit by digit.
dialling: 打|拨|电话|号码|专线|热线|手机|救护车|报警|分机
# These are read digit by digit wherever they are not a quantity,
services: ["110", "112", "113", "119", "120", "165", "911", "999", "1925", "1966", "1995", "12356", "96110",
  "116 123"]
# or a reading that follows one of these.
measured: 血压|高压|低压|收缩压|舒张压|血糖|心跳|心率|脉搏|体重|身高|胆固醇|花了|卖|一斤
...
