# What `peiban setup` prints. A key with a dot is the question for that setting.
sample: 您好，我是陪伴。這樣的速度，您聽得清楚嗎？
agreeing: [y, "yes", 是, 對, 好, 要, 有]
declining: [n, "no", 否, 不, 不是, 不對, 不要, 沒有]
ask_in: 問題使用的語言
welcome: "\n直接按 Enter 就沿用 [括號] 裡的答案，輸入 - 可以清除。全部答完才會儲存。\n"
which: 編號
one_of: 請輸入 1 到 {most} 的數字。
stopped: 設定已中止，沒有更動任何內容。請再執行一次，或改用參數加上 --yes。

language: 長輩說哪一種語言？
region: 長輩住在哪裡？這會決定請長輩撥打的電話號碼。
region_TW: 台灣
region_CN: 中國大陸
region_US: 美國
region_GB: 英國
elsewhere: 其他地方（自行輸入號碼）
numbers: 陪伴會告訴長輩這些號碼，請確認當地適用：
no_numbers: 還沒有可撥打的號碼，所以陪伴只會說「緊急電話」。
numbers_right: 號碼正確嗎？
numbers.ambulance: 救護車
numbers.fire: 火警
numbers.police: 警察
numbers.distress: 心理求助專線
numbers.fraud: 反詐騙專線
numbers.protection: 受虐保護專線
bad_number: 請照長輩撥打的方式，只用數字輸入一個號碼，例如 119。
timezone: 長輩所在的時區
bad_timezone: 請輸入時區名稱，例如 Asia/Taipei 或 Asia/Shanghai。
person.name: 長輩的姓名（用在通知和報告）
person.address: 長輩喜歡的稱呼，例如：林奶奶
bad_name: 請輸入簡短的名字，並使用 UTF-8 編碼。

in_the_room: 現在有人在長輩的房間，可以幫忙試聽、試說嗎？
hardware.speaker: 用哪一個喇叭？
hardware.microphone: 用哪一支麥克風？
default_device: 由系統決定
no_speaker: 找不到喇叭，請接上。
no_microphone: 找不到麥克風，請接上。
heard_chime: 有聽到由低到高的兩個音嗎？
no_chime: 請檢查喇叭的電源和旋鈕，用 `alsamixer` 調高音量，或換一個喇叭。
speak_now: 請按 Enter，提示音之後，請長輩在平常坐的位置說一句話
level_good: 音量剛好。
level_faint: 太小聲。請把麥克風移近，或用 `alsamixer`（F4）調高。
level_silent: 沒有聲音。請用 `alsamixer`（F4）取消靜音，或換一支麥克風。
level_clipped: 太大聲。請把麥克風移遠，或用 `alsamixer`（F4）調低。
check_failed: 無法完成這項檢查，請確認插頭。原因：{cause}
try_again: 要再試一次嗎？
how_was_it: 剛才的語速是 {speed:g}。長輩覺得如何？
keep: 剛好
slower: 慢一點
faster: 快一點
again: 再聽一次
other_voice: 換一個聲音
speaking.voice: 用哪一個聲音？
best_voice: 已安裝的聲音中最好的
speaking.speed: 語速（1 已經偏慢）
bad_speed: 請輸入 0.5 到 2 之間的數字。

pins: GPIO 編號：按鈕 {button_pin}，指示燈 {light_pin}，蜂鳴器 {buzzer_pin}。是這樣接的嗎？
hardware.button_pin: 按鈕的 GPIO（BCM）編號
hardware.light_pin: 指示燈的編號
hardware.buzzer_pin: 蜂鳴器的編號（沒有就輸入 -）
bad_pin: 請輸入 0 到 27 的 GPIO 編號，不是排針上的位置。
same_pin: 三者的編號不能相同。

contacts: 已經會通知：{names}。
contact_name: 需要幫忙時要通知誰？請用長輩的叫法（沒有了就按 Enter）
address_examples: |-
  通知地址使用 Apprise 的格式，例如：
    ntfy://A-LONG-SECRET-TOPIC        tgram://BOT_TOKEN/CHAT_ID
    line://CHANNEL_TOKEN/USER_ID      wecombot://KEY
    mailtos://USER:PASSWORD@gmail.com?to=THEIR@ADDRESS
contact_url: 請貼上地址（不會顯示；按 Enter 跳過這個人）
bad_address: 這個地址不能用，請對照上面的例子。原因：{cause}
contact_kinds: 要通知哪些事？
kinds_family: 家人：危險、留言、錯過的提醒、很久沒說話、故障和報告
kinds_urgent: 鄰居：只有緊急狀況和很久沒說話
kinds_abuse: 社工（不可以是家人）：只有受虐，而且要長輩同意
contact_language: 通知用哪一種語言？
send_test: 現在發一則測試通知嗎？
test_sent: 已經送達。
test_failed: 沒有送達。原因：{cause}
keep_contact: 還是要保留這個地址嗎？

routine.quiet_from: 安靜時段幾點開始
routine.quiet_until: 幾點結束
routine.check_ins: 陪伴主動問候的時間
bad_time: 請用 24 小時制輸入，例如 21:00。

saved: "\n已儲存到 {path}。長輩那裡現在是 {time}。"
nobody_told: 目前發生緊急狀況不會通知任何人。要加人，請執行 `peiban config contacts add NAME`。
long_quiet: 安靜時段從 {time} 開始，佔了大半天。如果不對，請再設定一次。
consent: "{when}，陪伴會親口告訴長輩它記下什麼、分享什麼，並徵求同意。"
soon: 大約一分鐘後
when_running: 開始運作之後
in_the_morning: 安靜時段在 {time} 結束後
next: 要檢查每個部分，請執行 `peiban doctor`。
...
