# How statements and questions are read. docs/memory.md explains the parts, and
# dialogue/patterns.py the notation. <who>, <thing> and each idea of memory_words.yaml are lists too.
words:
  wh: what|which|where|when|who|whose|whereabouts|how (old|many|much|long|often)
  weekday: (mon|tues|wednes|thurs|fri|satur|sun)days?
  month: january|february|march|april|may|june|july|august|september|october|november|december
  number: \d{1,4}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred
  ordinal: \d\d?(st|nd|rd|th)|first|second|third|(four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w{3,5}teen|twentie|thirtie)th
  at: in|on|under|underneath|behind|inside|by|beside|next to|at the back of|on top of|with|into|beneath
  store: drawer|cupboard|tin|box|jar|pot|flowerpot|teapot|shelf|dresser|sideboard|wardrobe|closet|mat|mattress|pillow|hook|pocket|bag|bureau|cabinet|safe|desk|mantelpiece|clock|bed|table|stairs|shed|bowl|caddy|vase|folder|envelope|suitcase|nightstand|fridge|freezer|bible|windowsill|gnome|case|settee|sofa|cushion|chair|book|basket|oven|coat|car
  lead: oh|now|so|and|but|well|then|dear|sorry|hello|please|um|er|right|tell me|i say|again|just|here|hang on|peiban|i wonder
  told: tell|told|say|said|mention|mentioned

# Whose it is.
me: i|me|myself|we|(my|our)(?! (\w{2,9} ){0,1}(<who>)\b)
my: (my|our)( own| old| little| late| dear| spare| new| best)?
pronouns: {male: he|his|him, female: she|her, any: they|their}
it: it|them|they|that one
owns: is( \w{2,9})?(?<! a)(?<! my)(?<! the)|has( got)? an?( \w{2,9})?|~4 (his|her|their)( \w{2,9})?
is_the: is (my|our)( \w{2,9})?|my|our|from|~3 (he|she|that) is (my|our)
attends: (has|is (going|off|due) (to|at|for|in for)|is seeing|is having|has to (go to|see))( got)?( the| an| a| his| her)?
joins: and|and (my|his|her|the)|~3 (with|brought|took|bringing|taking)( my| his| her| the)?
dubs: ~6 (called|named|name is|christened|call|calling)( him| her| it)?|little|that is|is
names: (mr|mrs|miss|ms|dr) \w{2,20}|(?<=called )(?!(me|him|her|it|them|the|a|an|in|round|to|at|on|and|up|off|by|from|my|again|back|this|that|last|today|yesterday|about|out|for|but|so|when|after|i|do|did|is|you|now|then)\b)\w{2,20}
change: these days|any more|actually|no wait|i mean|i meant|i tell a lie|my mistake|muddled|mixed up|got (it|that) wrong|i was wrong|(moved|changed|switched|shifted|put|pushed|brought|rebooked|rearranged) ~3 (to|back|forward|till|until|for)|moved (it|them)|instead|after all|not ~2 (it is|but)|^no (it|she|he|they|not)|second thoughts?|changed my mind
keep: ^(<lead> ){0,3}((can|could|will|would) you |i want you to |i need you to )?(please )?(remember|make a note|note down|keep in mind|bear in mind|do not forget)( for me)?( that| this)?(?= (my|i|the|our|we)\b(?! way| time| days))

# What a sentence is about without naming it.
implied:
  who:spouse: years ~3 (with my|married|together)|widowed|i married|my \w{2,12}(?= (god )?rest (his|her) soul| god rest)
  thing:birthday: (will be|turns|turning|is) <number> (on|in|next|this) ~1 (<ordinal>|<month>|<weekday>|week|month)|(was|were) born (on|in) ~1 (<ordinal>|<month>)

