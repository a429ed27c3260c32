# What contacts read, in Traditional characters. rules/en/alerts.yaml explains the keys.
common:
  someone: 家中長輩
  quote: 陪伴聽到的話（可能聽錯）：「{words}」
  called_off: "{name}已經取消上一個通知。"
  subject_over: 已取消：關於{name}的上一個通知
  since_called_off: 這個通知後來已經取消，另有一個通知說明。
  time: 當地時間：{time}
  late: 這個通知當時送不出去，現在才送到。
  number: 標記為已讀：peiban alerts acknowledge {number}
  no_attachment: 這個通知方式不能附上完整的報告，請用 `peiban report` 查看。
emergency:
  subject: 【緊急】{name}可能需要立刻救助
  plain: "{name}可能有危險，需要立刻救助。"
  button: "{name}長按了求救按鈕。"
  cry: 陪伴聽到{name}好像在呼救。
  no_answer: "{name}說的話可能表示有危險，陪伴再問的時候沒有回答。"
  fall: "{name}可能跌倒了，或是起不來。"
  chest: "{name}提到胸口不舒服，或其他心臟方面的症狀。"
  breath: "{name}可能噎住了，或是喘不過氣。"
  stroke: "{name}提到的情況可能是中風的徵兆。"
  bleeding: "{name}可能正在大量出血。"
  medicine: "{name}可能吃了太多藥，或是吃錯了藥。"
  collapse: "{name}家裡可能有人昏倒或得了急病。"
  fire: "{name}家裡可能失火了。"
  gas: "{name}家裡可能有瓦斯（煤氣）外洩或有毒氣體。"
  intruder: "{name}家裡可能有人闖進來。"
  advice: 請馬上打電話。如果沒有人接，請打急救電話，或請鄰居過去看看。陪伴不能打電話，也沒有叫救護車。
  subject_over: 【虛驚】{name}已經取消求救
  called_off: "{name}告訴陪伴，剛才是虛驚一場。建議還是打個電話確認。"
self_harm:
  subject: 【緊急】請馬上打電話給{name}
  plain: "{name}說的話，可能表示有輕生或傷害自己的念頭。"
  intent: "{name}可能真的打算輕生或傷害自己。"
  no_answer: "{name}可能有輕生的念頭，陪伴後來再問，都沒有回答。"
  advice: 請馬上打電話或過去看看，多聽，不要責備。如果擔心有立即的危險，請打急救電話。陪伴不能打電話。
  subject_over: "{name}已經取消上一個通知"
  called_off: "{name}告訴陪伴，剛才是誤會。還是請您打個電話關心一下。"
scam:
  subject: 【疑似詐騙】請打電話給{name}
  plain: "{name}提到的事聽起來像詐騙。陪伴已經提醒先不要付錢。"
  advice: 請儘快打電話，不要責備。如果已經付了錢或給了卡號，請馬上聯繫銀行。
abuse:
  subject: 【請保密】{name}需要您的幫助
  plain: "{name}提到自己受到不當對待，並同意通知您。陪伴只通知為這件事指定的人。"
  advice: 請私下聯繫，不要轉告家人或照顧者。如果有立即的危險，請報警。
message:
  subject: "{name}的留言"
  plain: "{name}請陪伴帶話給您。"
  quote: 「{words}」
  advice: 這是陪伴聽寫下來的，可能有聽錯的地方。要回話，請打電話，或使用 `peiban say`。
missed_reminder:
  subject: "{name}有一個提醒沒有確認"
  plain: "{name}沒有確認這個提醒：{words}"
  advice: 陪伴無法知道是不是已經做了，請您問一聲。
silence:
  subject: 有一段時間沒聽到{name}說話了
  plain: 陪伴很久沒有聽到{name}說話了。
  since: 從 {words} 到現在，{name}都沒有跟陪伴說話。
  never: 從 {words} 啟用到現在，{name}還沒有跟陪伴說過話。
  advice: 也許只是出門了，請打個電話確認。
  subject_over: "{name}家裡又有人說話了"
  called_off: "{name}家裡又有人跟陪伴說話了。"
fault:
  subject: "{name}的陪伴需要檢查"
  plain: 陪伴出了問題。
  storage: 陪伴現在不能保存資料。說話和發通知都還可以，但是一斷電，這段時間記下的事就會不見。
  damaged: 陪伴的資料損壞了。讀得出來的部分已經保存，原來的資料留在 {words}。請檢查提醒是否齊全，或還原備份。
  microphone: 陪伴的麥克風不能用，聽不到求救。
  speaker: 陪伴的喇叭不能用，提醒不會有聲音。
  clock: 陪伴不確定現在的時間，所以暫停了所有提醒，吃藥的提醒也一樣。
  quote: 詳細情況：{words}
  advice: 請連上機器，使用 `peiban doctor` 檢查。
  subject_over: "{name}的陪伴恢復正常了"
  mended: 陪伴保存資料或聲音方面的故障已經排除。
report:
  subject: "{name}這一週的情況"
  plain: "{words}"
test:
  subject: 陪伴的測試通知：一切正常
  plain: 這只是測試。以後關於{name}的通知，都會這樣送給您。
...
