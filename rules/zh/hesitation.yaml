# Endings that show that she has not finished, so that peiban waits longer. Each is a regular
# expression for the end of her words, in either script and without punctuation.
hanging:
  - 嗯|呃|額|欸|唔
  - (?:那個|這個|那什麼|那啥|就是|就是說|然後|後來|結果|接著|再來|所以|所以說|其實|反正)[呢啊喔哦齁吼]?
  - (?:因為|可是|但是|不過|而且|還有|或是|或者|還是|如果|要是|雖然|只是|除了|比如|比如說|像是)[呢啊喔哦]?
  - 跟|和|把|被|給|從|就|又|也|都|才|很|比較|那種|一個
  - 的時候|之後|我想|我覺得|[我他她]們?說|我[跟和]你[說講]
  - 讓?我想(?:想|一想|一下|想看)|等一下|等等|等我一下
  - 怎麼[說講](?:呢|來著)?|叫(?:什麼|啥)(?:名字|名兒)?來著|[說講]到哪(?:裡|兒)?了
# Endings that look so, but are complete.
whole:
  - 暖和|溫和|隨和|平和|攪和|腳跟|後跟|棉被|拖把|一把|火把|成就|將就|遷就|人才|口才|成都|首都|得很
  - 金額|名額|餘額|難不過|再好不過|沒有?結果|[要吃買用喜歡][那這]個
...