# `asks` tells what a question wants. `tells` marks a statement that has it, and `hints` one that may.
# owned: it belongs to one person. alone: needs no other word to be found. single: a later one replaces it.
# vague: its hints count only beside other evidence.
kinds:
  name:
    vague: true
    owned: true
    asks: (sur)?names?|named|called|call (him|her|it|them|the|my|our)|who is (my|the)|who was (my|the)
    tells: (called|named|christened|call (him|her|it)|calling (him|her|it)|goes by|answers to) (?!(me|in|round|to|at|on|up|off|by|from|again|back|this|last|today|yesterday|about|out|for|and|the|a|every)\b)\w{2,20}|name is|by the name|(mr|mrs|miss|ms|dr) \w{2,20}
    hints: doctor \w{2,20}|(we|i|they) (call|called|named) (him|her)
  put:
    vague: true
    single: true
    asks: where ~9 (put|keep|kept|leave|left|hid|hide|hidden|stash|stashed|tuck|tucked|store|stored|got to)|where ((is|are|was|were) )?(my|the|that|those) ~2 <thing>|(put|hid|hidden|left) ~4 somewhere|(not find|lost|looking for|mislaid|seen) (my|the) ~2 <thing>
    tells: (put|keep|kept|keeping|hid|hide|hidden|tucked|stashed|popped|stuck|slipped|stored|moved|locked|hung|left|shoved) ~7 (<at>|to) ~4 <store>|<thing> ~6 <at> ~4 <store>|(put|keep|hid|hidden|tucked|stashed|left) ~3 <thing> ~3 <at>
    hints: <at> (the|my|a|that|his|her)
  hometown:
    owned: true
    alone: true
    asks: (where|town|village|city|place|county|country) ~7 (born|grow up|grew up|brought up|raised|come from|came from|from originally|as a (girl|boy|child))|home ?town|where am i from
    tells: (born|grew up|brought up|raised|bred|childhood) ~3 (in|on|at|near|by|outside|up)|home ?town|(i|we) (come|came|hail) from|originally from|i am an? \w{3,12} (lass|girl|lad|boy)
    hints: when i was (a girl|a boy|little|small|young|a child)|as a (girl|boy|child)
  home:
    owned: true
    single: true
    asks: (where|whereabouts|town|city|country|street|state) ~9 (live|lives|living|lived|moved?|based|settled?|emigrated?)|address|where is my ~1 <who>
    tells: (lives?|living|lived|settled|based|emigrated|relocated) ~2 (in|at|near|to|on|abroad)|(moved|moving) (\w{2,6} )?to (?!(the \w{3,9}th|next|<weekday>))\w{2,20}|(out|over|up|down|away) in <town>|(house|flat|place|apartment) in <town>
    hints: <town>|(over|down|up|back|way|rang|phoned|called|drove|flew|flying) from|(out|over|up|down) in
  job:
    owned: true
    alone: true
    asks: for a living|job|occupation|profession|career|trade|line of work|for work|(where|what|who) ~7 (work|works|worked|working)|what (does|did) my ~2 do|before (i|he|she) retired|what (did i|i) used? to (do|be)
    tells: (work|works|worked|working) ~3 (as|at|for|in|on the|down the)|(is|was|am|as|be|been|became|qualified) an? ~2 <trade>|job (at|as|in|with)|for a living|retired from|(drove|drive|drives) (a|the) (bus|buses|lorry|truck|taxi|cab|train|van)|(till|until|before) (i|he|she) retired|years (at|in|on|as|with|down|behind|teaching|nursing|driving)|(taught|teaches|nursed)|(ran|runs|owned|owns|kept) (a|the|his own|her own|our own|my own) ~2 (shop|pub|business|farm|cafe|store|garage|bakery|restaurant|post office)
    hints: <trade>|working life|wages|boss|factory|mill|office|shifts?|firm|company|drives|drove|retired|promoted
  age:
    vague: true
    owned: true
    alone: true
    single: true
    asks: how old|what age|my age
    tells: <number> (years|months) old|(turned|turns|turning|aged) <number>|(i am|i will be|(he|she) is|(he|she) will be) (only |nearly |just |now )?<number>(?! (minutes|hours|days|weeks|miles|pounds|feet|foot|of))
    hints: <number>
  like:
    owned: true
    rival: dislike
    asks: favou?rite|(?<!not )(?<!not i )(like|likes|liked|love|loves|loved|enjoy|enjoys|prefer|fond of|partial to|keen on|fancy|adore|support)
    tells: favou?rite|(i|he|she|we|they|<who>) (do |does |did |really |just |always |have always |has always |still |absolutely |simply ){0,2}(like|likes|liked|love|loves|loved|enjoy|enjoys|adore|adores|prefer|prefers)|(fond of|partial to|keen on|mad about|mad on|crazy about|soft spot|weakness)|(nobody|no one) ~3 like|always been my|nothing ~4 like a|idea of heaven|cheers me up|big fan|a (\w{2,12} )?(fan|supporter)|can not do without|nothing (beats|like|better|i like)|can not (beat|resist|get enough)|never miss(es)?|give me ~5 any day|could (eat|live on|listen to|watch)
    hints: nobody ~3 like|all my life|heaven|always (went|go|watch|listen|buy)|look forward to|best|lovely|delicious|treat|every (day|morning|night|evening|afternoon)|always have
  dislike:
    owned: true
    rival: like
    asks: not (i |he |she )?(like|stand|abide|bear|eat|touch|care for|keen)|hates?|dislikes?|gone off
    tells: (not|never) (could )?(stand|abide|bear|stomach|touch|care for|keen on)|(do|does) not (like|eat|drink)|will not eat|never (liked|eat|eats|cared for)|hates?|detests?|loathes?|gone (right )?off|turns my stomach
  allergy:
    owned: true
    alone: true
    asks: allerg\w{1,4}|(not|never) (to |supposed to |allowed to )?(take|have)|react\w{0,3}|rash|disagrees?|not agree with
    tells: allerg\w{1,4}|intolerant|(out|up) in (a rash|hives|spots|lumps|blotches)|not agree with me|(must|can) (not|never) (take|have)|swells? up|reaction to|throat ~1 (close|closes|swell|swells)|no ~2 for me ever
    hints: (must|can) not|never|rash|itch\w{0,3}|makes me (ill|sick|poorly)|(keep|stay|steer) (off|away|clear)|avoid
  ailment:
    owned: true
    alone: true
    asks: hurt\w{0,3}|ach(e|es|ing)|sore|pain\w{0,3}|wrong with|matter with|playing up|bothering|complain\w{0,3}|condition|illness|diagnos\w{1,3}|suffer\w{0,3}|trouble
    tells: diagnosed|suffers? (from|with)|(have|has|got|with) (the |my |a touch of |sugar |type two |bad |chronic )?(arthritis|diabetes|angina|asthma|gout|glaucoma|cataracts|osteoporosis|parkinsons|dementia|cancer|shingles|sciatica|high blood pressure|copd)|is diabetic|am diabetic
    hints: arthritis|diabetes|angina|asthma|gout|glaucoma|blood pressure|(they|doctor) (found|says|said|reckons)|my (knees?|hips?|back|feet|legs?|chest|shoulder|stomach|neck)
  medicine:
    owned: true
    asks: (what|which) ~4 (tablets?|pills?|medicines?|medication)
    tells: (put|started|starting) me on|prescribed|i take ~3 (for|every|at night)|i am on ~3 for|(take|taking) ~4 (tablets?|pills?)
    hints: <medicine>
  death:
    owned: true
    asks: die|died|pass|passed|been gone|(lose|lost) (him|her|my)|widow\w{0,2}|death
    tells: (?<!nearly )(?<!almost )(?<!not )(died|passed away|passed on)(?! (laughing|of (shame|embarrassment)))|passed(?= (in|last|<number>)|$)|(?<=my )late <who>|(lost|buried) (my|our) (dear |old |poor )?<who>(?! is| in the (shop|crowd|park))|been (gone|dead) ~2 (years?|months)|(years?|months) since ~3 (went|passed)|is dead|put (down|to sleep)|(his|her|<who> is) (funeral|grave|ashes|headstone)|no longer with us|(god )?rest (his|her) soul|was (still )?alive|was killed
  when:
    vague: true
    asks: when|what (day|date|time|year|month)|which (day|date|year|month|morning|afternoon)|how long
    tells: (<thing>|appointment|coming|comes|visiting|arrives?|class|club|party) ~9 (<weekday>|tomorrow|<month> ~1 <ordinal>|the <ordinal>|next (week|month))|(<weekday>|tomorrow|the <ordinal>) ~9 (<thing>|appointment)|(birthday|anniversary|married|wed|born) ~7 (<month>|\d{4}|nineteen|christmas)|every <weekday>
    hints: <weekday>|<month>|the <ordinal>|tomorrow|tonight|today|yesterday|(next|this|last) (week|month|year|weekend)|o'clock|half past|\d{4}|nineteen \w{3,9}|christmas|easter|<number> (years|months|weeks|days)|at <number>|fortnight|spring|summer|autumn|winter
  study:
    owned: true
    asks: (what|which|where) ~6 (university|uni|college|school|studying|study|studies)
    tells: (studying|studies|got into|got a place|started at|is at) ~3 (university|uni|college|<town>)|doing ~2 at ~1 (university|uni|college|<town>)
    hints: <study>
  count:
    vague: true
    asks: how (many|much|often)|number
    tells: (have|got|had|raised) <number> ~1 (<who>|sons|daughters|grandsons|granddaughters|brothers|sisters)|number is
    hints: <number>|twice|once
  past:
    asks: when i was (a|little|young|small)|as a (girl|boy|child)|used? to|first
    tells: when (i|we) (was|were) ~2 (girl|boy|child|children|little|young|small|lad|lass|courting|married|school)|as a (girl|boy|child|lad)|(i|we) used to|in nineteen \w{3,9}|in 19\d\d|(we|i) (first )?met ~3 (at|in|on)|honeymoon\w{0,2}|my first \w{3,9}|in the war|when the (children|kids) were

