# Fixed lines, in Traditional characters. The wordings of a line take turns.
good_morning:
  - 早上好，我是陪伴。今天精神怎麼樣？
good_afternoon:
  - 下午好，我是陪伴。今天過得怎麼樣？
good_evening:
  - 晚上好，我是陪伴。今天過得還好嗎？
after_address:
  - ，
nod:
  - 這樣啊，
  - 我聽到了，
  - 是這樣啊，
no_words:
  - 我沒有聽清楚。請您再說一次好嗎？
nothing_heard:
  - 我在聽，您慢慢說。
  - 我沒有聽到聲音。不急，想說的時候再說。
gone_quiet:
  - 那我先不吵您了。想說話的時候，按一下按鈕就好。
too_long:
  - 這一段太長了，我沒辦法一次聽完。請您分成幾段，再說一次好嗎？
goodbye:
  - 好，再見。想說話的時候，按一下按鈕就好。
  - 再見，謝謝您跟我聊天。
  - 好的，下次再聊，您保重。
trouble:
  - 對不起，我剛才出了一點問題。請您再說一次好嗎？
cannot_hear:
  - 對不起，我現在聽不到聲音。請家人幫我檢查一下麥克風。
cannot_keep:
  - 對不起，我的儲存空間出了問題，這件事不能保證辦好。請找人來幫我看一看。
...
