# Phrases for each shade of feeling. rules/en/shades.yaml explains their use.
value:
  after: [聽得出您很看重這一點。, 這在您心裡很重要。]
  about: ["聽得出您很看重{}。", "在您看來，{}很重要。"]
  reflect_and_ask: [您自己是怎麼做的呢？, 這是您的經驗之談吧？]
view:
  after: [聽得出這是您的體會。, 這件事您有自己的想法。]
  about: ["說到{}，聽得出您有自己的體會。", "{}的事，聽得出您認真想過。"]
  reflect_and_ask: [您自己的經驗是怎麼樣的？, 是什麼讓您這麼想的呢？]
habit:
  after: [原來您平常是這樣過的。, 您有自己的習慣呢。]
  about: ["說到{}，您有自己的習慣呢。"]
  reflect_and_ask: [這樣很久了嗎？, 您覺得這樣怎麼樣？]
plan:
  after: [原來是這樣安排的。 | ahead, 原來是這樣啊。 | !ahead]
  about: ["{}的事，原來是這樣安排的。 | ahead"]
  reflect_and_ask: [您心裡覺得怎麼樣？]
done:
  after: [我很喜歡聽您說這些。, 原來是這樣啊。]
  about: ["您說起{}，我很想聽呢。"]
  reflect_and_ask: [感覺怎麼樣？]
fact:
  after: [原來是這樣啊。, 您這麼一說我就明白了。]
  about: ["{}的事，原來是這樣啊。", "您說起{}，我很想聽呢。"]
  reflect_and_ask: [您自己覺得怎麼樣？, 您怎麼看這件事？]
memory:
  after: [您到現在還記得呢。, 原來那時候是這樣啊。]
  about: ["當年{}的事，您還記得呢。"]
  reflect_and_ask: [那時候是什麼情形？, 您還記得些什麼？]
surprise:
  after: [真是想不到。, 您一定很意外。]
  about: ["{}的事，讓您很意外吧。"]

content:
  after: [聽得出您很滿意。, 這樣心裡很踏實吧。, 這樣真好。]
  about: ["說到{}，聽得出您很滿意。", "說到{}，您心裡很踏實吧。"]
  reflect_and_ask: [最讓您滿意的是什麼呢？, 可以多跟我說說嗎？]
delight:
  after: [真是太好了。 | !past, 聽得出您很開心。, 真替您高興。 | !past]
  about: ["說到{}，聽得出您很開心。"]
relief:
  after: [總算可以鬆一口氣了。, 這下放心多了吧。]
  about: ["{}的事，總算可以鬆一口氣了。", "說到{}，您這下放心多了吧。"]
  reflect_and_ask: [接下來最想做什麼呢？ | body, 現在心情怎麼樣？]
pride:
  after: [您一定很驕傲。, 真不簡單。]
  about: ["說到{}，聽得出您很驕傲。"]
  deepen: [這對您很重要吧。]
thanks:
  after: [心裡很暖吧。, 真是貼心。]
  about: ["說到{}，您心裡很暖吧。"]
  deepen: [有人把您放在心上，真好。]
eager:
  after: [您一定很期待。, 真讓人期待。]
  about: ["說到{}，聽得出您很期待。"]
  reflect_and_ask: [您最期待的是什麼呢？]
hope:
  after: [聽得出您心裡有盼頭。, 聽得出您很有信心。]
  about: ["說到{}，聽得出您心裡有盼頭。"]
  deepen: [希望一切都順利。]
fond:
  after: [真是美好的回憶。, 現在想起來還很甜吧。]
  about: ["想起{}，心裡很甜吧。", "說到{}，聽得出您很懷念。"]
  reflect_and_ask: [您最記得的是什麼呢？]
amused:
  after: [真有意思。, 真是好玩。]
  about: ["{}的事，真有意思。"]
  reflect_and_ask: [後來呢？]

grief:
  after: [您心裡一定很痛。, 您一定很捨不得。]
  about: ["說到{}，您心裡一定很痛。", "想起{}，心裡很捨不得吧。"]
  reflect_and_ask: [想跟我說說他嗎？ | he, 想跟我說說她嗎？ | she, 願意跟我說說嗎？]