# A question is `plain` when it speaks of remembering, `direct` when it asks for a fact of her life,
# and `possible` when it only has the shape of one. A possible one is taken only if the answer is known.
questions:
  plain:
    - (do|can|would|did|will) you (still |happen to |not )?(remember|recall|recollect) ~2 (<wh>|my|the name|the ~3 (i|my)|if|whether)
    - <wh> ~8 (did|have|had) i (<told>)
    - (did|have) (not )?i (not |ever |never |already ){0,2}(tell you|told you|mention|mentioned|say) ~2 (<wh>|if|whether|anything|name|names)
    - <wh> (would )?i say
    - (name|names|surname|birthday) (is |has |have )?(gone|escaped|escapes|slipped|will not come) (me|my|clean|right|out)|(blank|blanking) on (my|the|his|her)
    - <wh> ~6 (was|is) it ~3 i (<told>|was telling)
    - ^(<lead> ){0,3}<wh> (is|was|are|were) ~7 i (told you|mentioned|said|was telling you)
    - ^(<lead> ){0,3}((can|could|would|will) you )?(please )?(remind|tell) me (again )?(of )?(<wh> ~6 (my|i|our|we|the)|my ~4 (names?|birthday|address))
    - ^(<lead> ){0,3}((can|could|would|will) you )?remind me (again )?<wh>
    - i (did tell|told|have told) you ~3 <wh>
    - <wh> do you (know|remember) (about|of) (me|my)
    - (can not|do not) ~5 (think|remember|recall) (of )?(my|the|his|her|their) ~4 names?$
    - <wh> ~9 (do|can) you (remember|recall|know)$
  direct:
    - ^(<lead> ){0,3}<wh> ~3 (is|are|was|were|does|do|did|am|have|has) (not )?(it )?(that )?(my|our|i|we)
    - <wh> ~2 (is|are|was|were|does|do|did|am|have|has) (it )?(my|our|i|we) ~9 again
    - (what (is|was) (his|her|their) names?|what (is|was) (he|she|it) called|what (do|did) (i|we) call ~3 \w{2,15}|is (named|called) what)( again| now)?$
    - (do|would) you know my ~3 (names?|birthday|age|address)|^(is there anything|am i) ~3 allergic
    - ^(<lead> ){0,3}how (do|does|did) (i|my ~2) (take|like|have|meet)
    - (do|would) you know ~1 <wh> ~3 (my|i|our)
    - (i have forgotten|i forget|i can not ~5 (remember|think|recall)) <wh> (~2 (my|our) |i (put|left|hid|have put))
    - ^(<lead> ){0,3}<wh> ~2 (is|was|does|did|are) ((the|that) ~1 (<who>|<thing>)|\w{2,15} is (birthday|name|address|wedding))
    - <wh> (is|was) (the name of|that ~3 (called|i)|the ~3 (called|is name))
    - (where (did|have|do) (i|we)|what is my|when is my|where (is|are) my|what was my) ~6 \w{1,20}$
  possible:
    - ^(<lead> ){0,3}(<wh>) ~3 (is|are|was|were|does|do|did|am|have|has|will|comes|gave|bought|sent|lives)
    - (?<!know )(?<!is )(?<!that )<wh> (day |time |year )?(is|was|does|did|are) (it|my|the|she|he|i|that|our)
    - ^(<lead> ){0,3}(is|was|does|did|am|do|has) (it|my|i) ~9 (or|<weekday>|allergic|like)
    - (do|can) you (remember|recall)|(can not|do not) ~5 (remember|recall|think (of|<wh>))|i (have )?(forgotten|forget)|slipped my mind|out of my head|trying to (think|remember)|escapes me|tip of my tongue
    - (can not find|have you seen|can not lay my hands on) (my|the)
    - ^~4 \w{2,15} is (name|birthday)$|^my ~2 (anniversary|birthday|hometown|address)$|^(<lead> ){0,3}<wh> of
    - (told|tell|telling|said to) you|did i (ever )?(say|mention)|(have you got|do you (still )?have|you will know) ~2 (<wh>|it)|gone blank|(the|his|her) (name|surname)$|not the name|will not come$
  unless:
    - ^(<lead> ){0,3}(why|how come|what (if|a|an|about)|who (cares|knows|would))
    - what (am|do|did|have|shall|will|can|should) i (going to do|to do|supposed to do|do wrong|done|do now|do with|got to (show|live|look)|care|know|want with|need)
    - what (is|was) (the|my) (point|use|matter|world|weather|time|date|life)|where (does|did|has) (the|my) (time|day|year|life)|who am i to|when (did|do|am|will) i (get so|become|ever|last)
    - what (do|did|would) you (think|reckon|say|mean|do|like|make)|(is|are) your|do you look|(what|who|where|how old) are you|what did you just
    - (he|she|they|<who>|doctor|nurse) (asked|asks|said|says|keeps asking|wanted to know) (me )?<wh>
    - what (did )?i (come|came|go|went) ~4 for|where was i( oh| now|$)|did i ~3 or what
    - who am i (going|talking|speaking)|when did i (turn|start|stop)|supposed to (get|say)|^(<lead> ){0,3}when it is|nobody to say
    - remind me to|when i (was|am|get|got|have|had|go|went|think|see|hear) ~20 (i|it|we) (was|had|would|felt|feel|get)
  bare: ^(<lead> ){0,3}(<wh>) ~2 (is|are|was|were|does|do|did|am|have|has|will)
  chatter: (do|can|would) you (still )?(remember|recall|know)|memory|like a sieve|(is not|is) (it|that) (awful|silly|terrible|dreadful)|silly me|slipped|trying|escapes|tip of my tongue|help me( out)?|believe|telling|talking|wonder\w{0,3}|happen|these days|for a living|blank|brain

