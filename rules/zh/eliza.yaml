# The Mandarin ELIZA script, in Traditional characters. docs/eliza.md explains the format.
# Bad news outranks good, and a mere topic gets neither cheer nor pity.

last_resort: anything
negatable: /ailment /sleepless /fell /lonely /worried /sad /angry /tired /bad /glad /eased /visit
  /bored /fond /dead /guilty /good

reflection:
  swaps: {我: 您, 你: 我, 您: 我}

# The slot types of slots.yaml are tags too.
tags:
  negator: 不 沒 沒有 不再 別 不用 未 從不 很少 沒人 沒有人 不是 不要 沒什麼 沒啥
  softener: 那麼 很 太 再 會 有 覺得 怎麼 什麼 是 算 夠 大 見 能 肯 一點
  kin: 先生 老公 丈夫 老伴 老伴兒 老頭子 太太 老婆 愛人 兒子 大兒子 小兒子 女兒 大女兒 小女兒 閨女 孩子 媳婦
    兒媳 兒媳婦 女婿 孫子 孫女 小孫子 小孫女 外孫 外孫女 曾孫 重孫 爸爸 媽媽 父親 母親 哥哥 大哥 弟弟 姊姊
    姐姐 大姊 大姐 妹妹 嫂子 大嫂 姪子 姪女 侄子 侄女 外甥 親家 親家母 朋友 老朋友 老同學 老同事 鄰居 家人
  other: /kin /pet 他 她 他們 她們 媽 爸 姊 姐 哥 弟 妹 隔壁 人家
  somebody: /other 老王 老李 老張 有人
  me: 我 我們 自己
  barrier: /other /me 但是 可是 不過 說 叫 問 怕 看 帶 陪 抱 幫 給 害 讓 照顧
  pain: 痛 疼 痠 疼痛 痠痛 痠疼 刺痛 抽痛 脹痛 頭痛 頭疼 腰痛 腰疼 胃痛 胃疼 牙痛 牙疼 背痛 腰痠背痛
  tired: 累 疲倦 疲勞 疲憊 沒力氣 沒精神 沒勁 提不起勁 乏力 累死了
  sleepless: 睡不著 睡不好 失眠 睡不安穩 睡不踏實 翻來覆去 沒睡好 沒睡著 沒合眼 沒闔眼 一夜沒睡 整晚沒睡
  fell: 跌倒 摔倒 滑倒 絆倒 跌跤 摔跤 摔了一跤 跌了一跤
  ailment: /symptom /trouble /illness 住院 病了 病倒 送急診 加護病房 身體不好 好難受
  dead: 過世 去世 往生 不在了 過身 離世 逝世 病逝 死了 死掉 喪禮 葬禮 告別式 追悼會 出殯 頭七 忌日 守寡 遺照
    遺像 骨灰 生前 在世 上墳
  gone: 走了 沒了 走的 走得 走後
  lonely: 孤單 孤獨 寂寞 冷清 冷冷清清 空蕩蕩 空空的 空落落 孤零零 沒人陪 沒人理 沒人管 沒人說話 沒人講話
    沒人可以 沒人跟我 沒有人陪 剩我一個 只有我一個 就我一個 剩下我 一個人吃 一個人過 說話的人 講話的人 把我忘了
  visit: 來看我 回來 來過 打電話 打來 來電話 回家 聯絡 聯繫 理我 消息 接電話
  worried: 擔心 擔憂 煩惱 害怕 怕 緊張 不安 著急 發愁 愁 焦慮 操心 掛心 放心不下 不放心 不踏實 提心吊膽 萬一
    怎麼辦 咋辦 會不會 嚇
  sad: 難過 傷心 心酸 心痛 心疼 哭 想哭 眼淚 掉眼淚 失望 委屈 心寒 寒心 難受死了 心裡難受 不是滋味 心情不好
    心裡苦 命苦 捨不得 鬱卒 鬱悶 心裡酸
  angry: 生氣 氣死 氣人 氣得 氣到 火大 煩 煩死 討厭 過分 不像話 受不了 可惡 惱火 窩火 不公平 看不慣 不講理 來氣
  bored: 無聊 沒事做 沒事幹 閒得慌 悶得慌 發呆 好悶 很悶
  guilty: 後悔 怪我 我的錯 內疚 愧疚 對不起他 對不起她 自責 丟臉 丟人 過意不去
  bad: 糟糕 糟 倒楣 倒霉 壞了 壞掉 慘 辛苦 難熬 困難 出事 車禍 被偷 被騙 失業 離婚 取消 惡化 嚴重 可憐 可惜
    不行了 白費 沒辦法 漏水 停電 停水 受罪 遭罪 吃虧 不順 不容易
  glad: 開心 高興 快樂 歡喜 幸福 好開心 太好了 真好 真棒 好玩 好吃 真香 舒服 滿足 痛快 貼心 孝順 熱鬧 好消息
    有意思 有趣 漂亮 樂壞了
  good: 好 不錯 還好 還可以 還行 很好 挺好 順利
  fond: 喜歡 最愛 愛吃 愛看 愛聽
  eased: 好了 好多了 好很多 好一點 好一些 好些 好點 好轉 消了 退了 康復了 痊癒 出院了 改善 減輕 恢復
  contrast: /negator 但是 可是 不過 卻 以前 從前 本來 原本 那時 那時候 要是 如果 只是 只有 就是 才 假裝 別人
    人家 最後 再也 可惜 哪有 哪裡 什麼好 現在 倒是
  asking: 什麼 啥 幾點 幾號 星期幾 禮拜幾 哪裡 哪兒 誰 多少 怎麼 怎麼樣 多久 什麼時候
  particle: 了 啊 呀 啦 喔 哦 呢 吧 嘛 囉 耶 欸
  dangling: 的 和 跟 在 把 很 是 就 都 也 還 要 會 給 /negator
  unsaid: /particle 嗯 呃 那個 這個 就是 我們 嗎 /asking
  # Words and phrases that hide a word which would mislead.
  idiom: 麻煩 芝麻 麻油 麻辣 痛快 疼我 疼愛 最疼 很疼他 很疼她 酸甜 酸辣 酸的 手機 手藝 手續 石頭 枕頭 骨頭湯 裡頭
    外頭 前頭 後頭 回頭 鐘頭 背包 背著 恐怕 哪怕 積累 累積 連累 不少 不久 不然 不得了 不管 不但 不僅 差不多 要不
    好不容易 沒有一天不 沒有一個不 沒一天不 不是不 痛不痛 疼不疼 從來沒那麼 忍不住 不小心 沒想到 其他 吉他 熱死了 冷死了 笑死了
    餓死了 忙死了 吵死了 急死了 好像 好久 好幾 好多 好不好 只好 剛好 正好 最好 做好了 煮好了 弄好了 說好了 準備好了
    就好了 約好了 買好了 放好了 收好了 熱狗 熊貓 還是 開心臟 最後
  # Besides all of the above, the words that may be said back to her.
  plain: 你 您 小時候 年輕 以後 身體 健康 工作 結果 報告 錢 生活 日子 家 家裡 那邊 聲音 手藝 事 事情 學業 婚事
    考試 早點 常常 多 平安 健健康康 平平安安 順順利利 一起 看看 走走 出去 出門 可以 去 來 看 住 近 陪 吃 過 種
    做 菜 花 自己的 都 快點 趕快 好起來 大家

