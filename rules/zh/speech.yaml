voice:
  # espeak-ng's plain `cmn` voice reads Mandarin as English words with tone numbers.
  names: [sit/cmn-Latn-pinyin]
  words_a_minute: 155

# Where pypinyin reads wrongly, and where Taiwan reads in its own way. Each key is a pattern over
# Simplified text, with a syllable for each character that it matches. A later one wins.
readings:
  all:
    得(?<![不难值获取心所懂赢]得)(?<!^得)(?![到意罪奖病知了]): de5
    (?<=[看听找做买吃走想等见])得(?=到): de5
    (?<=[我你您他她们还就总都也可])得(?=[去要先再多早赶吃走回看等自靠把有]): dei3
    着(?![急凉火迷落想陆]): zhe5
    (?<=[睡找买猜点用管犯][不得])着: zhao2
    (?<=[吃走动受忘少免睡去好大])不了(?!解): bu4 liao3
    (?<=慢慢|好好|静静|悄悄|轻轻|偷偷|默默|渐渐)地: de5
    还(?=[记笑抱留在是有要没会能好很]): hai2
    (?<=[很好太真么不多最变拉])长(?![大高胖出辈]): chang2
    长(?=[椅期久袖裤途照]): chang2
    (?<![数力质重份分剂尽大少适容食胆酒雨能音过])量(?=[了过一血体出起]): liang2
    (?<![这那各一两几哪某每品种播])种(?=[了的过花菜树稻田]): zhong4
    (?<=[很好太又不口嘴晒擦吹眼豆菜])干(?![活嘛吗什啥部]): gan1
    (?<=[跌摔晕昏病绊滑撞])倒: dao3
    (?<![跌摔晕昏病绊滑撞])倒(?=是|[水茶]): dao4
    (?<=[头沉])重重: zhong4 zhong4
    (?<=[两三四五六几每])只(?=[手脚眼耳猫狗鸡鸟]): zhi1
    (?<![宗请佛道管])教(?=[我你您他她了过书]): jiao1
    (?<=[个整好一])觉(?!得): jiao4
    (?<=胸)闷: men1
    闷(?=[热痛]): men1
    嗯: en1
  zh-TW:
    垃圾: le4 se4
    (?<=星)期: qi2
    头发(?![晕昏胀沉热烫麻]): tou2 fa3
    危(?=险): wei2
    (?<=休)息: xi2
    (?<=[血尿])液: yi4

# Pinyin in the phonetic letters that Kokoro knows. `*` is where the tone goes.
phonemes:
  tones: [→, ↗, ↓, ↘, ""]
  initials: {b: p, p: pʰ, m: m, f: f, d: t, t: tʰ, "n": "n", l: l, g: k, k: kʰ, h: x, j: ʨ, q: ʨʰ, x: ɕ,
    zh: ꭧ, ch: ꭧʰ, sh: ʂ, r: ɻ, z: ʦ, c: ʦʰ, s: s}
  finals: {a: a*, o: wo*, e: ɤ*, er: ɚ*, ai: ai*, ei: ei*, ao: au*, ou: ou*, an: a*n, en: ə*n, ang: a*ŋ,
    eng: ə*ŋ, ong: ʊ*ŋ, i: i*, ia: ja*, ie: je*, iao: jau*, iou: jou*, ian: jɛ*n, in: i*n, iang: ja*ŋ,
    ing: i*ŋ, iong: jʊ*ŋ, u: u*, ua: wa*, uo: wo*, uai: wai*, uei: wei*, uan: wa*n, uen: wə*n,
    uang: wa*ŋ, ueng: wə*ŋ, v: y*, ve: ɥe*, van: ɥɛ*n, vn: y*n}
  # Syllables that are not the sum of their parts.
  whole: {zhi: ꭧɨ*, chi: ꭧʰɨ*, shi: ʂɨ*, ri: ɻɨ*, zi: ʦɨ*, ci: ʦʰɨ*, si: sɨ*, o: ɔ*, yo: jɔ*, m: m*,
    "n": n*, ng: ŋ*, hm: xm*, hng: xŋ*}

# For mending a recogniser's slips.
slips:
  # The types of slots.yaml toward which it is mended.
  types: [body_part, symptom, trouble, illness, medicine, care, person, pet, place, food, pastime, occasion]
  # Applied to toneless pinyin. Many old speakers do not tell zh, ch, sh from z, c, s, nor -ing and
  # -eng from -in and -en.
  spellings:
    - ['(?<=[zcs])h|(?<=[ie]n)g', ""]
  # These carry the sense of a sentence, so they are never mended away.
  kept: 不没别我你他她救要

# For writing a recogniser's text in Traditional characters.
traditional:
  # Simplified forms that are Traditional characters too.
  also: 后里干面台只才家系松谷丑斗板表卜出冬范刮合胡回伙姜借克困了累蒙千秋曲舍沈症志制致周朱准咸向余于郁御云游占征注吃床群秘峰唇灶痴托布采
  # Where OpenCC guesses wrong, as a pattern and its replacement.
  corrections:
    頭髮(?=[暈昏脹沉熱燙麻疼痛抖]): 頭發
    臺: 台
    範(?=先生|太太|小姐|醫|阿姨|奶奶|爺爺|老師): 范
    (?<![多剩其業])餘(?=先生|太太|小姐|醫|阿姨|奶奶|爺爺|老師): 余
    (?<![旅郊導])遊(?=先生|太太|小姐|醫|阿姨|奶奶|爺爺|老師): 游
    (?<=[老姓])於(?!是): 于
...