# Her "you" is left alone, since it is nearly always anybody: "you can't beat a kipper".
reflection:
  swaps: {me: you, my: your, mine: yours, myself: yourself, we: you, us: you, our: your, ours: yours,
    ourselves: yourselves, "i'm": "you're", "i've": "you've", "i'll": "you'll", "i'd": "you'd",
    im: "you're", ive: "you've", "we're": "you're", "we've": "you've", "we'll": "you'll", "we'd": "you'd"}
  subjects:
    i: {becomes: you, verbs: {am: are, was: were, "wasn't": "weren't"}}
  adverbs: [really, just, still, always, never, often, only, also]
# These are matched in her own spelling.
pieces: "[\\w'’]+"
padding: ^((oh|well|so|and|anyway|now|actually|by the way|you know|do you know|did i tell you|did i mention|um|er|no wait|sorry|i tell a lie|mind you)\b[ ,]*)+|([ ,]+(you know|you see|mind you|mind|dear|love))+$
third_person: {'^(her|his)\b': my}

days:
  offsets: {the day after tomorrow: 2, day after tomorrow: 2, the day before yesterday: -2, tomorrow: 1, yesterday: -1, today: 0}
  parts: {tonight: [0, in the evening], last night: [-1, at night], this morning: [0, in the morning], this afternoon: [0, in the afternoon], this evening: [0, in the evening]}
  weekday: \b(on )?((?P<shift>next|this coming|this|last) )?(?P<day>monday|tuesday|wednesday|thursday|friday|saturday|sunday)\b(?P<after> (next|this|last) week)?
  weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  period: \b(?P<shift>next|this|last) (?P<unit>weekend|week|month|year)\b
  shifts: {next: 1, this: 0, this coming: 0, last: -1}
  units: {weekend: weekend, week: week, month: month, year: year}
  # "Next Friday", said on a Monday, is either of two days.
  next_is_exact: false
  date: \bthe (?P<day>\d\d?(?=st|nd|rd|th)|(twenty |thirty )?\w+(st|nd|rd|th))(st|nd|rd|th)?( of (?P<month>\w+))?\b
  numbers: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, twenty first, twenty second, twenty third, twenty fourth, twenty fifth, twenty sixth, twenty seventh, twenty eighth, twenty ninth, thirtieth, thirty first]
  months: [january, february, march, april, may, june, july, august, september, october, november, december]
  say:
    near: {-1: yesterday, 0: today, 1: tomorrow}
    told: {0: Earlier today, -1: Yesterday, -2: Two days ago, -3: Three days ago}
    told_on: On {month} {day}
    told_in: In {month} {year}
    day: on {weekday}, {month} {day}
    named_day: on {weekday}, {month} {day}
    unsure_day: the following {weekday}
    part: "{day} {part}"
    week: in the week of {month} {day}
    weekend: on the weekend after {month} {day}
    month: in {month}
    year: in {year}