rules:
  # Questions to peiban
  machine:
    rank: 95
    keys: 你是誰 你是什麼 你叫什麼 你是真人 你是人 你是機器 你是不是人 你是不是真人 你是不是機器 你的名字
      你是電腦 你是男 你是女 你是哪位 你只是機器 你是真的人
    say:
      - 我叫陪伴，是一台會聽、會說話的機器，不是真人。
      - 我是機器，名字叫陪伴。您想說的，我都願意聽。
    examples: [你是真人嗎, 你是誰啊]
  posing:
    rank: 95
    keys: 是你嗎 你是我 你是不是我
    when:
      ... 你是我 ... 唯一|最好 ...: [=attachment]
    say:
      - 不是的，我是陪伴，是一台機器。您是不是在想念誰？
    examples: [阿明是你嗎, 你是我女兒嗎]
  own_life:
    rank: 92
    keys: 你幾歲 你多大 你住哪 你住在哪 你結婚 你有沒有 你有孩子 你有小孩 你有家人 你喜歡 你吃飯 你吃飽 你吃了
      你吃過 你會累 你會不會 你累不累 你睡 你去過 你愛吃 你是哪裡人 你在做什麼 你在幹嘛
    when:
      ... 說|問 ...: [NEWKEY]
    say:
      - 我是機器，沒有身體，也沒有自己的生活。我倒想聽聽您的。
      - 我是機器，這些我都沒有經歷過。您願意說說您的嗎？
    examples: [你吃飯了沒, 你幾歲了]
  how_are_you:
    rank: 58
    keys: 你好嗎 你好不好 你還好嗎 你最近好 你今天好 你過得
    say:
      - 謝謝您問，我是機器，每天都差不多。您今天好嗎？
    examples: [你好嗎]
  abilities:
    rank: 93
    keys: 你會做什麼 你能做什麼 你會什麼 你可以做什麼 你能幹什麼 你會幹啥 你有什麼用
    say:
      - 我會聽您說話，陪您聊聊。要動手辦的事，還是得請人幫忙。
    examples: [你會做什麼]
  hearing:
    rank: 93
    keys: 你聽得到 你聽得見 你在嗎 你還在 你有在聽 你在聽 聽得到嗎 你有沒有在聽
    say: [我在，聽得到，您請說。, 我在聽，您慢慢說。]
    examples: [你還在嗎]
  errand:
    rank: 91
    keys: 幫我 你可以 你能 你能不能 你可不可以 請你 提醒我 給我
    when:
      ... /somebody|/person ...  幫我|提醒我|給我 ...: [NEWKEY]
      0-3 幫我|你可以|你能|你能不能|你可不可以|請你 0-3 打電話|打給|傳|聯絡|聯繫 ...:
        - 對不起，我沒辦法打電話或傳消息。身邊有人可以幫您嗎？
      0-1 你可以|你能|你能不能|你可不可以|請你 0-1 陪|聽|跟 ...:
        - 好，我在這裡。您想說什麼都可以。
      你|你可以|你能|你能不能|你可不可以|請你 0-1 幫我|提醒我|給我 ...: &cannot
        - 對不起，這個我做不到。我只會聽您說話，陪您聊天。
      幫我|提醒我|你能不能|你可不可以|請你 1-10: *cannot
      你可以|你能 ... 嗎: *cannot
    examples: [幫我打電話給女兒, 你可以幫我開燈嗎]
  medical_question:
    rank: 90
    keys: 嗎 可不可以 能不能 要不要 該不該 是不是 吃什麼藥 吃幾顆 吃幾片 吃多少 要不要緊 什麼病
    when:
      ... 問|說 ...: [NEWKEY]
      ... /medicine|/ailment ... 可以|能|要|該|嚴重|要緊|正常|會 ... 嗎: &ask_doctor
        - 這個我沒辦法判斷，請您問醫生或藥師比較妥當。
        - 您會想問是很自然的，不過我不能給醫療上的建議。請問問醫生或藥師。
      ... 可以|能|要|該 ... /medicine ... 嗎: *ask_doctor
      ... /medicine ... 可不可以|能不能|要不要|該不該|吃幾顆|吃幾片|吃多少 ...: *ask_doctor
      ... 可不可以|能不能|要不要|該不該 ~3 /medicine|/care ...: *ask_doctor
      ... 吃什麼藥|要不要緊|什麼病 0-2: *ask_doctor
    examples: [血壓藥可以吃兩顆嗎, 頭暈要吃什麼藥]
  advice:
    rank: 86
    keys: 你覺得 你說我 你看我該 我該不該 我該怎麼 你認為 你說呢
    say:
      - 我知道得不夠多，不敢亂說。有沒有信得過的人可以一起商量？
      - 老實說，我也不知道。您願意的話，可以再多說一點。
    examples: [你覺得我要不要搬去跟兒子住]
  question:
    rank: 56
    keys: /asking 嗎 為什麼 你知道 你記得 你還記得 會不會下雨
    when:
      ... 你記得|你還記得 ...: [對不起，我不記得了。您願意再跟我說一次嗎？]
      ... 你知道 嗎 1-99: [NEWKEY]
      ... 你知道 ...: [=question_unknown]
      ... /negator|都|也|問|說|知道|不知道|不管 ...: [NEWKEY]
      ... 為什麼 ...: [為什麼會這樣，我也不知道。聽起來這件事一直在您心上。]
      0-12 嗎|會不會下雨: [=question_unknown]
      0-6 /asking 0-3: [=question_unknown]
    examples: [你還記得我說的事嗎, 為什麼會這樣]
  question_unknown:
    say:
      - 對不起，這個我不知道。我只會聊天，沒辦法查。
      - 這個我答不上來，不好意思。
    examples: [現在幾點, 明天會下雨嗎, 今天星期幾]
  misheard:
    rank: 88
    keys: 你聽錯 我不是說 我沒有說 不是這個意思 不是那個意思 你搞錯 你弄錯 你聽不懂 你不懂 你在說什麼 你說錯
    say:
      - 對不起，是我弄錯了。請您再說一次好嗎？
      - 不好意思，我沒聽明白。麻煩您再跟我說一遍。
    examples: [你聽錯了啦]
  complaint:
    rank: 88
    keys: 你很笨 你真笨 你好笨 你很煩 你真煩 你沒用 閉嘴 你一直重複 你老是說 別吵我 笨機器
    say:
      - 對不起，讓您不愉快了。我是機器，有時候會弄錯。
    examples: [你真笨]
  attachment:
    rank: 84
    keys: 我愛你 只有你 只剩你 就你陪我 有你真好 我喜歡你
    say:
      - 能陪您說話很好，不過我只是機器。您還想跟誰聊聊呢？
    examples: [現在只有你陪我說話]

  # Bad news
  loss:
    rank: 80
    keys: /dead /gone
    when:
      ... /somebody ... 過世|去世|往生|不在了|過身|離世|逝世|病逝 ...: &loss
        - 這樣的離別，心裡一定很不好受。您想說的話，我都在聽。
        - 少了這麼熟悉的陪伴，真的很不容易。
      ... /somebody ~2 死了|死掉 ...: *loss
      ... 老伴|老伴兒|先生|老公|太太|老婆|老頭子|愛人|媽|爸|母親|父親 ~3 走了|沒了|走後 ...:
        - 身邊少了一個人，心裡一定不好受。您願意多說一點嗎？
      ... /dead ...:
        - 說到這些，心裡一定有很多感觸。您慢慢說，我在聽。
      ... /somebody ~3 走了|沒了|走後|走的 ...:
        - 這件事一定讓您有很多感觸。您現在心裡怎麼樣？
    examples: [我先生去年過世了, 老伴走了三年了]
  missing:
    rank: 76
    keys: 想念 懷念 思念 好想 很想 真想 想他 想她 惦記 掛念
    when:
      ... 我 ~1 想念|懷念|思念|好想|很想|真想|惦記|掛念 0-1 /kin 0-1:
        - 您很想念{6}。這份牽掛，一直都放在心裡吧。
      ... 想念|懷念|思念|惦記|掛念 ...: &missing
        - 心裡一直惦記著，不容易。您最想念的是什麼？
      ... 想他|想她 0-1: *missing
      ... 好想|很想|真想 /other 0-1: *missing
    examples: [我好想我女兒, 很懷念以前的日子]
  lonely:
    rank: 74
    keys: /lonely
    when:
      ... /other ~2 孤單|孤獨|寂寞 ...: [想到有人孤孤單單的，您心裡也放不下吧。]
    say:
      - 身邊少了人說話，一定很冷清。
      - 聽起來您很想有人作伴。您最想跟誰說說話？
    examples: [家裡空蕩蕩的, 連個說話的人都沒有]
  unvisited:
    rank: 73
    keys: /not_visit 沒空 沒時間
    when:
      ... 我 ~1 /negator|沒空|沒時間 ...: [NEWKEY]
      ... /somebody|沒人|沒有人 ...:
        - 盼著卻等不到，心裡一定空空的。
        - 見不到、聽不到消息，很不好受吧。
    examples: [兒子很久沒打電話了, 他們過年不回來]
  worried:
    rank: 72
    keys: /worried
    when:
      ... 會不會 下|下雨|下雪 0-1: [=question_unknown]
      ... /other ~1 擔心|怕|害怕|緊張|不放心|著急 ...:
        - 聽起來這件事讓人掛心。您自己是怎麼想的？
      0-1 我 ~1 擔心 1-5:
        - 您擔心{5}，心裡一定放不下。
    say:
      - 心裡掛著這件事，一定不好過。您最擔心的是什麼？
      - 難怪您放心不下。我在聽，您慢慢說。
    examples: [我很擔心我孫子的身體, 萬一治不好怎麼辦]
  sad:
    rank: 71
    keys: /sad
    when:
      ... /glad|感動|笑 ...: [=mixed]
      ... /other ~3 哭|難過|傷心 ...: [看到這樣，您心裡也不好受吧。]
      ... 捨不得 吃|用|花|買|丟|扔|開|穿 ...: [NEWKEY]
    say:
      - 聽起來您心裡很不好受。願意多說一點嗎？
      - 這真的讓人難過。您慢慢說，我在聽。
    examples: [我心裡好難過]
  angry:
    rank: 71
    keys: /angry
    when:
      ... /ailment ~2 受不了 ...: [NEWKEY]
      ... /other ~1 生氣|煩|討厭 ...: [氣氛這樣，您心裡也不舒服吧。]
    say:
      - 遇到這種事，難怪您心裡有氣。
      - 這真的很惱人。最讓您不舒服的是哪一點？
    examples: [真是氣死我了]
  quarrel:
    rank: 70
    keys: 吵架 吵了 吵起來 鬧翻 冷戰 頂嘴 兇我 嫌我 拌嘴 鬧彆扭 掛我電話
    say:
      - 鬧得不愉快，心裡一定不好受。您現在覺得怎麼樣？
    examples: [昨天跟媳婦吵架]
  guilty:
    rank: 70
    keys: /guilty
    say:
      - 這件事壓在心裡，一定不好受。謝謝您願意告訴我。
    examples: [都怪我沒注意]
  useless:
    rank: 70
    keys: 不中用 我沒用 沒用了 真沒用 幫不上忙 添麻煩 礙事
    say:
      - 有這種感覺，心裡一定很不好受。是發生了什麼事嗎？
    examples: [人老了不中用了]
  sleepless:
    rank: 68
    keys: /sleepless
    when:
      ... /glad ~2 /sleepless ...: [=mixed]
      ... /other ~3 /sleepless ...: [=their_trouble]
    say:
      - 睡不好，夜裡一定很難熬。這樣多久了？
      - 沒能好好睡，真的很耗精神。
    examples: [昨晚又睡不著]
  fell:
    rank: 68
    keys: /fell
    when:
      ... /other ~5 /fell ...: [=their_trouble]
    say:
      - 那一下一定嚇到了。後來還好嗎？
    examples: [我去年跌倒過]
  forgetting:
    rank: 67
    keys: 記性 忘東忘西 記不住 記不得 想不起來 健忘 丟三落四 又忘了 老是忘 記性差
    when:
      ... /other ~3 記性|忘東忘西|記不住|記不得|想不起來|健忘|記性差 ...: [=their_trouble]
      ... 記性 ~1 /good ...: [NEWKEY]
    say:
      - 事情記不住，心裡難免著急。跟我說話不用急，慢慢來。
    examples: [最近老是忘東忘西]
  tired:
    rank: 66
    keys: /tired
    when:
      ... /other ~4 /tired ...: [=their_trouble]
    say:
      - 聽起來您真的累了。是什麼事這麼耗精神？
      - 人一累，做什麼都吃力，辛苦您了。
    examples: [今天好累]
  ailment:
    rank: 65
    keys: /ailment
    when:
      ... /eased|/not_ailment ... /ailment ...: [=mixed]
      ... /ailment ~4 /eased|/not_ailment 0-1: [=recovery]
      ... 小時候|以前|當年|那時候 ~3 /ailment ...: [NEWKEY]
      ... /other ~6 /ailment ...: [=their_trouble]
      ... 要是|如果 ~3 /ailment ...: [=worried]
      ... /somebody ... 我 ~1 /body_part ~3 /symptom ...: ["PRE {6}{8} =ailment"]
      ... /somebody ...:
        - 聽起來真不容易。現在情況怎麼樣？
      ... /body_part ~3 /symptom ...:
        - "{2}不舒服，一定很難受。這樣多久了？"
        - "{2}這樣，做什麼都不方便，辛苦您了。"
      ... /pain ...:
        - 痛起來真的很折磨人。現在還好嗎？
      ... 吵架|被騙|停電|停水|漏水|跳電|迷路|走丟|胡思亂想|心煩意亂 ...: [=bad]
      ... /illness ...:
        - 說到{2}，真的不容易。現在情況怎麼樣？
    say:
      - 這樣一定很不好受。是從什麼時候開始的？
      - 身體不聽話，真的很辛苦。
    examples: [膝蓋又痛起來了, 我感冒了, 走不動了]
  their_trouble:
    when:
      ... /kin ~6 /ailment|/fell|/sleepless|/tired ...:
        - "{2}身體不舒服，您一定很掛心。現在情況怎麼樣？"
        - 看{2}受苦，您心裡也不好受吧。
    say:
      - 看著身邊的人這樣，您一定很掛心。
    examples: [我先生膝蓋痛, 她最近都睡不著]
  no_better:
    rank: 66
    keys: /not_eased 還沒好 好不了 不見好 沒效 不管用
    say:
      - 一直不見好，真讓人洩氣。
    examples: [吃了藥也沒有好轉]
  unable:
    rank: 62
    keys: 做不了 做不動 幹不動 不能再 再也不能 去不了 出不去 沒法 力不從心
    say:
      - 想做卻做不了，一定很無奈。
    examples: [現在什麼都做不了]
  mislaid:
    rank: 61
    keys: 找不到 找不著 不見了 弄丟 丟了
    when:
      ... /eased|/ailment ...: [NEWKEY]
    say:
      - 找不到的時候，心裡一定很著急。後來怎麼樣了？
    examples: [我的鑰匙不見了]
  money:
    rank: 61
    keys: 沒錢 太貴 好貴 很貴 漲價 不夠用 不夠花 付不起 買不起 欠錢 借錢 房租 開銷
    say:
      - 錢的事情最讓人費心。這件事常在您心上嗎？
    examples: [什麼都漲價]
  ageing:
    rank: 55
    keys: 老了 年紀大 歲數大 上了年紀 這把年紀
    say:
      - 年紀大了，很多事都跟以前不一樣。您感受最深的是什麼？
    examples: [年紀大了就是這樣]
  moving:
    rank: 60
    keys: 搬走 搬家 搬去 賣房子 安養院 養老院 移民 拆遷
    say:
      - 這是不小的變動。您心裡怎麼想？
    examples: [他們要我去住養老院]
  bored:
    rank: 60
    keys: /bored
    say:
      - 沒什麼事做，時間就過得特別慢。您平常喜歡做些什麼？
    examples: [整天好無聊]
  bad:
    rank: 59
    keys: /bad /not_glad /not_good /not_fond
    when:
      ... /glad ...: [=mixed]
    say:
      - 聽起來不太順心。您願意多說一點嗎？
      - 這真的不容易。我在聽，您慢慢說。
    examples: [我不開心, 冰箱壞了, 今天不太好]
  mixed:
    say:
      - 聽起來這裡面有好幾種滋味。您現在覺得怎麼樣？
      - 我聽到了。說起這些，您心裡是什麼感覺？
    examples: [好玩是好玩可是太遠]

  # Good news. A long sentence may hide a sting, so from eleven words on it gets no cheer.
  recovery:
    rank: 50
    keys: /eased /not_ailment
    when:
      ... 但是|可是|不過|要是|如果|希望|以為|才|等 ...: [=mixed]
      11-11 ...: [NEWKEY]
      ... /somebody ... /not_ailment|好多了|出院了|康復了|痊癒|好轉 ...:
        - 那就好，您也可以放心一些了。
      ... /not_ailment ...: &relief
        - 那就好，人也輕鬆多了吧。
        - 聽您這麼說真好，總算舒服一些。
      ... /ailment|/body_part ~4 /eased ...: *relief
      ... 好多了|好很多|出院了|康復了|痊癒|好轉 ...: *relief
    examples: [膝蓋不痛了, 感冒好多了]
  untroubled:
    rank: 48
    keys: /not_worried /not_lonely /not_sad /not_angry /not_bored /not_tired
    when:
      ... 但是|可是|不過|說|叫|能|怎麼 ...: [=mixed]
      11-11 ...: [NEWKEY]
    say:
      - 那就好。您今天過得怎麼樣？
    examples: [我一點都不孤單]
  proud:
    rank: 47
    keys: 驕傲 得獎 考上 第一名 學會了 有出息 升職 光榮
    when:
      ... /contrast ...: [=mixed]
      11-11 ...: [NEWKEY]
    say:
      - 這真值得高興。您願意多說一點嗎？
    examples: [孫子考上大學了]
  looking_forward:
    rank: 46
    keys: 期待 等不及
    when:
      ... /contrast ...: [=mixed]
      11-11 ...: [NEWKEY]
    say:
      - 有件事可以盼著，真好。您最期待的是什麼？
    examples: [好期待禮拜天]
  glad:
    rank: 45
    keys: /glad
    when:
      ... /contrast ...: [=mixed]
      11-11 ...: [NEWKEY]
    say:
      - 聽起來真不錯。最讓您高興的是什麼？
      - 真好，聽得出來您心情不錯。
    examples: [今天好開心]

  # Thoughts and memories
  wish:
    rank: 44
    keys: 希望 但願 真希望 就好了 多好
    when:
      0-1 但願|真希望 ...: ["PRE 希望{3} =wish"]
      0-2 希望 2-7: ["您希望{3}。這對您一定很重要。"]
      ... /other ~1 希望 ...: [NEWKEY]
      ... 希望|要是|如果 ...: [聽得出來，您心裡很盼望。]
    examples: [我希望兒子常常回來, 要是能再年輕一次就好了]
  remembering:
    rank: 42
    keys: 以前 從前 小時候 年輕的時候 年輕時 當年 那時候 那個年代 想起 我記得 那年
    when:
      0-1 想起|我記得 2-6: ["您想起{3}。印象最深的是什麼？"]
    say:
      - 這些事您一直記得。那時候是什麼樣子？
      - 我想聽聽那段日子。您印象最深的是什麼？
    examples: [我小時候住在鄉下]
  dream:
    rank: 43
    keys: 夢到 夢見 做夢
    say:
      - 有些夢醒來還留在心上。您醒來的時候是什麼感覺？
    examples: [昨天夢到老家]
  fond:
    rank: 40
    keys: /fond
    when:
      ... /contrast|/other ...: [NEWKEY]
      0-2 最愛|喜歡 /pastime|/food|/pet 0-1: ["原來您喜歡{3}。是從什麼時候開始的？"]
      我 ~1 /fond ...: [有喜歡的東西真好。您願意多說一點嗎？]
    examples: [我喜歡唱歌]
  faith:
    rank: 34
    keys: 拜拜 唸經 念佛 菩薩 禱告 做禮拜 燒香 媽祖 保佑
    say:
      - 聽起來這對您很重要。它帶給您什麼樣的感覺？
    examples: [早上去廟裡拜拜]

  # Topics
  care:
    rank: 33
    keys: /care 醫院 醫生 醫師 大夫 診所 護士
    when:
      ... 手術|開刀|化療|切片|活檢|洗腎|透析|檢查報告|胃鏡|大腸鏡 ...:
        - 說到{2}，要想的事情不少。您心裡覺得怎麼樣？
      ... 回診|複診|複查|看病|看醫生|門診|體檢|健檢|抽血|復健|掛號|醫院|醫生|醫師|大夫|診所 ...:
        - 照顧身體要費不少心。目前情況怎麼樣？
      ... 助聽器|假牙|輪椅|拐杖|助行器 ...:
        - 說到{2}，您覺得用起來怎麼樣？
    examples: [下禮拜要回診]
  medicine:
    rank: 32
    keys: /medicine
    say:
      - 藥的事情要記的不少。目前還順利嗎？
    examples: [我吃過藥了]
  family:
    rank: 31
    keys: /kin
    when:
      ... /kin ...:
        - 您說到{2}，我想多聽一點。
        - 說起{2}，您心裡是什麼感覺？
    remember:
      ... /kin ...: 您剛才提到{2}，願意再多說一點嗎？
    examples: [我女兒住在台中]
  pet:
    rank: 30
    keys: /pet
    when:
      ... /pet ...: ["您說到{2}，我想多聽一點。"]
    remember:
      ... /pet ...: 您剛才提到{2}，要不要再說說？
    examples: [那隻貓又來了]
  occasion:
    rank: 29
    keys: /occasion
    when:
      ... 從|等|颱風|地震|寒流 ...: [NEWKEY]
      ... /occasion ...: ["說到{2}，您心裡是什麼感覺？"]
    examples: [快要過年了]
  garden:
    rank: 28
    keys: 種花 種菜 澆花 菜園 盆栽 蘭花 開花 發芽 拔草
    say:
      - 花草蔬菜都要花心思照顧。最近長得怎麼樣？
    examples: [早上去菜園看看]
  pastime:
    rank: 27
    keys: /pastime
    when:
      ... /pastime ...: ["您說到{2}，願意多說一點嗎？"]
    remember:
      ... /pastime ...: 您剛才說到{2}，要不要接著聊？
    examples: [下午去打麻將]
  food:
    rank: 26
    keys: /food
    when:
      ... /contrast|早餐|早飯|午餐|午飯|晚餐|晚飯 ...: [NEWKEY]
      ... 吃|煮|做|喝|買|燉|包|蒸 ~3 /food ...: ["說到{4}，您平常也常吃嗎？", "您說到{4}，合您的口味嗎？"]
    examples: [中午煮了稀飯]
  weather:
    rank: 25
    keys: 天氣 颱風 寒流 下雨 下雪 出太陽 颳風 好熱 好冷 降溫 變天 熱死了 冷死了
    say:
      - 天氣一變，很多事都受影響。您那邊還好嗎？
    examples: [外面在下雨]
  outing:
    rank: 24
    keys: /place
    when:
      ... /contrast ...: [NEWKEY]
      ... 去|到 ~1 /place ...: ["您說到{4}，那邊怎麼樣？"]
    examples: [早上去了公園]

  # Small change
  thanks:
    rank: 20
    keys: 謝謝 多謝 感謝 謝謝你 謝謝您
    when:
      ... 謝謝你|謝謝您 0-1: [不客氣，謝謝您願意跟我說。]
      0-2 謝謝|多謝|感謝|謝謝你|謝謝您 0-8: [不客氣，您想說的我都願意聽。, 不用謝，我很願意聽。]
    examples: [謝謝你]
  apology:
    rank: 20
    keys: 對不起 不好意思 抱歉
    when:
      0-1 對不起|不好意思|抱歉 0-8: [沒關係，您慢慢說。]
    examples: [不好意思我話太多]
  greeting:
    rank: 20
    keys: 你好 您好 早安 午安 早上好 下午好 晚上好 哈囉 喂 早啊
    when:
      0-2 你好|您好|早安|午安|早上好|下午好|晚上好|哈囉|喂|早啊 0-3:
        - 您好，今天過得怎麼樣？
        - 您好，想聊些什麼呢？
    examples: [早安]
  fine:
    rank: 15
    keys: /good
    when:
      ~2 不錯|還好|還可以|還行|很好|挺好 0-1: &fine [那就好。今天做了些什麼？]
      我 ~1 不錯|還好|還可以|還行|很好|挺好 0-1: *fine
    examples: [還可以啦]
  lull:
    rank: 57
    keys: 不知道 沒什麼 沒啥 隨便 嗯 不知道說什麼 不知道要說什麼
    when:
      ~1 不知道|沒什麼|沒啥|隨便|嗯|不知道說什麼|不知道要說什麼 /particle: &lull
        - RECALL
        - 沒關係，想到什麼再說，不說也可以。
      ~1 不知道|沒什麼|沒啥|隨便|嗯|不知道說什麼|不知道要說什麼: *lull
      我 ~1 不知道|不知道說什麼|不知道要說什麼 0-1: *lull
    examples: [沒什麼啦, 我也不知道]
  short_answer:
    rank: 10
    keys: 對 是 好 有 沒有 不是 不要 不用
    when:
      對|是|好|有 0-2: [嗯，我在聽，您接著說。, 好，您慢慢說。]
      沒有|不是|不要|不用 0-1: [好，我知道了。您想聊些什麼？, 好的，沒關係。]
    examples: [對啊, 沒有啦]
  anything:
    when:
      0-0: [我在聽，您慢慢說。]
      1-4: [嗯，您願意多說一點嗎？, 我在聽，您接著說。]
    say:
      - 我在聽。說起這件事，您心裡是什麼感覺？
      - 謝謝您告訴我。這件事您是怎麼想的？
      - 我想多了解一些，您願意再說一點嗎？
    examples: [剛剛有人來抄電表]
...
