# `peiban models test`. The sentences are short enough to repeat, and none is a command or a danger.
begin: 我們來試試看，我聽得清不清楚。我會說十句話，請您在提示音之後，用平常的聲音跟著說一次。
again: 我剛才沒聽到，我們再試一次。
end: 都說完了，謝謝您。
sentences:
  - 今天早上膝蓋有點緊。
  - 女兒星期天要回來。
  - 我中午吃了一碗麵。
  - 醫生說血壓很正常。
  - 昨天晚上睡得很好。
  - 鄰居養了一隻小狗。
  - 感冒藥放在桌子上。
  - 以前我們常常去爬山。
  - 陽台的花該澆水了。
  - 我和朋友去市場買菜。
...