complaints:
  parts: {knee: 'knees?', hip: 'hips?', back: '(?<=my )back|(?<=lower )back|(?<=bad )back|(?<=this )back|(?<=old )back', shoulder: 'shoulders?', neck: neck, head: '(?<=my )head', leg: 'legs?|calf|thigh|shin', foot: 'foot|feet|heels?|toes?', ankle: 'ankles?', hand: 'hands?|fingers?|thumbs?|knuckles', wrist: 'wrists?', arm: 'arms?|elbows?', stomach: stomach|tummy|belly, chest: chest, tooth: tooth|teeth|gums, eye: 'eyes?', ear: 'ears?', throat: throat, joints: joints}
  # Each has the word by which it is asked about.
  symptoms:
    head: ['headaches?|migraines?', head]
    back: ['backache|lumbago|sciatica', back]
    tooth: ['toothache', tooth]
    ear: ['earache', ear]
    stomach: ['indigestion|heartburn|nausea|nauseous|queasy|constipat\w\w\w?|diarrh\w\w\w?', stomach]
    dizziness: ['dizzy|dizziness|giddy|light headed|lightheaded|vertigo', dizziness]
    cough: ['cough|coughing', cough]
    cold: ['(got|have|caught|with) a (\w\w\w\w?\w?\w?\w?\w?\w? )?cold(?= (and|again|i|that|coming|since)\b|$)|the flu(?! jab| shot)', cold]
    sleep: ['(not|hardly|barely|never) (get to |get any |been )?(sleep|slept|sleeping)|insomnia|(lay|lie|lying) awake|awake (all|half the) night|slept badly', sleep]
  ache: hurts?|hurting|ach(e|es|ed|ing|y)|sore|pains?|painful|throb\w{0,4}|stiff|swollen|swelled|playing (me )?up|acting up|killing me|gyp|agony|twinges?|bad|worse|giving me (trouble|grief|bother)|bothering me|numb|cramps?|itch\w{0,3}|burning|upset|flared|tender|seized|(no|not any|not) better|gave way
  better: (?<!no )(?<!not )(?<!any )(?<!not much )(?<!not get )(?<!would )(?<!will get )(better(?! than)|eased|easier|improved|improving)|cleared (right )?up|not a peep|(has|is|have|all) gone(?= now| away| at last| today|$)|went away|(is|are|am|feels?) (fine|all right|okay)|on the mend|right as rain|not (hurt|hurting|ache|aching|sore|dizzy|coughing|so bad|too bad|bother\w{0,3})|no (more )?(pain|headache|cough|trouble)|stopped (hurting|aching|coughing)|settled down|slept (well|like a)|good as new
  not_now: used to|years ago|last year|when i was|if (my|i)|in case|never (had|get)
  reach: 32
  visit: [doctor, dentist]
  going: appointment|(going|go|off|taking me|driving me|due|booked) ~3 (to|at|for|in)|(see|seeing)|have (got )?(the|my|a)|(is|are) (on|coming|tomorrow|next)|having
  called_off: cancel\w{0,3}|called off|not going|no need to go|do not (have|need) to go
  again: again|back|next|tomorrow
  gone_by: went|saw|was at|had (my|the|a)|been to

