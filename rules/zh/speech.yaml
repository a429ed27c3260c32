voice:
  # espeak-ng's plain `cmn` voice reads Mandarin as English words with tone numbers.
  names: [sit/cmn-Latn-pinyin]
  words_a_minute: 150

# Words that pypinyin reads wrongly, and those that Taiwan reads in its own way.
readings:
  all:
    睡不著: shui4 bu4 zhao2
  zh-TW:
    垃圾: le4 se4

# For writing a recogniser's text in Traditional characters.
traditional:
  # Simplified forms that are Traditional characters too.
  also: 后里干面台只才家系松谷丑斗板表卜出冬范刮合胡回伙姜借克困了累蒙千秋曲舍沈症志制致周朱准咸向余于郁御云游占征注吃床群秘峰唇灶痴托布采
  # Where OpenCC guesses wrong, as a pattern and its replacement.
  corrections:
    頭髮(?=[暈昏脹沉熱燙麻疼痛抖]): 頭發
    臺: 台
    範(?=先生|太太|小姐|醫|阿姨|奶奶|爺爺|老師): 范
    (?<![多剩其業])餘(?=先生|太太|小姐|醫|阿姨|奶奶|爺爺|老師): 余
    (?<![旅郊導])遊(?=先生|太太|小姐|醫|阿姨|奶奶|爺爺|老師): 游
    (?<=[老姓])於(?!是): 于
