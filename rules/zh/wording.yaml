# Words that one side of the strait would not say, and what it says instead.
# A word that she has just used herself is left alone.
zh-CN:
  蛮: 挺
  机器人程式: 机器人程序
  电脑程式: 电脑程序
  回诊: 复诊
  复健: 康复训练
  计程车: 出租车
  公车: 公交车
  专线: 热线
zh-TW:
  早上好，: 早安，
  下午好，: 午安，
  咋: 怎麼
  啥: 什麼
  大夫: 醫生
  臺: 台
  瞭解: 了解
...