answers:
  not_now: ^(<lead> ){0,2}(no )?(not (now|today|just now|right now|at the moment)|later|maybe later|another time|i am busy|go away|leave me (alone|be)|no thank you|no thanks)( \w{1,9}){0,2}$
  only_better: ^(oh |yes |well )?(it is |that is |i am |they are )?(much |a lot |a bit |a little |all |quite )?(better|easier|cleared up)( now| today)?( thank you| thanks)?( dear| love)?$
  greeting: ^(oh |well )?(hello|hi|good morning|morning|good afternoon|good evening)( there| dear| love| peiban| to you)?$
  everything: (everything|all of it|the lot|whole lot|all (that )?you (know|have)|your (whole )?memory)(?! ~4 (about (?!me)|just|today))
  moment_ago: just|last (bit|thing)|(minute|moment) ago
  about: about|regarding|where|that i|business
  just_now: just|that|this|last (bit|thing)
  forget_words: forget|erase|delete|wipe|rub|scrub|scratch|strike|remove|pretend|heard|hear|unhear|writing|write|record|hang|hold|stay|rather|wish|business|stuff|part|memory|drop|repeat|between|anyone
  keep_nothing: (stop|quit) (remembering|keeping|recording|saving)|(do not want you|not) (to )?(remember|keep|record|save|remembering|keeping|recording) anything (i say|about me|any more|from now)|withdraw my consent
  quote_nothing: (do not|stop|never) (quote|quoting) me|do not (show|tell) my family (what i say|my words)
  ask_again: you (can|may) (start )?(remember|remembering|keep|keeping) ~3 again|you (can|may) quote me|start remembering
...
