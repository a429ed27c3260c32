# What a generated reply is checked against. A word that she used herself is always allowed.
cheer: [太好了, 真好, 開心, 高興, 恭喜, 真棒, 好消息, 欣慰, 歡喜, 幸福, 難得, 鬆了一口氣]
pity: [難過, 傷心, 難受, 心酸, 孤單, 寂寞, 生氣, 可惜, 不好受, 失落, 遺憾, 很悶, 折騰]
# Advice, reassurance about health, claims to a life or to an action, and the familiar 你.
never: [
  多休息, 多喝水, 您應該去, 建議您, 不用擔心, 別擔心, 沒事的, 會好的, 不嚴重, 我也是, 我也會,
  我也有, 我小時候, 我以前, 我幫您, 我會去, 你, 又說, 說過了,
]
negations: [不, 沒, 別, 未, 無]
# Phrases in which a negation does not deny what she said.
not_denials: [不舒服, 不好受, 不容易, 不安, 不是滋味, 不甘心, 不踏實, 不下, 不得, 不錯, 不少, 是不是, 不方便]
first_person: [我]
third_person: [他, 她]
death: [過世, 去世, 往生, 不在了, 病逝, 入塔, 做仙, 出殯, 下葬, 火化, 過身, 離世]
not_a_death: [差, 險]
hers: [您的]
others: [他, 她, 他的, 她的, 他們的, 先生, 先生的, 太太, 太太的, 老伴, 老伴的, 兒子, 兒子的, 女兒, 女兒的, 孫子, 孫子的]
# What the device may say of itself.
own_voice: [我知道, 我了解, 我明白, 我在, 我聽, 我懂, 我也替, 我替, 我真替]
numbers: [二, 三, 四, 五, 六, 七, 八, 九, 十, 百, 千, 萬]
# Things of the lexicon that may be named although she did not.
general: [身體, 家人, 家裡, 醫生, 聊天, 說話, 吃飯, 睡覺, 走路, 孩子, 晚上, 朋友]
...
