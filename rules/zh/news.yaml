# What she is told about an alert, and around a message from her family. Traditional characters.
sent_emergency:
  - 我已經通知{names}，說您需要幫忙。
sent_self_harm:
  - 我已經通知{names}，說您現在需要人陪。我還在這裡陪您。
sent_scam:
  - 這件事我已經通知{names}了。商量之前，請先不要付錢。
# Someone else may be listening, so these two never say what it was about.
sent_abuse:
  - 我已經照您的意思，通知{names}了。
failed_abuse:
  - 我聯繫不上{names}。我會繼續試，也請您打我剛才說的那個電話。
sent_message:
  - 您的留言已經發給{names}了。
sent_called_off:
  - 我已經通知{names}，剛才是虛驚一場。
sent_late:
  - 之前沒發出去的消息，現在已經發給{names}了。
failed_emergency:
  - 我聯繫不上{names}。我會繼續試，可是請不要等我。請您打電話求救，或是大聲叫鄰居。
failed_self_harm:
  - 我聯繫不上{names}，我會繼續試。請您現在打個電話給信得過的人，不要一個人撐著。
failed_scam:
  - 我聯繫不上{names}，我會繼續試。請先不要付錢，打個電話給信得過的人。
failed_message:
  - 您給{names}的留言還沒有發出去，我會繼續試。如果事情很急，請您打個電話。
failed_called_off:
  - 我還沒能告訴{names}剛才是虛驚一場。我會繼續試，也請您打個電話報平安。
others_failed:
  - 我還沒有聯繫上{names}，會繼續試。
seen:
  - 已經有人看到您的求救了。
leave:
  - 想說話的時候，按一下按鈕就好。
announce_now:
  - 有一段{sender}給您的留言，我說給您聽。
announce_earlier:
  - 之前有一段{sender}給您的留言，我說給您聽。
announce_again:
  - 怕您剛才沒聽到，{sender}給您的留言，我再說一次。
announce_end:
  - 留言說完了。
noted:
  - 好的。想回話的話，可以叫我幫您留言。
family: [家人]
space: [""]
# Marks that end a sentence. The first is added to a message that has none.
stops: ["。！？….!?"]
...