letdown:
  after: [一定很失望。, 心裡很失落吧。]
  about: ["{}的事，讓您很失望吧。"]
guilt:
  after: [您心裡很自責吧。, 心裡一直過意不去吧。]
  about: ["{}的事，您心裡很過意不去吧。"]
  deepen: [這是因為您很在乎。]
shame:
  after: [那一定很難為情。, 心裡很不是滋味吧。]
  about: ["{}的事，讓您很難為情吧。"]
decline:
  after: [心裡很失落吧。, 力不從心，很不好受吧。]
  about: ["說到{}，跟以前不一樣了，心裡很失落吧。"]
  deepen: [要接受這樣的改變，真的不容易。]
hardship:
  after: [那樣的日子真不容易。, 現在想起來還是心酸吧。]
  about: ["想起{}，那時候真不容易。"]
  reflect_and_ask: [那時候是怎麼過來的？]
  deepen: [您一路走來真不容易。]
pity:
  after: [真讓人心疼。, 您心裡也很不好受吧。]
  about: ["說到{}，您很心疼吧。"]
hurt:
  after: [心裡很受傷吧。, 真讓人心寒。]
  about: ["{}的事，讓您很傷心吧。"]
resigned:
  after: [心裡很無奈吧。, 真的很無奈。]
  about: ["說到{}，聽得出您很無奈。"]

missing:
  after: [心裡很想念吧。, 心裡空空的吧。]
  about: ["說到{}，心裡又想念又孤單吧。"]
forgotten:
  after: [心裡很冷清吧。, 很孤單吧。]
  about: ["說到{}，您覺得被冷落了吧。"]
  deepen: [您是希望有人惦記著您吧。]

fright:
  after: [一定嚇壞了吧。, 難怪您會怕。]
  about: ["{}的事，讓您很害怕吧。"]
  reflect_and_ask: [現在心情好一點了嗎？]
nerves:
  after: [心裡七上八下的吧。, 難怪您緊張。]
  about: ["{}的事，讓您心裡七上八下的吧。"]
  deepen: [不知道會怎麼樣，最讓人不安。]
concern:
  after: [讓您很放心不下吧。 | !past, 難怪您擔心。 | !past, 那時候一定很擔心。 | past]
  about: ["{}的事，讓您很放心不下吧。"]
money:
  after: [難怪您發愁。, 壓力很大吧。]
  about: ["{}的事，讓您很發愁吧。"]
burden:
  after: [您是怕給家人添麻煩吧。, 心裡很過意不去吧。]
  about: ["說到{}，您是怕給家人添麻煩吧。"]
  deepen: [您總是替別人著想。]

nuisance:
  after: [真的很煩人。, 難怪您心煩。]
  about: ["{}的事，真的很煩人。"]
wronged:
  after: [難怪您生氣。, 又生氣又委屈吧。]
  about: ["{}的事，難怪您生氣。"]
  deepen: [您是希望被尊重吧。]
disapproval:
  after: [難怪您看不慣。, 聽得出您很不滿意。]
  about: ["說到{}，聽得出您很不滿意。"]
disgust:
  after: [真讓人受不了。]
  about: ["{}的事，真讓人受不了。"]
envy:
  after: [心裡難免有點不是滋味。]
  about: ["說到{}，心裡難免有點不是滋味。"]

pain:
  after: [一定很難受。, 痛起來真的很折磨人。]
  about: ["{}這樣痛，一定很難受。 | part", "說到{}，痛起來一定很難受。"]
tired:
  after: [一定很累。, 真是辛苦您了。]
  about: ["說到{}，聽得出您很累。"]
  reflect_and_ask: [有休息一下嗎？]
sleepless:
  after: [睡不好真的很累人。, 這樣一晚很難熬吧。]
  about: ["說到{}，夜裡睡不好真的很累人。"]
  reflect_and_ask: [現在精神還好嗎？, 常常這樣嗎？ | !recurring]
...
