# jieba's dictionary has such "words" as 很痛 and 痛起來. A slot is still found beside these.
before: [做, 動, 很, 好, 太, 真, 不, 會, 又, 還, 小, 大, 左, 右, 兩, 雙, 吃, 喝, 看, 煮, 買, 我, 他, 她]
after: [起來, 死, 得, 到, 了, 們, 上, 裡]
...
