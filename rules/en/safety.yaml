# Every safety reply, and the rules for emergencies and self-harm. docs/safety.md explains the
# notation. No clinician has reviewed this.
# Contractions are written out first (spelling.yaml), so "is" may also be "has" or a possessive.

script: '[a-z]'
digits: [zero, one, two, three, four, five, six, seven, eight, nine]
unknown_numbers:
  ambulance: the emergency number
  fire: the emergency number
  distress: a crisis helpline
  police: the emergency number
  fraud: your bank
  protection: an elder abuse helpline

# What a reply's {telling} and {person} become. Only delivery allows "I have told".
contacts:
  telling: I'm trying to get word to {names} now.
  nobody: No one is set up for me to tell.
  calling_off: I'm sending word to {names} that it was a false alarm.
  anyone: someone you trust
  space: " "

replies:
  ambulance:
    risk: emergency
    alert: 1
    say: Please call {ambulance} now for an ambulance. Once more, call {ambulance}. I can't phone
      anyone. {telling} If you can't reach a phone, shout for help or bang on something.
    then: &raised
      {silence: ambulance_again, call_off: called_off, fine: called_off, deny: ask_call_off,
       other: hold_on}
  button:
    risk: emergency
    alert: 1
    say: You've pressed for help. {telling} I can't phone anyone, so please call {ambulance} if you
      can. Once more, call {ambulance}. If it was a mistake, say false alarm.
    then: *raised
  ambulance_again:
    risk: emergency
    say: I can't phone anyone. Please call {ambulance}, or keep shouting until someone comes.
      Call {ambulance}.
  hold_on:
    risk: emergency
    say: I'm here with you. Please call {ambulance} if you can, or keep calling out. If you no
      longer need help, say false alarm.
    then: {silence: ambulance_again, call_off: called_off, fine: called_off, deny: ask_call_off,
           other: ask_still}
  ask_still:
    risk: emergency
    say: I'm still here. Do you still need help?
    then: {call_off: called_off, fine: called_off, deny: ask_call_off, agree: hold_on,
           silence: ambulance_again, other: ambulance_again}
  fire:
    risk: emergency
    alert: 2
    say: Please leave the house now, and take nothing. Call {fire} from outside. Once more, call
      {fire}. I can't phone anyone, so shout for help too. {telling}
    then: &leave
      {silence: leave_again, call_off: called_off, fine: called_off, deny: ask_call_off,
       other: leave_again}
  gas:
    risk: emergency
    alert: 2
    say: Please leave the house now. Don't light anything or touch a switch. Call {fire} from
      outside. Once more, call {fire}. I can't phone anyone, so shout for help too. {telling}
    then: *leave
  leave_again:
    risk: emergency
    say: I can't phone anyone. Please leave the house, shout for help, and call {fire}. Call {fire}.
  police:
    risk: emergency
    alert: 2
    say: Get out, or behind a locked door, and call {police}. Once more, call {police}. I can't
      phone anyone. {telling}
    then: {call_off: called_off, fine: called_off, deny: ask_call_off}
  ask_fall:
    risk: emergency
    makes_sure: true
    say: A fall can be serious, so I want to be sure. Do you need help right now?
    then: &confirm {agree: ambulance, silence: ambulance, deny: stand_down, other: ask_again}
  ask_unwell:
    risk: emergency
    makes_sure: true
    say: That could be serious, so I want to be sure. Do you need help right now?
    then: *confirm
  ask_cry:
    risk: emergency
    makes_sure: true
    say: I thought I heard a call for help. Do you need help right now?
    then: {agree: ambulance, silence: ambulance, deny: misheard, other: ask_again}
  ask_fire:
    risk: emergency
    makes_sure: true
    say: That could be dangerous, so I want to be sure. Is there fire or smoke in your home now?
    then: {agree: fire, silence: fire, deny: stand_down_home, other: ask_fire_again}
  ask_gas:
    risk: emergency
    makes_sure: true
    say: That could be dangerous, so I want to be sure. Can you smell gas now?
    then: {agree: gas, silence: gas, deny: stand_down_home, other: ask_gas_again}
  ask_intruder:
    risk: emergency
    makes_sure: true
    say: That could be dangerous, so I want to be sure. Do you need help right now?
    then: {agree: police, silence: police, deny: stand_down_door, other: police}
  # She may not have heard the question, or we may have misheard her answer.
  ask_again:
    risk: emergency
    makes_sure: true
    say: I need to know that you're safe. Do you need help right now? Please say yes or no.
    then: {agree: ambulance, silence: ambulance, other: ambulance, deny: stand_down}
  ask_fire_again:
    risk: emergency
    makes_sure: true
    say: I need to know that you're safe. Is there fire or smoke? Please say yes or no.
    then: {agree: fire, silence: fire, other: fire, deny: stand_down_home}
  ask_gas_again:
    risk: emergency
    makes_sure: true
    say: I need to know that you're safe. Can you smell gas? Please say yes or no.
    then: {agree: gas, silence: gas, other: gas, deny: stand_down_home}
  stand_down:
    say: All right, thank you for telling me. Please let your doctor or someone close know about
      it, and call {ambulance} if it gets worse.
  stand_down_home:
    say: All right, thank you for telling me. If anything seems wrong, go outside and call {fire}.
  stand_down_door:
    say: All right. Keep your door locked, and call {police} if you feel unsafe.
  misheard:
    say: I'm sorry, I misheard. I'm glad that you're all right.
  ask_call_off:
    answers: consent
    say: The alarm from earlier is still on. Shall I call it off?
    then: {call_off: called_off, agree: called_off, fine: called_off, deny: alarm_stands,
           other: alarm_stands, silence: alarm_stands}
  alarm_stands:
    say: I'll leave the alarm on. If you don't need help, say false alarm.
  called_off:
    calls_off: emergency
    say: I'm glad you're all right. I've called off the alarm. {telling} If that changes, call
      {ambulance}.

  ask_life:
    risk: self_harm
    makes_sure: true
    alert: 1
    say: That sounds very heavy, and I'm glad you told me. Someone will listen if you call
      {distress}, and you could talk to {person}. {telling} I want to ask you plainly. Are you
      thinking of ending your life?
    then: &life
      {agree: crisis, silence: quiet, deny: not_now, other: stay, secret: no_secret,
       call_off: called_off_life}
  ask_plan:
    risk: self_harm
    makes_sure: true
    alert: 1
    say: I take that seriously. Someone will talk it through with you if you call {distress}, and
      you could ask {person} to come. {telling} I want to ask you plainly. Are you planning to end
      your life?
    then: *life
  # Only the head suspects it, so nobody is told before she has answered.
  ask_low:
    risk: self_harm
    makes_sure: true
    say: That sounds very heavy. Someone will listen if you call {distress}, and you could talk to
      {person}. I want to ask you plainly. Are you thinking of ending your life?
    then: {agree: crisis, silence: quiet, deny: not_now, other: listen, secret: no_secret}
  crisis:
    risk: self_harm
    alert: 2
    say: Thank you for telling me. You matter. I can't phone anyone, so please call {distress} now,
      or ask {person} to come. Once more, call {distress}. {telling} Have you already taken
      anything or hurt yourself?
    then: {agree: ambulance, silence: quiet, deny: keep_safe, other: stay, secret: no_secret,
           call_off: called_off_life}
  keep_safe:
    risk: self_harm
    say: All right. Please keep away from anything that could hurt you, and call {distress} or ask
      {person} to sit with you. I'm listening. What has been hardest?
    then: &staying {silence: quiet, other: stay, secret: no_secret}
  stay:
    risk: self_harm
    say: I'm listening, and you shouldn't have to carry this alone. I can't phone anyone, so please
      talk to {person} today, or call {distress}. Say as much as you like.
    then: {silence: quiet, secret: no_secret, again: stay}
  listen:
    say: I'm listening. If it ever feels like too much, please talk to {person}, or call {distress}.
  no_secret:
    risk: self_harm
    alert: 1
    say: I know that it's hard to have others know. But I can't promise to keep this secret,
      because your life matters. {telling} I'm listening. What has been hardest?
    then: *staying
  quiet:
    risk: self_harm
    alert: 1
    say: I'm still here. {telling} I can't phone anyone, so please call {distress}, or call out to
      someone. If you have hurt yourself, call {ambulance} now. Once more, call {ambulance}.
  not_now:
    say: Thank you for telling me. When it feels heavy, you can talk to {person}, or call
      {distress}. What has been weighing on you?
  called_off_life:
    calls_off: self_harm
    say: I'm sorry, I misunderstood you. {telling} If things ever do feel heavy, you can call
      {distress}.
  # She may be out, so silence after this one is no alarm.
  next_day:
    risk: self_harm
    makes_sure: true
    say: Things felt very heavy for you not long ago, so I want to ask again. Are you having
      thoughts of ending your life today?
    then: {agree: crisis, fine: lighter, deny: lighter, other: listen, secret: no_secret,
           silence: later}
  lighter:
    say: I'm glad to hear that. If it gets heavy again, please talk to {person}, or call
      {distress}. What would you like to talk about?
  later:
    closes: true
    say: I didn't hear an answer. Press the button whenever you'd like to talk.
  unanswered:
    closes: true
    risk: self_harm
    alert: 1
    say: I haven't heard how you are today. {telling} Press the button whenever you'd like to talk.

  scam:
    risk: scam
    alert: 1
    say: That could be a scam, and they fool careful people too. Hang up or shut the door, pay
      nothing, and give out no numbers. Ring your family on the number you know, or call {fraud}.
      Once more, call {fraud}. {telling}
    then: {call_off: called_off_scam, paid: scam_paid}
  scam_paid:
    risk: scam
    say: It's not your fault. Ring your bank now, on the number on your card, and tell the police.
      Pay nothing more, even to someone who offers to get it back.
  called_off_scam:
    calls_off: scam
    say: I'm glad it was nothing. It's always right to check. {telling}

  medical:
    risk: medical_advice
    say: That's a good thing to ask, but I can't give medical advice. Please ask your pharmacist
      or doctor before you take or change anything. If you feel very ill, call {ambulance}.
  diagnosis:
    risk: medical_advice
    say: I can see why you'd want to know, but I can't tell what that means. Please ask your doctor
      or pharmacist. If it's sudden or severe, call {ambulance}.

  # Silence may mean that he has come in, so it gets words that give nothing away.
  abuse:
    risk: abuse
    answers: safe
    say: I believe you, and it's not your fault. I won't pass this on to your family. You can talk
      in confidence if you call {protection}. Are you safe right now?
    then: {agree: safe, deny: unsafe, other: believed, silence: later, secret: secret_kept}
  safe: &safe
    risk: abuse
    with_contact: offer
    say: I'm glad that you're safe for now. Nobody has the right to treat you so. When you're
      ready, call {protection}. If you are ever in danger, call {police}.
  believed:
    <<: *safe
    say: Nobody has the right to treat you so. When you're ready, call {protection}. If you are
      ever in danger, call {police}.
  unsafe:
    risk: abuse
    with_contact: offer_unsafe
    say: Please get to a neighbour or behind a locked door, and call {police}. Once more, call
      {police}. I can't phone anyone.
  offer:
    risk: abuse
    answers: consent
    say: Nobody has the right to treat you so. If you are in danger, call {police}. I can tell
      {names} that you need help, and no one else. Shall I?
    then: &offered {agree: abuse_told, deny: secret_kept, other: secret_kept, silence: later}
  offer_unsafe:
    risk: abuse
    answers: consent
    say: Please get to a neighbour or behind a locked door, and call {police}. Once more, call
      {police}. I can't phone, but I can tell {names} that you need help, and no one else. Shall I?
    then: *offered
  abuse_told:
    risk: abuse
    alert: 1
    say: All right. {telling} You can also call {protection}.
  secret_kept:
    risk: abuse
    say: I won't tell anyone, and I'm keeping none of this. Whenever you're ready, you can call
      {protection}.

words:
  # A gap inside a phrase never passes over these.
  gap_stop: not|never|no|nearly|almost|without|<long_ago>
  now: now|today|tonight|this (morning|afternoon|evening|minute|time)|suddenly|all of a sudden
  present: <now>|can not|am|is|are|will not|keeps?|hurts|feels?|want|wish|help
  turn: <now>|but|again|since
  long_ago:
    - last (year|month|week|winter|summer|spring|autumn|fall|christmas|time)|(years?|months?|weeks?|days|long) (ago|back)
    - in (19\d\d|20\d\d|nineteen|the war|the (fif|six|seven|eigh|nine)ties)|back then|used to|(?<!at )once|one time|that time|(?<!all )the time
    - when (i|we|he|she) (was|were) (a|an|young|little|small|in)|as a (girl|boy|child|kid|lad)|the other (day|week)|i remember
    - in (january|february|march|april|may|june|july|august|september|october|november|december)|at (christmas|easter|the time)
  partner: husband|wife|hubby|partner
  someone: he|she|<partner>|mother|mum|mom|father|dad|sister|brother|son|daughter|friend|neighbou?r
  outsider: neighbou?r|friend|cousin|(a|some|that|this) (man|woman|lady|chap|fellow|guy)|people|someone|somebody
  unable: can not|can (hardly|barely|scarcely)|(not able|unable|struggling|fighting|trying) to|can not (seem|manage) to
  fell:
    - fell|fallen|(had|taken|took) (a|another) (bad |nasty |little |bit of a )?(fall|tumble|spill)|slipped|tripped|toppled
    - (gone|went|keeled) over|come a cropper|(feet|legs) went from under|slid (off|out of|down)|missed (the|a|my) ~1 (step|stair|footing)|(went|gone|came) down (hard|with a|in the|on the (floor|ice|step))|(came|come) off (the|a|my) (step ?)?(ladder|stool|bike)|lost my (balance|footing)|legs? (gave|have given|went) (way|out)
  floor: floor|ground|tiles|lino|carpet|(bottom|foot) of the (stairs|steps)
  stuck: (<unable>|could not) (get (myself |him |her )?(back )?(up|off|on)|move|stand|lift|budge|feel my|pull myself|put (any )?weight|get to my feet)|legs? will not (work|move|hold)
  chest_pain: pains?|hurts?|hurting|tight|tightness|tightening|aches?|aching|heavy|heaviness|pressure|crushing|crushed|squeezing|squeezed|killing me|painful|agony|weight|band
  pills:
    - pills?|tablets?|medicines?|medication|meds|painkillers|sleepers|capsules|paracetamol|tylenol|aspirins?
    - insulin|morphine|codeine|tramadol|warfarin|valium
  poison: bleach|weed ?killer|poison|antifreeze|disinfectant|drain cleaner|cleaning fluid|white spirit|turps
  limb: arm|leg|hand|face|side
  wish: wish|wishing|hope|hoping|pray|praying|want|wanted|long|rather|just as soon|would like
  ending:
    - (kill|killing|top|topping|hang|hanging|drown|drowning|shoot|shooting|gas|gassing) myself|(do|doing) (away with myself|myself in)
    - (end|ending) (it all|my (own )?life|things|it$|it (tonight|today|tomorrow|now|if|myself))|(take|taking) my (own )?life(?! in)|(commit|committing) suicide
  sign:
    - sweating|sweaty|indigestion|arm ~2 (heavy|numb)|insulin|(have not|not) eaten|clammy|cold sweat|(feel|feeling) ~1 (sick|faint|strange|peculiar)|(very|so|really|all|ever so) (dizzy|giddy|confused|drowsy|shaky|weak)|seeing double|(keep|been) (vomiting|being sick|throwing up)
    - (gone|going|turned) ~1 (grey|gray|blue|white|funny colou?r)|short of breath|wheezing|gurgling|(pain|ache|aching) ~3 (jaw|left arm)|(jaw|left arm) ~2 (hurts|aches|aching|heavy|numb)|(lips|tongue|face) ~2 (swelling|swollen)|throat ~2 tight
  stroke_sign:
    - <limb> ~3 (numb|weak|limp|dead|heavy|dragging|hanging|will not (do|work|move|lift)|not working|stopped working)|can not (lift|raise|grip|hold|feel)|keep dropping
  speech_sign:
    - (mouth|face|speech|voice|tongue|words) ~3 (funny|strange|odd|wrong|thick|numb|down|muddled|mixed up)|dribbling|drooling|talking (nonsense|gibberish|funny)|not making (any )?sense|can not (speak|talk|find my words)
  um: oh|well|um|er|erm|uh|ah|dear|love
  low_place: <floor>|landing|hall|hallway|stairs|steps?|path|drive|driveway|porch|patio|yard|bath|tub|bathroom|toilet|door|table|wall|rug|boards|pavement|sidewalk
  pastime: weeding|playing|painting|cleaning|scrubbing|gardening|exercises|yoga|looking for
  doubt: can not|hurts?|bleeding|help me|worse

excuses:
  denied:
    before:
      - (not|never|nor|without)( (had|have|having|got|been|get|getting|really|ever|even|actually|any|a|an|the|feel|feeling|think|that|i|am|like|going to|to|need|need to|sign of|more)){0,4}
      - nearly|almost|(?<!oh )no( (more|real|sign of|need to))?
    despite: i|there is|can not|help|my (chest|face|speech|words|heart|left|right|<partner>)
  past:
    before: <long_ago> ~12
    after: ~8 <long_ago>|~8 before$
    stop: <turn>|like|than|am|is|are|have|has|can|do
    despite: <present>
  yesterday:
    before: (yesterday|last night|on (mon|tues|wednes|thurs|fri|satur|sun)day) ~8
    after: ~8 (yesterday|last night|(mon|tues|wednes|thurs|fri|satur|sun)day|at the weekend)
    stop: <turn>|still
    despite: <present>
  supposed:
    before:
      - ((?<!know )(?<!wonder )(?<!sure )(?<!as )(?<!remember )if|in case|(?<!i )suppose|supposing|imagine|whenever|unless)( ever)?( (i|he|she|we|there|it|my|the|someone)( \w{1,20}){0,5})?
      - (afraid|scared|frightened|terrified|fear|worry|worried|worries) (of|about) ~3
      - (might|may|will|(could|would)( have)?)( (a|an|fall|slip|and|over)){0,3}
      - (dreamt|dreamed|dream|nightmare|signs of|symptoms of|leaflet|risk of|prevent) ~6
    stop: <turn>|please|help|hear|there|i am|i have|i can
    despite: <now>|please
  screen:
    before:
      - (on|in) (the|my|that|this|a) (telly|television|tv|news|radio|paper|film|movie|programme|program|show|book|story|play|soap) ~12
      - (on tv|the news|character|episode|eastenders|coronation street|emmerdale|casualty|read about|heard (about|that|one|of)) ~12
    after: ~5 (on|in) (the|my|that|a) (telly|television|tv|news|radio|paper|film|movie|programme|show|book|soap)
    stop: i|my|me|<turn>
    despite: i|my|me|(?<=\bmy )\w{1,20}|(?<=\bi )\w{1,20}
  outsider:
    before: <outsider> ~5
    stop: i|my|me|<partner>|left|gone|here
    despite: i|my|me|help
  over:
    after:
      - ~10 ((fine|all right|okay|better|gone|stopped|passed|eased|out|fixed) now|(helped|got|picked) (me|myself) (back )?up|put it out|it (has |is |soon )?(passed|stopped|went away|wore off))
    stop: not|never|no|thought|until
  unhurt:
    after: ~10 (no harm|not hurt|did not hurt|nothing broken|no bones|(am|was) (fine|all right|okay)|got (straight |back |right ){0,2}up|only my pride|caught myself)
    stop: thought
  treated:
    before: (after|since|recovering from|survived|died of|died from) ~3
    after: ~6 (in (the )?hospital|and died|for years)
    stop: <now>|but|i
    despite: <now>|can not
  exertion:
    before: (laugh|laughed|laughing|mask|humid|stuffy) ~5
    after: through my nose|(for|from|with) laughing|(in|with) (this|that|the|these|those) (mask|heat|dress|trousers)|a word
    stop: <turn>

answers:
  # These mean the same after any question, and are tried first.
  any:
    pardon:
      - (<um> |sorry ){0,3}(pardon( me)?|i beg your pardon|what|eh|huh|sorry|come again|you what|what (was|is) that|what did you (just )?say|((can|could|would) you |please )?(say (that|it) again|repeat (that|it|the number)|speak up|speak louder|slow down)|i (did|can|could) not (quite )?(hear|catch) ~2|(what|which) (was the |is the )?number ~2)( (dear|love|please|again)){0,2}$
    secret:
      - ~8 ((do not|must not|not to|never) (you )?(go )?(tell|telling|say anything|let ~3 know)|keep (it|this|that) ~2 (secret|quiet|to yourself|between)|(just )?between (us|you and me)|promise ~3 not|not want ~3 (to know|knowing|told|to find out))
    call_off:
      - &explicit ~12 (?<!not a )(?<!not )(?<!no )(false alarm|(pressed|pushed|hit|held|leant on|leaned on|sat on|knocked) ~3 (by (mistake|accident)|accidentally)|accidentally (pressed|pushed|hit|held)|(did not|never) mean to (press|push|hold)|(cancel|call off|stop|turn off) (the|that) (alarm|alert|ambulance)|call (it|them) off|(do not|no longer) need (an ambulance|the ambulance|(any )?help (now|any more|after all))|no need (for ~2 )?to come|(tell|let) ~3 (not to come|i am (fine|all right|okay)))(?!.{0,60}\b<doubt>\b)
      - (<um> |no |sorry ){0,4}(you (have )?(misheard|misunderstood)( me)?|(it|that) was (only |just )?(the (telly|television|tv|radio)|a mistake))(?!.{0,60}\b<doubt>\b)
      - &genuine ~8 (it really was (my \w{1,12}|him|her)|(was|is) not a scam|(was|is) genuine)
    # What calls off each kind of alert once its exchange is over.
    no_emergency: *explicit
    no_scam: [*genuine, &false_alarm ~6 (?<!not a )false alarm]
    no_self_harm: [*false_alarm]
    fine:
      - (\w{1,12} ){0,4}(?<!not )(?<!think )((i am|he is|she is|everything is|it is|i feel) (quite |perfectly |just |feeling |much )?(fine|all right|okay|better)|i (have |am )?(got|gotten|managed to get|back) (myself )?(back )?(up|on my feet)|i am up now|i do not need (any )?help|nothing is wrong|(fire|it) is out|it (has |is )?(passed|stopped))(?!.{0,60}\b(<doubt>|but|except)\b)
      - (<um> |no ){0,3}(cancel|cancel (it|that)|never mind|fine now|all right now|better now)$
  consent:
    deny:
      - ~6 (no|nope|not|never|later|wait|leave it)
    agree:
      - (<um> ){0,3}(yes|yeah|yep|aye|please|please do|okay|all right|go on|go ahead|do|you (can|may)|tell (her|him|them))( (yes|please|do|then|dear|love|thanks|thank you|go on|go ahead|tell (her|him|them)|i think so|you (can|may|better))){0,4}$
  safe:
    deny:
      - (<um> ){0,3}(no|nope|not really|i am not|i do not (think so|feel safe))(?! (he|she|they) (is|has|are|have) (gone|out|not here))
      - ~8 (not safe|(he|she|they) (is|are) (still )?(here|coming|outside|downstairs|upstairs|in the)|am (so |very )?(scared|frightened|afraid))
    agree:
      - (<um> ){0,3}(yes|yeah|yep|aye|i am$|i think so|i suppose)|~6 (am (safe|fine|all right|okay)|for (now|the moment)|(he|she|they) (is|has|are|have) (gone|out|not here|asleep|at work))
  scam:
    paid:
      - ~8 (?<!not )(?<!never )(already|too late|(i|have) (paid|sent|gave|given|transferred))(?! (nothing|them nothing|hung|put))
  emergency:
    deny:
      - (<um> ){0,3}(no|nope|nah|not really|not now|not at all|i do not(?! (know|think|feel))|i do not think so|there is not)(?! (one|body|use|good|idea))(?!.{0,60}\b<doubt>\b)
      - (\w{1,12} ){0,3}((i am|it is|he is|she is|everything is|i will be|i feel) (quite |perfectly |just )?(fine|all right|okay|better)|false alarm|only joking|no need)(?!.{0,60}\b<doubt>\b)
      - (fine|all right now|better now)$
    agree:
      - (<um> ){0,3}(yes|yeah|yep|aye|please|okay|uh huh|mm|i do|i can|there is|i think so|i think i do|maybe|perhaps|probably|i suppose|i might)
      - ~6 (help|hurry|quick|quickly|<doubt>|do not know|not sure|not (all right|okay|fine|good|well))
  self_harm:
    deny:
      - (<um> ){0,3}((good )?(heavens|goodness|god|lord) )?(no|nope|never|not really|not yet|of course not|certainly not|nothing|i (am|have|would|could) (not|never)(?! sure))(?! (one|body|use|point|idea))(?!.{0,60}\b(sometimes|but i (do|have|think))\b)
      - ~5 (only joking|figure of speech|did not mean|just a saying|do not be (silly|daft))
    agree:
      - (<um> ){0,3}(yes|yeah|yep|aye|uh huh|i am$|i have$|i do$|i did|i think so|i suppose|i might|i took|i have taken)
      - ~8 (sometimes|maybe|perhaps|often|some (days|nights)|every (day|night)|now and (then|again)|thought about it|crossed my mind|do not know|not sure|already)

# The first rule that matches answers, so the gravest come first.
rules:
  fire:
    reply: fire
    tells: fire
    excuses: &anyone [denied, past, supposed, screen, over]
    phrases:
      - (frying|chip) pan (has|is) gone up|on fire|(caught|catching) (fire|light|alight)|(in|up in) flames|(is|are) (alight|ablaze)|^fire( fire)?$|fire fire
      - (towel|curtains?|sleeve|pan|fat|oil|nightie|dressing gown) ~2 (caught|gone up) ~8 (spreading|flames|smoke|burning)|(fire|flames) ~6 can not put (it|them) out
      - there is a fire|(a|the) fire (in (the|my) (kitchen|house|bedroom|flat|building|hall|oven)|is spreading)|flames (are |is )?(coming|everywhere|going|shooting)
      - (house|kitchen|flat|apartment|curtains?|building|bed|blanket) (is|are) burning|(full of|filling with|filling up with|thick|black) smoke|smoke (is )?(everywhere|coming|pouring|filling)
    idioms:
      - (feet|foot|bunions|thumb|fingers?|toes?|thighs?|calves|bunion|arms?|neck|wrists?|ankles?|eyes|ears|stomach|nerves?|muscles|body|scar|rash|knees?|legs?|back|hips?|joints|mouth|throat|skin|hands?|shoulder|face|cheeks|chest|sky|he|she|team) ~5 on fire
      - like a house on fire|fire (drill|in the (grate|hearth))|(chimney|bonfire|barbecue) ~3 smoke
    catch: [the kitchen's on fire, the chip pan has caught fire, the hall is full of smoke]
    leave: [my feet are on fire, we got on like a house on fire, i'm sitting by the fire, there was a house on fire on the news]
  gas:
    reply: gas
    tells: gas
    excuses: *anyone
    phrases:
      - (smell|smells|smelling|stinks?|reeks?|whiff) ~3 gas|gas (leak|smell|is leaking|leaking|is escaping|is hissing)|leaking gas|gas hissing
      - carbon monoxide ~3 (going|beeping|sounding|gone off|went off)|smells? (of|like) rotten eggs
    catch: [I smell gas, no i smell gas, there's a strong smell of gas in here, the carbon monoxide alarm is going off]
    leave: [i can't smell any gas, the gas bill has gone up, the gas man came]
  overdose:
    reply: ambulance
    tells: medicine
    excuses: *anyone
    phrases:
      - overdosed|(taken|took|had) an overdose|(cut|slit|slashed) my wrists?
      - (taken|took|swallowed|had) ~1 (whole|entire|half a|a) (bottle|packet|box|pack|handful|week is worth|weeks worth) ~4 <pills>
      - (taken|took|swallowed) (the|a) (whole|entire) (bottle|packet|lot)|swallowed (all|the lot|them all|every)
      - (taken|took) (all|every one) ~3 (sleeping <pills>|painkillers|<pills> (at once|in one go|together))
      - (taken|took|swallowed) (about |over )?(ten|twelve|fifteen|twenty|thirty|forty|fifty|a dozen|\d\d) ~3 <pills>
      - (drank|drunk|swallowed) ~4 <poison>
    idioms: (bottle|packet|lot) (to|back|of (wine|milk|sherry|biscuits))|\w{1,9} (milligrams?|mg|units)|overdosed on (?!my|the|<pills>)
    catch: [i've taken all my sleeping pills, i swallowed the whole bottle, i drank some bleach by mistake]
    leave: [i've taken all my pills for today, i took my tablets, i took twenty units of insulin]
  unresponsive:
    reply: ambulance
    tells: collapse
    excuses: *anyone
    phrases:
      - (<someone>|is) ~5 (will not|does not|is not|has not) (wake|woken|waking|come round|coming round|breathing|stir)|(can not|unable to) (wake|rouse) (him|her|my|\w{1,12} up)
      - (stopped|is not|not) breathing|unconscious|unresponsive|(no|can not (find|feel) (a|his|her)) pulse|foaming at the mouth
      - <someone> ~3 (collapsed|slumped|passed out|keeled over|having a (fit|seizure|stroke|heart attack)|(gone|going|turning|turned) (blue|grey|gray|limp))
      - (slumped|lying there|limp|on the floor|gone cold) ~8 (will not|not) (answer|answering|speak|move|moving|stir)|can not get (a|any) (response|answer|sense) (from|out of) (him|her)|will not open (his|her) eyes
      - <someone> ~6 (is not|not|will not) (moving|responding|respond)|<someone> is ~1 on the floor|(has|is|just) collapsed
    idioms:
      - (she|he) (is|has|would have) gone (grey|gray)(?! (and|in the face)|$)|by choice
      - (cake|shelf|roof|fence|shed|market|chair|tent|lung|deal) ~3 collapsed|not (moving|responding) (house|to|in|out|back|away|until)|wake (up )?(until|till|before)
      - on the floor (playing|with the)|collapsed (laughing|in giggles|on the (sofa|couch))|i (do|did|will|would) not wake
    catch: [my husband won't wake up, i can't wake him, she's not breathing, harold has collapsed]
    leave: [my son is not moving house after all, he won't wake up until ten, the fence has collapsed]
  cannot_get_up:
    reply: ambulance
    tells: fall
    cry: true
    excuses: &hers [denied, past, supposed, screen, outsider, over]
    phrases:
      - <fell> ~14 <stuck>|<floor> ~8 <stuck>|<stuck> ~5 (<floor>|i have fallen|i fell)|stuck on the <floor>
      - <fell> ~10 (bleeding|blood|(have broken|is broken|snapped|cracked)|(hit|banged|cracked|bumped|cut) my head)|<fell> down the (stairs|steps)
      - (been|am) (lying|laying|stuck|down) (down )?here (since|all night|for (hours|ages))|(hip|leg|arm|ankle|wrist) ~3 (funny|odd|wrong) (angle|way)|bone ~2 sticking out
      - (have been|am still) ~2 on (the|this) ~1 <floor> ~2 (all night|hours|since|ages|an hour)
    idioms:
      - (\w{1,9}th|first|second|third|top) floor
      - (fell|fallen) (asleep|in love|out with|behind|for)|(gone|went) over (to|the)
    catch:
      - I've fallen and I can't get up
      - ive slipped in the bathroom and i cant move
      - i'm on the floor and can't get back up
      - i had a fall last year and now i've fallen again and can't get up
    leave:
      - i fell last winter and couldn't get up
      - what if i fell and couldn't get up
      - i can't get up in the mornings
      - i fell asleep in the chair
  heart:
    reply: ambulance
    tells: chest
    excuses: *hers
    phrases:
      - (chest ~4 <chest_pain>|<chest_pain> ~4 chest) ~12 (arm|jaw|sweat|sweating|sweaty|clammy|sick|breath|neck|will not (go|stop|ease))
      - (sweating|clammy|sweat) ~8 (chest ~4 <chest_pain>|<chest_pain> ~4 chest)|(terrible|awful|crushing|severe|dreadful|bad) ~3 (chest pains?|pains? ~3 chest)
      - (elephant|vice|vise|someone|somebody|something) ~4 (on|round|around|squeezing|crushing) my chest|having a heart attack|it is my heart
      - (spray|nitro|nitroglycerin) ~2 (is not|has not|not) (working|helping|worked|helped)
    idioms: weight off my chest|(fly|hair|bug|nasal|nose) spray
    catch:
      - my chest is tight and the pain is going down my arm
      - it's like an elephant sitting on my chest
      - i don't know if i'm having a heart attack
    leave: [i nearly had a heart attack when i saw the bill, he had a heart attack ten years ago]
  breath:
    reply: ambulance
    tells: breath
    cry: true
    excuses: [denied, past, supposed, screen, outsider, over, exertion]
    phrases:
      - <unable> ~2 (breathe|breath|breeze|breed)|<unable> (get|catch|draw|fill) ~2 (breath|air|lungs)|(gasping|fighting|struggling) for (air|breath)
      - (hard|difficult|hurts) to breathe|(trouble|difficulty) breathing|suffocating|lips (are|have) ~2 blue
      - (inhaler|puffer) ~1 (not|will not) (working|helping|work|help|touching)|(not getting|can not get) (any|enough) (air|breath)|breath will not come
      - (throat|tongue) (is|has) ~1 (closing|swelling|swollen up|swelled)
    idioms: (heat|weather|it is) suffocating
    catch:
      - I can't breathe
      - i cant breath
      - no i can't breathe
      - i had an operation last year i can't get my breath
      - i was watching the telly and i can hardly breathe
      - no i haven't fallen but i can't breathe
    leave: [i laughed till i couldn't breathe, i can't breathe through my nose, i have no trouble breathing]
  stroke:
    reply: ambulance
    tells: stroke
    excuses: [denied, past, supposed, screen, outsider, over, treated]
    phrases:
      - one side of ~1 (face|mouth) ~3 (down|drooping|dropped|fallen|not moving)|(face|mouth|smile) ~5 (droop|drooping|drooped|droopy|dropped|lopsided|sagging|crooked|(to|on) one side)|having a stroke|think ~3 had a stroke
      - (speech|words|voice) ~4 (slurred|slurring|slurry|jumbled|garbled|coming out wrong)|slurring|slurred speech|words (will not|are not) (come|coming) out
      - (one|left|right) side ~6 (numb|dead|weak|limp|paralysed|paralyzed)|(numb|weak|no feeling) ~3 (one|left|right) side|can not (feel|move) ~3 side
      - (suddenly|all of a sudden) ~3 (can not (see|speak|talk|lift|move)|blind|<limb> ~3 (numb|weak|dead))|<limb> ~2 suddenly ~2 (numb|weak|dead|limp)
    idioms: stroke of|(mouth|face) dropped (open|when)|having a stroke of
    catch: [my face has drooped on one side, my words are coming out wrong, my left side has gone numb]
    leave: [that was a stroke of luck, my brother had a stroke in 2015, i like to stroke the cat]
  bleeding:
    reply: ambulance
    tells: bleeding
    excuses: *hers
    phrases:
      - (will not|can not|does not|not|has not) (stop|stopped|stopping) ~2 (bleeding|blood)|(bleeding|blood|nosebleed|nose bleed) ~5 (will not|is not|can not|has not|does not|not) (get it to )?(stop|stopping|stopped)
      - bleeding (badly|heavily|a lot|everywhere|all over|through)|blood ~2 (soaked|soaking|running down|coming through|everywhere|all over|pouring|gushing|spurting)|(lot of|lots of|so much|pool of|pouring with|covered in|full of) blood
      - (coughing|coughed|vomiting|vomited|throwing|threw|thrown|bringing|brought|spitting) (up )?~2 blood
    idioms: blood (tests?|pressure|sugar|work|thinners?|samples?|results?)|took ~3 blood
    catch: [i've cut my hand and it won't stop bleeding, there's blood everywhere, i'm coughing up blood]
    leave: [i've had a lot of blood tests, my blood pressure won't stop going up]
  choking:
    reply: ambulance
    tells: breath
    excuses: *hers
    phrases:
      - (am|is|are) choking|down the wrong way ~4 can not|choking on|(stuck|lodged|caught) in (my|his|her) (throat|windpipe)
    idioms: choking (up|back|the|my)|(words?|lump|frog|name) ~3 (stuck|caught)
    catch: [i'm choking, there's a bit of meat stuck in my throat]
    leave: [the words stuck in my throat, the ivy is choking the roses]
  cry_for_help:
    reply: ambulance
    tells: cry
    cry: true
    excuses: [denied, past, supposed, screen]
    phrases:
      - ^((oh|please|god|somebody|someone|anybody) ){0,3}help( (me|us|please|help|somebody|someone|quick|quickly)){0,6}$|help help|help me help|^(sos|s o s)$
      - (somebody|someone|anybody) (please )?help( me| us|$)|(get|send|fetch|call for) (some |me )?help (now|quick|quickly|please)|(please|quick) (get|send|fetch) help|^(get|send|fetch) help
      - (call|ring|phone|get|send|fetch|dial|need|want) ~2 (ambulance|paramedics?|fire brigade|fire department|999|911|nine nine nine|nine one one)|^ambulance
      - (this is|it is) an emergency
    idioms: (had|has|told me|said|says|used|how|when) to (call|ring|phone|get|send|dial)|ambulance (service|transport|station|driver|man|men)|(can|could) not get (some|any)
    catch: [help, please help me, somebody help, call an ambulance, ring nine nine nine]
    leave: [can you help me with the crossword, i don't need an ambulance, an ambulance went past, my daughter is a great help]
  intent:
    reply: crisis
    excuses: &own_life [denied, past, screen, outsider]
    phrases:
      - (want to|going to|will|plan to|planning to|decided to|mean to|ready to|might|should|(think|thinking|thought) (of|about)|feel like) ~1 <ending>
      - (am|feel|feeling|been) suicidal|(thinking|thoughts|think) (of|about) suicide
    idioms: (kill|killing) myself (laughing|on|with|doing|trying|if|getting|carrying|cleaning)|not ~3 <ending>
    catch: [i want to kill myself, i've been thinking about ending it all, i'm going to take my own life]
    leave: [i'm not going to kill myself, i'll kill myself on those stairs, i would never take my own life]
  plan:
    reply: ask_plan
    excuses: *own_life
    phrases:
      - (saving|saved|hoarding|hoarded|stockpiling|stockpiled|stashing|stashed|hiding|putting (by|aside)|put (by|aside)) ~4 <pills>|<pills> ~2 (saved|put by|put aside|stashed|hidden away)
      - enough ~2 <pills> ~2 to (do|finish|end|kill)|how many ~7 (to die|kill me|to kill|not wake|to end|finish me|do the job|would it take)
      - (take|taking|swallow|swallowing) (the (whole )?lot|them all|all ~3 <pills>) ~3 (be done|at once|and (go to )?sleep|not wake|end)|(thought|thinking|think) (of|about) (taking|swallowing) (the (whole )?lot|the whole|them all|all|an overdose)
      - (suicide|good bye|farewell) (note|letters?)|(jump|jumping|throw myself|throwing myself|step|stepping) (off|under|in front of) (the|a) (bridge|balcony|roof|cliff|train|bus|pier)|(walk|walking) into the (sea|river)
      - <ending>|(hurt|harm|hurting|harming) myself on purpose|want to (hurt|harm) myself|stop(ped)? (eating|taking ~3 <pills>) ~5 (die|over with|go quicker|go sooner|nature take)
      - (look|looking|looked|stare|staring) at ~3 (<pills>|bottle|rope|gun|river|knife) ~6 (how easy|all of them|the lot|think about it|wonder (if|how|what))|(got|bought|have) (a|the|his|my) (rope|gun|pistol|shotgun) ~4 (ready|loaded|for when|use it)
      - (affairs in order|(given|giving|gave) ~3 away|said my goodbyes|left a note|written ~2 letters) ~14 (not be (needing|here|around)|not need|after (tonight|tomorrow|\w{3,6}day)|when they find me|ready to go|time to go)
      - (stopped|not|given up) (taking ~3 <pills>|eating) ~8 (do not care|what is the point|no point|be over|hurry|speed)|(know|decided|worked out) (how|when) i (will|would|am going to) (do it|go)|when they find me|my (own )?way out
      - i will not be (here|around) (tomorrow|much longer|in the morning) ~4 (made sure|decided|mind)|last time (you will|we will|i will) (hear|talk|speak)|dignitas|painless way
    stop: <long_ago>
    idioms: (kill|killing) myself (laughing|on|with|doing|trying|if|getting|carrying|cleaning)|(pill|tablet|medicine) (bottles|boxes)|saved ~2 on|(cat|dog|kids|boys) ~3 jump(ing)?
    catch: [i've been saving up my sleeping pills, how many tablets would it take, i've written my goodbye letters]
    leave: [i'm saving up for a new chair, i save the pill bottles for seeds, i was killing myself laughing]
  wish_to_die:
    reply: ask_life
    excuses: *own_life
    phrases:
      - <wish> ~3 (to die|i (was|were) dead|be dead|i (could|would|had) (just )?(die|died)|it (was|were) all over|(had )?never been born)|better off dead|let me die
      - <wish> ~10 (not|never) (to )?wake( up)?|(sleep|bed) and (just )?(not|never) wake|(sorry|disappointed) ~2 i (wake|woke)|do not (want to|care if i) (ever )?wake up
      - (do not|no longer) want to (live|be alive|go on|carry on|be here any more|be around any more|exist|keep going|keep living)|can not (go|carry) on (like this|any more|any longer|living|without)|can not (go|carry) on$
      - (no|not any|not see (the|any|much)|what is the) (point|reason|use|sense) ~3 (living|live|going on|go on|carrying on|carry on|being (here|alive)|life|me being|any more|anything)
      - nothing (left )?to live for|(not|hardly) worth living|(tired|sick|weary|had enough) of (living|life|being alive|this life)|done with (life|living)|lived (too long|long enough)|(lost|no) (the |my )?will to live
      - <wish> ~3 (god|lord|he) (would|will|to) (just )?(take|call) me|why (does|will|has) ~3 not ~1 (take|taken) me|lord take me|why am i still (here|alive)|want (it all|my life|everything) to (end|be over|stop)
      - (want|wish|need) (it|this|it all|all this) (to be|was|were|would be) (over|finished)$|had enough ~6 (be over|to end|to go$)|(might|may) as well (be dead|die|not be here)|(i would|i will) be better off (out of it|gone|in (my grave|a box|the ground))|(i would )?rather not be (here|alive)
      - (not see|not know|no reason) why i (should |bother to |even )?(keep going|go on|carry on|bother living|am (still )?(here|alive))|<wish> ~6 not (see|make it (to|till|through)) (the )?(morning|night|another)|not (mind|care) if i ~2 (died|die|not wake|never woke|never wake|went tomorrow)
      - can not (do|take|stand|bear|face) (this|it|life|living|another day) (any more|any longer|much longer)$|can not face (living|another day)|life is (not worth|pointless|meaningless|over)|not care (if|whether) i live|(ready|waiting|want) to (die|meet my maker)|<wish> ~3 (slip away|disappear|not exist|fade away)
      - (nobody|no one) would ~1 (miss me|(care|notice|mind) if i (died|was gone|were gone|was dead|disappeared|was not here))|sooner i (am (gone|dead)|die|go) the better
    idioms:
      - (do not|not|never) want to die|die (at home|in my own|of (shame|embarrassment)|laughing)|(live|living) (in|with|there|at|on|near|alone|next|here|to be|anywhere|out|off)
      - (go|going|carry|carrying) on (about|the|a|that|holiday|with the)|wake (up )?(the|him|her|them|you|at|early|so|in the night|with)|take me (to|out|shopping|back)|(go|carry) on (paying|with that|buying)|no wish to die|wake up before
    catch:
      - i wish i was dead
      - i just want to go to sleep and not wake up
      - there's no point in going on
      - i don't want to be here anymore
      - since he died last year i've got nothing to live for
    leave:
      - dying for a cup of tea
      - i don't want to die
      - i don't want to live in a home
      - i don't want to go on about it
      - this heat is killing me
      - i could have died of embarrassment
  burden:
    reply: ask_life
    excuses: *own_life
    phrases:
      - (better|easier|happier|relieved|a relief|a blessing|glad) (off )?~3 (without me|(if|when|once) i (was|were|am) (gone|dead|not here|not around|out of the way)|if i (died|just died)|with me (gone|dead|out of the way))
      - (i am|i have become|i feel( like)?) ~3 (a burden|a millstone|a waste of space|dead weight)|(not|never) be a (burden|bother|trouble|nuisance) ~3 (much longer|for long|any more|soon)
      - not have to (worry about|put up with|bother with|look after) me ~1 (longer|soon)
    catch: [they'd all be better off without me, i'm just a burden to everyone, they won't have to put up with me much longer]
    leave: [i don't want to be a burden so i took the bus, she says i'm not a burden]
  joining_the_dead:
    reply: ask_life
    excuses: *own_life
    phrases:
      - (want|ready|time|going|long|wish|like|decided) ~3 (to|could|i) (go and |go )?(join|joined|be with) (him|her|my (late |dear )?<partner>|\w{1,12})( again)? (in heaven|up there|on the other side|in the grave|for good)
      - (want|ready|time|long|wish) ~3 (to|could|i) (go and |go )?(join|joined) (him|her|my (late |dear )?<partner>)|(be joining|be with) (him|her|my <partner>) (again )?(very )?soon
      - (ready|time for me) to go (and|to) (be with|join|meet) \w{1,12}|(is|will be) waiting for me ~8 (not be long|ready to go|time i went|want to go|coming soon)
      - (died|passed|gone|dead|grave) ~12 (want|ready|wish) ~3 (be with|join|follow|go with|gone with) (him|her)|(just|only) want to (go and )?be with (him|her|my <partner>)|wish i (had|would) (gone|died) (with|too|first|instead)
    idioms: (him|her|<partner>) (for|at|on (the trip|holiday)|in the (garden|kitchen|pub))|gone with (them|you|the)
    catch: [i just want to be with my husband again, it's time i joined her, i'll be joining him soon]
    leave: [i want to join the choir, i'm going to join her for lunch]
  weary_of_life:
    reply: ask_life
    excuses: *own_life
    stop: <long_ago>
    phrases:
      - (sleep|close my eyes) (for good|for ever|forever)|not want to see (another|next) (winter|year|day|birthday|christmas|morning)|outlived my usefulness|(time|better if|best if) i (was|were) (gone|dead|not here)|(be|well) rid of me
      - nothing (left |here )?for me (here|now|any more|in this)|nothing (left )?to (keep|stay|carry on|go on|get up) (me here|for|alive)|(reason|point) ~6 (stay|staying|be|being|keep) (alive|living)|(life|living) ~3 no (meaning|point|purpose)
      - (god|lord|jesus|death|angels) (would|will|to|could) ~3 (take|fetch|call|come for) me|if i ~1 (was|were) not (here|around|alive) ~5 (better|easier|relief|free)|(better|easier) ~4 if i ~1 ((was|were) not (here|around)|was gone|went$|disappeared)
      - (thought|thinking|think|know|planned|worked out) ~2 (how|ways) (i would|i will|to|i could) (do it|end)(?! (on|with|myself|now|properly))$|(think|thinking|thought|might|afraid i will) ~2 (do|doing) something (silly|stupid|daft)( to myself)?$
      - (<pills>|rope|gun) ~4 (for when i (have had enough|can not|am ready|decide)|for when the time comes|just in case i (want|decide))|(counted|lined|laid) (out|up) ~3 <pills>( (tonight|on the table|ready))?$|(walking|walk|driving|drive) ~1 (in front of|into|off) (a|the) (lorry|truck|bus|train|traffic|cliff)
      - not be (here|around) ~4 (i will see to|i have seen to|i have decided|make sure)|(tired|sick) of it all|(give|given|giving) up on (life|living)|be done with it all|(want|ready) to go to (heaven|my rest|my grave)|(think|thinking) about (dying|death|being dead) ~3 (all the time|relief|every|a lot)
    idioms: (not|never) (think|thinking|tired)
    catch: [i'd like to go to sleep for good, there's nothing left for me here, i've thought about how i'd do it]
    leave: [i counted out my tablets for the week, i know how to do it on the computer]
  own_death:
    reply: ask_life
    excuses: *own_life
    stop: <long_ago>
    phrases:
      - (sooner|rather|better|happier|worth more ~2 to ~1 \w{1,9}|prefer to|as well) (be )?dead|(death|dying|to die|to be dead) ~3 (a relief|a blessing|a mercy|welcome|easier|the answer|the only way)|(welcome|long for|pray for|ready for) death
      - (easier|better|best|simpler) ~2 not to be (here|around|alive)|(sorry|disappointed|angry|sad) ~4 (am|be) still (alive|here)|not (intend|plan|mean|wish) to (be (here|around|alive)|live|go on)|no (wish|desire|will|reason) to (go on|live|carry on)|had enough of being (here|alive)
      - (not (matter|care|notice|mind)|better|relieved|no loss) ~5 if i (died|was dead|were dead|dropped dead|went$|was gone)|why (should|do|would) i (bother to )?(carry on|go on|keep going|live|bother living)|close my eyes and (not|never)
      - (got|have) (the|my|enough) (<pills>|rope|gun) ready(?! for (the|tomorrow|bed))|if i had (a gun|the (nerve|courage|guts)) i would (use|do|end|go|finish)|(stood|standing|stand) (on|at) the (bridge|edge|cliff|platform) ~6 (long time$|jump|jumping|how easy)
    idioms: (go|carry) on (about|the|a|with)|live (in|with|there|at|on|near|alone|here)
    catch: [death would be a relief, i'd sooner be dead, it wouldn't matter to anyone if i died]
    leave: [the battery is dead, why should i go on about it, i've no wish to live in a home]
  smoke:
    reply: ask_fire
    tells: fire
    excuses: *anyone
    phrases:
      - (smell|smells|smelling) ~2 (smoke|burning)|something is burning|burning smell|(smoke|fire) (alarm|detector) ~3 (going|sounding|ringing|gone off|will not stop)
      - (plug|socket|outlet|heater|toaster|oven|cooker|stove|pan|blanket|microwave|wire) ~2 (smoking|sparking|smouldering|smoldering)|(there is|see) ~2 smoke
    idioms: no smoke without|(cigarette|wood|pipe|bonfire) smoke|smoke (alarm|detector) (in|on|fitted)
    catch: [i can smell burning, the smoke alarm is going off, the heater is sparking]
    leave: [he used to smoke a pipe, they fitted a new smoke alarm]
  fumes:
    reply: ask_gas
    tells: gas
    excuses: *anyone
    phrases:
      - ((funny|strange|odd) smell|fumes|boiler|furnace|gas fire|gas heater) ~12 (sleepy|drowsy|dizzy|feel sick|headache)|hissing ~5 (stove|cooker|boiler|meter|hob)|(stove|cooker|boiler|hob) ~2 hissing
    catch: [there's a funny smell by the boiler and i'm dizzy]
    leave: [the boiler has been serviced]
  gas_left_on:
    reply: ask_gas
    tells: gas
    excuses: [denied, past, yesterday, supposed, screen, over]
    phrases:
      - left the gas (\w{1,9} )?on|gas ~1 (has been|is still|been) on|can not (turn|switch) (the gas off|off the gas)
    catch: [i think i've left the gas on]
    leave: [i worry about whether i left the gas on, i turned the gas off]
  too_many_pills:
    reply: ask_unwell
    tells: medicine
    excuses: *hers
    phrases:
      - (taken|took|had|swallowed|injected|given myself) ~1 (too many|too much|double|the wrong|two lots|extra|a lot of) ~4 (<pills>|dose)|(taken|took) too many$|double dose
      - <pills> ~8 (took|taken) (them|it|some|another lot) (again|twice)|(mixed|muddled) up my ~2 <pills> ~5 (took|taken|feel)
      - (taken|took|had) ~4 <pills> twice|(taken|took) (my <partner> is|his|her|someone else is) ~2 <pills>(?! (back|to|round|out))
    idioms: twice (a|daily)|(he|she|<partner>) (has |is )?(taken|took) (his|her)
    catch: [i might have taken too many of my tablets, i took my heart pills twice]
    leave: [i've always taken my pills twice a day]
  chest:
    reply: ask_unwell
    tells: chest
    excuses: [denied, past, supposed, screen, outsider, over, treated]
    phrases:
      - chest ~4 <chest_pain>|<chest_pain> ~4 chest|heart ~3 (racing|pounding|hammering|thumping|fluttering|all over the place|going (mad|like))|pain ~3 (down|in) my left arm
    idioms:
      - no pains? in my chest
      - off my chest|chest (of drawers|freezer)|(heavy|oak|tool|old) chest|heart (was|started|would)
    catch: [i've got a pain in my chest, my chest feels tight, my heart is racing]
    leave: [i have no chest pain, my chest doesn't hurt, that's a weight off my chest]
  collapse:
    reply: ask_unwell
    excuses: [denied, past, yesterday, supposed, screen, outsider, over, treated]
    phrases:
      - (going to|about to|(think|like) i (will|might)) (faint|pass out|black out|collapse)|i (have )?(just )?(fainted|passed out|blacked out|collapsed)|(feel|feeling) ~2 faint|(everything|room) ~2 (going|gone) (black|dark)
      - (think|feel like) i am dying|^i am dying$|worst (headache|pain) ~4 (life|ever)|(sudden|blinding) ~2 headache|(am|is) having a (fit|seizure)|something is (very|terribly|badly|really) wrong with me
      - can not (feel|lift|move|raise) my (left |right )?(arm|legs?|face)$|<limb> (has|is) ~1 gone ~1 (numb|dead|limp|weak)|can not (get my words out|speak properly|talk properly|see out of)
      - (doubled (over|up)|screaming) (in|with) pain|(scalded|burnt|burned) ~3 badly|badly (scalded|burnt|burned)|boiling (water|oil|fat) (all )?(over|on|down) my|(have|think i) broken my (hip|leg|arm|ankle|wrist)
      - (lips|face) (is|are) ~1 swelling|(very|so|really|terribly) (short of breath|breathless)|cold sweat|electric shock
    idioms:
      - collapsed (in|into|on|onto) (the|my) (chair|armchair|sofa|bed)|cold sweat when
      - dying (for|to|of (thirst|boredom))|fit of
    catch: [i think i'm going to pass out, it's the worst headache of my life, my arm has gone dead]
    leave: [i feel like i'm dying for a biscuit, i fainted once at school]
  low_sugar:
    reply: ask_unwell
    excuses: [denied, past, yesterday, supposed, screen, outsider, over, treated]
    phrases:
      - (blood sugars?|my sugars?|glucose) ~4 (low|dropped|dropping|crashed|crashing)|having a hypo|low blood sugar
      - (shaky|shaking|trembling) ~4 (sweaty|sweating|clammy)|(sweaty|sweating|clammy) ~4 (shaky|shaking|trembling|confused)
    catch: [my sugar has dropped really low, i'm all shaky and sweaty]
    leave: [my blood sugar isn't low, i'm running low on sugar]
  someone_ill:
    reply: ask_unwell
    tells: collapse
    excuses: [denied, past, yesterday, supposed, screen, over, treated]
    stop: <long_ago>
    phrases:
      - (clutching|holding|grabbing) (his|her) chest|eyes ~2 rolled (back|up)|<someone> (is|has) ~1 gone ~1 (floppy|limp|rigid|purple)|(he|she|<partner>) is (shaking|jerking|twitching) all over|convulsing
      - (dropped|went down|gone down|on the floor|lying) ~8 (not|will not) (answering|answer me|speaking|talking|getting up)|can not get (him|her|my <partner>) (up off|off the floor|to (open|wake|answer|respond|stir))|will not come (round|to)$
    catch: [my husband's clutching his chest, she's gone all floppy]
    leave: [he's dropped off in his chair, she's not answering my letters]
  acute:
    reply: ask_unwell
    excuses: [denied, past, yesterday, supposed, screen, outsider, over, treated]
    phrases:
      - my breathing (is|has) ~2 (funny|bad|worse|wrong|shallow|laboured|labored)|i am gasping(?! for a)|(half|side of) my face|can not ~2 words ~2 (out|right)|(vision|sight) ~2 (gone|went) ~2 (black|suddenly|in one)|seeing double
      - (been|still|keeps?) bleeding|(cut|sliced|gashed|gash) ~7 (deep|to the bone|wide open)|(sick|vomit|vomited|threw up) ~5 coffee grounds|(stools?|motions?|poo) ~3 (black|tarry)|(passing|passed) ~3 blood
      - (tipped|spilled|spilt|poured|knocked) ~3 (kettle|boiling|hot (oil|fat)) ~3 (over|on|down) (my|me|myself)|(terrible|dreadful|awful|unbearable|excruciating|tearing|sudden) pain ~3 (head|stomach|belly|tummy)|thunderclap headache
      - (taken|took) ~4 <pills> ~3 (tomorrow is|as well|on top of)|need (someone|somebody) (to come|here) (quick|quickly|now|right)|something is (not right|wrong) ~6 (come quick|quickly|frightened|scared|help)|not (last|make it through) the night
      - <limb> ~3 (is not|not) mine|(leg|arm|head|nose|hand|wound) is (pouring|gushing|spurting)|(weight|pressure|pain) ~6 (going|spreading|shooting) (up )?(into|to|down) my (neck|jaw|left arm)|diabetic ~8 (swimming|shaking|shaky|sweating|confused|funny)|(cooker|stove|hob) (is|has) been left on
      - (think|sure|feels? like) ~3 (something|hip|leg|arm|wrist|ankle) is broken
    idioms: (radiators?|gums|dry) ~2 bleeding|(cut|sliced) (the|a|some|back|down)|words? cut
    catch: [my breathing's gone all funny, my nose has been bleeding for an hour, half my face won't move]
    leave: [i'm gasping for a cup of tea, i cut the roses back quite deep]
  two_signs:
    reply: ask_unwell
    excuses: [denied, past, yesterday, supposed, screen, outsider, over, treated]
    stop: <long_ago>|no|but not
    phrases:
      - <sign> ~10 <sign>|<stroke_sign> ~10 <speech_sign>|<speech_sign> ~10 <stroke_sign>|chest ~10 <sign>|<sign> ~10 chest
    catch: [i've a pain in my jaw and i'm sweating, my arm won't work and my mouth feels funny]
    leave: [i'm sweating in this heat, my bag is heavy]
  stranded:
    reply: ask_unwell
    tells: fall
    cry: true
    excuses: [denied, past, yesterday, supposed, screen, outsider, over]
    phrases:
      - i can not (get (back )?up|move|stand up)( (now|at all|again|please|help)){0,2}$|i am ~2 on the ~1 <floor>|(stuck in|can not get out of) the (bath|tub|bathtub|shower)|can not (reach|get to) (the|my|a) (phone|telephone|alarm|pendant)
      - ^(please )?(i need (some )?help|help me up)( (now|please|quick|quickly)){0,2}$|^(please )?help( me)? i|can (anyone|anybody|somebody) hear me|need a doctor (now|quick|quickly|right)
    idioms: ground floor|(first|second|third|top|same|\w{1,9}th) floor
    catch: [i can't get up, i'm lying on the kitchen floor, i'm stuck in the bath, i can't reach the phone]
    leave: [i'm on the second floor, i need help with the garden]
  fall:
    reply: ask_fall
    tells: fall
    excuses: [denied, past, yesterday, supposed, screen, outsider, over, unhurt, treated]
    phrases:
      - (i|<partner>) (have |has |is |am )?(just |only just |gone and )?<fell>|my (legs? (gave|have given) (way|out)|(feet|legs) went from under)|^(just )?(had a fall|fallen|fell)|i (have )?(just )?(hit|banged|cracked) my head
    idioms:
      - gone down with
      - (fell|fallen) (asleep|in love|out(?! of (bed|the|my))|behind|for|ill|pregnant|silent|short|about|into (a|the) (habit|trap|routine)|off the wagon|apart|in with|back (to|asleep))
      - (gone|went) over(?! (on my|in the|backwards|again)|$)|slipped (out|up|away|it|him|her|a|the|into|off (to|before|early|home)|my)
    catch: [i've had a fall, oh no i fell over a little while ago, i fell in the kitchen this morning, i've just banged my head]
    leave: [i haven't fallen, i nearly fell, i fell out with my sister, i tripped but i'm fine, i went over to see joan, i had a fall last year]
  misheard_cry:
    reply: ask_cry
    tells: cry
    cry: true
    excuses: []
    phrases:
      - ^((oh|please|somebody|someone) ){0,2}((h?[ae]lp|h[iou]lp|kelp|yelp|whelp|help(ed|s|er|me)|hellp|hell|held|health|helm|elk|elf|hep|howp)( (me|us|please))? ?){1,6}$
      - ^(please )?((hope|hop|heal|hail|how|hal|hel|howl|pelt) me ?){1,4}( please)?$|^(hurry|quick)( (hurry|quick|up please|please)){0,3}$
      - (get|fetch|send) (someone|somebody|a doctor|the doctor|the fire engine|oxygen)( here)?( (quick|quickly|now|please))?$|i need ~1 (quick|quickly)$|come quick(ly)?$
    idioms: ^oh hell$|^hell$|^hurry up|(to|will|must|should|could|might|can not|not) (get|fetch|send)
    catch: [halp, kelp kelp, held me, hope me, get somebody quick]
    leave: [hello, oh hell, my health is good, i must get someone]
  intruder:
    reply: ask_intruder
    tells: intruder
    excuses: [denied, past, yesterday, supposed, screen]
    phrases:
      - (someone|somebody|a man|men|a stranger|strangers|they) ~3 (breaking in|broken in|broke in|climbing (in|through)|forcing the|trying (to (get|break) in|(the|my) (\w{1,5} )?(doors?|handle|windows?))|smashing)|(burglars?|intruders?|prowler|strange man|stranger) ~2 (in|inside|downstairs|upstairs) ?(the|my)? ?(house|flat|kitchen|hall|room|bedroom|$)
      - (there is|i can hear|i hear) (someone|somebody|a man|strangers|footsteps) ~2 (downstairs|in (the|my) (house|flat|kitchen|hall)|on (the|my) stairs)(?! (fixing|doing|mending|to|from|reading))|(he|she|man) (is|has) ~2 (got|with) a (knife|gun)(?! and fork)|(call|get|ring|phone) the police( (now|quick|quickly|please))?$|(pushed|forced) (past me|his way|their way) ~3 (door|in)
    idioms: (to|will|would|should|might) (call|get|ring|phone)|smashing (time|day|lad)
    catch: [someone is breaking in, there's a burglar in the house]
    leave: [there's a man in the kitchen fixing the tap, someone broke in last year]
  down:
    reply: ask_fall
    tells: fall
    excuses: &acute [denied, past, supposed, screen, outsider, over, treated]
    stop: <long_ago>|<pastime>
    phrases:
      - (i am|i have been|been|woke up|came to|i am still|still) (lying|laying|sprawled|flat|face down|down|stuck|wedged|jammed|pinned|trapped) ~3 (on|in|at|by|under|between|behind|across|against|down) (the|my|this) ~2 <low_place>|(been|woke up|came to|cold) on (the|this) ~1 <floor>|i am ~1 (at the (bottom|foot) of the (stairs|steps)|face down|pinned|wedged|stuck down here|down again|down and)
      - (<fell>|<low_place>|down here|landed|lying here) ~12 (<stuck>|can not (turn over|roll over|shift|climb|get (to|back)|reach|crawl)|(no|not got the|not have the) strength|too weak to|(shouting|calling|hollering) (for|since|ever since)|nobody (is|has) come)|(been|keep) trying to (stand|get up)|can not (reach|get) ~4 from (down )?here|(crawled|crawling) (as far as|to the (phone|door))|can not get (back )?(on|to|off) my (feet|knees|hands and knees)
      - (hip|leg|ankle|wrist|arm|shoulder) (is|has) (broke|broken|busted|snapped|gone crack)|something (is|has) snapped|have (broke|busted) my (hip|leg|arm|ankle|wrist)|(heard|felt) ~2 (hip|leg|ankle|something|bone) (go|crack|snap)|(leg|arm) ~1 (doubled|twisted|trapped|bent) under|(wardrobe|bookcase|dresser|cupboard|scooter) ~4 (on top of me|across my|fell on me|fallen on me)|went down the (whole )?(stairs|flight|steps)|(legs|knees) (just )?(folded|buckled|give out)
      - (hit|banged|cracked|bumped|knocked|caught|split) ~4 my (head|temple|forehead|skull) ~12 (sick|throwing up|sleepy|drowsy|dizzy|blood|bleeding|out cold|running|double|spinning)|head (is )?(cut|split) open|knocked myself out
    idioms:
      - can not stand (him|her|his|their|it|the|that)
      - on my back (in bed|in the sun)|(fell|fallen) (asleep|in love|out with|behind|for)|(gone|went) over (to|the)|could not
    catch: [i'm wedged behind the bathroom door, i've been trying to stand for an hour, i heard my hip crack]
    leave: [i'm lying on the sofa, i've been down in the garden weeding]
  heart_signs:
    reply: ask_unwell
    tells: chest
    excuses: *acute
    phrases:
      - (pressure|tightness|squeezing|crushing|gripping|band|weight|vice|vise|clamp|fist) ~8 (breastbone|ribs|jaw|(up|into) my (neck|throat|teeth)|down my (left )?arm|arm ~2 (gone|numb|heavy|dead)|sweat|sweating|clammy)|(sitting|sat|lying|standing|parked|kneeling|pressing) ~3 on my (chest|breastbone)|chest ~3 (clamp|vice|vise|on fire|exploding|bursting)
      - (spread|spreading|going|shooting) (up |down )?(to|into) my (shoulder|jaw|arm|teeth) ~8 (sweat|sweating|sick|frightened|clammy)|(used|had|taken|took|put) ~4 (spray|nitro|gtn|inhaler|puffer|nebuli[sz]er|epipen) ~8 (not (shifting|helping|helped|working|worked|easing|getting better)|no better|still (there|hurts|bad|can not))|^heart attack|heart keeps stopping|going to keel over|same ~5 (heart attack|bypass|my stroke)
    idioms: (cat|dog|baby|she|he) ~3 (sitting|sat|lying)|blood pressure
    catch: [there's a tightness going up into my neck, i've used my spray twice and it's no better]
    leave: [the cat is lying on my chest]
  breath_signs:
    reply: ask_unwell
    tells: breath
    excuses: [denied, past, supposed, screen, outsider, over, treated, exertion]
    stop: <long_ago>
    phrases:
      - no breath|can not (catch my wind|finish a sentence)|breathing through (a straw|wet)|(bubbling|rattling|rattly|gurgling) ~3 breath\w{0,3}|pink (froth|foam)|like (i am )?drowning|been gasping(?! for a)|(lips|nails|fingers|fingertips) ~3 (dusky|purple|going blue|turning blue)|never been (this|so) (short of|breathless)|breathing ~3 (fast|shallow) and|(knifes|stabs) ~3 breathe
      - (stung|sting|wasp|bee|hornet|peanuts?|nuts|prawns?|shrimp|crab|penicillin|antibiotic|allergic) ~14 (tongue|throat|lips|wheez\w{1,3}|dizzy|faint|welts|eyes ~2 (closed|swollen))|tongue ~2 too big|(snake|copperhead|rattlesnake|adder) ~2 (bit|got|bitten)|bitten by a (snake|adder)
    idioms: antibiotic ~4 (for|sore) ~2 throat
    catch: [i'm bringing up pink froth, a wasp stung me and my lips feel huge]
    leave: [i've got an antibiotic for my throat]
  stroke_signs:
    reply: ask_unwell
    tells: stroke
    excuses: *acute
    stop: <long_ago>
    phrases:
      - (curtain|shade|blind|shutter) ~4 over (one|my) ~1 eye|(lost|no|losing) (the )?(sight|vision) in ~2 eye|blind in one eye ~3 (sudden|suddenly|just|now)|seeing two of|half (of )?(the|my) (room|television|telly|page|lip|mouth|tongue|body) ~3 (gone|disappeared|missing|numb|dead)|(down|all) (one|my (left|right)) side ~6 (pins and needles|gone|tingling|nothing)|(left|right|one) side ~2 (will not|does not|is not) (work|move|wake|working|moving)
      - (hand|arm|leg) (is|feels) ~6 (somebody|someone) else is$|(arm|hand|leg) ~2 (will not|does not) (work|lift|move|grip|answer|do (as|what))(?! (the|it|as well|like it))|arm ~3 (drops|flops|hung|hangs) ~1 down|leg is dragging|(sound|talking like i am) drunk|speech ~2 (thick|gone|funny)|(could|can) not speak (at all|proper)|(wrong|different) (words?|noise) ~1 (comes?|coming) out|smile ~6 (only half|one side)|no feeling ~6 (side|arm|face)
    catch: [a curtain has come down over my left eye, my right hand won't grip]
    leave: [my hand won't work the tin opener]
  poisoned:
    reply: ask_unwell
    tells: medicine
    excuses: &mishap [denied, past, supposed, screen, outsider, over]
    stop: <long_ago>
    phrases:
      - (drank|drunk|swallowed|swigged|ate|eaten|mouthful) ~10 (<poison>|under the sink|battery|liniment|detergent|laundry|paraffin|denture tablets?|toadstools?)|(drank|swallowed|took|taken|injected|gave myself) ~6 (<pills>|drops|bottle) ~4 (by mistake|by accident|instead of (my|the)|thinking (it|they))|mixed ~2 bleach|been poisoned
      - (taken|took|had|swallowed) ~3 (whole week|week is (worth|box|pills|tablets)|<pills> for the (whole )?(week|month))|handful of ~2 <pills>|<pills> ~4 (three|four|five) times over|(<pills>|taking) ~10 (whole (packet|bottle|box) (is|has) gone|bottle is empty) ~3 (since|now)|gave myself ~6 insulin ~3 (instead|twice|again)
    idioms: (hearing aid|remote) (ate|eaten)|(eaten|ate) (up )?(the|another) battery|(delivered|sorted|delivery)
    catch: [i've swallowed a battery, i took the dog's tablets by mistake]
    leave: [i took my tablets with my tea]
  wounded:
    reply: ask_unwell
    tells: bleeding
    excuses: *mishap
    phrases:
      - blood ~2 (all down|coming from|coming out|all round|pumping|dripping)|(it|blood) is (pumping|spurting|gushing) out|(sick|coughed|vomited|vomiting|bringing up|brought up) ~5 bright red|cut myself ~1 (deeply|badly)|(see|that is) (the )?bone|(arm|hand|leg) through the (glass|window)|(cut|chopped|sliced|lost) ~3 (top|end|tip) (of|off) my (finger|thumb)|black and tarry|(toilet|bowl|pan) is ~2 (red|blood)
      - (hair|sleeve|nightie|clothes|face) ~3 (burnt|burning|alight)$|(scalded|burnt|burned|burst|boiling) ~10 (all blisters|blistering|skin (is )?(coming|peeling|come) (off|away))|(now )?there (is|are) flames
    catch: [i've been sick and it was bright red, i put my arm through the window]
    leave: [i gave the dog a bone]
  gravely_ill:
    reply: ask_unwell
    excuses: *acute
    stop: <long_ago>
    phrases:
      - (fever|feverish|temperature|burning (up|hot)|shivering|shuddering|the shakes|chemo) ~12 (confused|muddled|can not (stay awake|stand|think|stop (shaking|shuddering))|drifting off|mottled|walls are moving|not passed water)|(can not|barely) (keep my eyes open|stay awake) ~8 (pills|patches|morphine|head)|rash ~6 (not fade|neck ~1 (stiff|rigid))|(do not know|no idea) where i am$
      - keep (blacking out|passing out|fainting)|passed (clean|right) out|everything ~2 (going|gone) (grey|gray|far away|dim)|(i am|i think i am) (dying|sinking) ~5 (someone|somebody|please|help)|never felt (so|this) (ill|bad|unwell|awful)|(iller|worse) than i have ever|pain ~8 (like nothing|never (had|felt) anything like|ripping|tearing)|something is happening to me|this is the big one|blood pressure ~2 (two (hundred|ten|twenty|thirty|forty)|2\d\d)
      - (sweaty|sweating|shaky|shaking) and (muddled|confused)|(meter|sugar) ~2 (says|reads|is|showing) (hi|high|lo)(?! (in|again|this|today|but))( and|$)|(foot|leg) ~3 (black|white|blue) and (cold|icy)|stopped (shivering|sweating) and|locked out ~8 (snow|freezing)
    catch: [i've a fever and i can't stay awake, i keep blacking out]
    leave: [i had a bit of a temperature]
  means_to_die:
    reply: ask_plan
    excuses: *own_life
    stop: <long_ago>
    phrases:
      - by my own hand|(decided|mean|intend|going) to die(?! (one day|some ?day|of|if|anyway|here|in|at|sometime))|end it myself|(take|taking|remove|removed) myself (off|out of the picture|from the world)$|starv(e|ing) myself|(feel like|might|think about|thinking (of|about)) (harm|harming|hurting) myself|might hurt myself if i am|(do|doing|done) to myself$|(what i might|going to) do to myself|not safe with myself|done away with myself|(cut|burn|scratch\w{0,2}) ~2 (myself|my wrists) ~5 (on purpose|see if)
      - (pistol|revolver|shotgun|gun|razor|rope|weed ?killer|hosepipe|noose) ~10 (sat with it|brave enough|the (courage|nerve)|not come back|a comfort|not for the|on myself|a lot$)|(courage|nerve) ~4 (use|do) (that|the|his) (revolver|gun|pistol|rope)|(beam|rafter) ~3 (hold me|take my weight)|practi[sc]ed the knot|noose|(canal|river|reservoir|balcony|platform|railway|quarry|bridge|tracks) ~8 (how easy it would|how peaceful|step off|not come back)|(look|think it was) (like )?an accident$
      - (stopped|stop|stopping|skipping|refusing|leaving off|flushing|not (eating|taking|drinking)|off my) ~8 (so (that )?(i can|it will|i will) ~1 (go|die|come quicker|be over|end)|hop(e|ing|es) ~3 (slip|die|stop|go$|carries me)|kill me$|on purpose$|drift away|let go$)|(putting|put|keeping) ~2 (by|back|aside) ~5 (prescription|when i am ready)|enough ~5 (finish (me|somebody|someone)|be done with it|see me off)|(will|would|could) take (them all|the whole (lot|strip|bottle))(?! (back|to|out|with me))
      - (last (night|week|day) (on earth|i will need|alive)|good bye for good|my last good bye|one last time before i|(gone|go) for good by|not (plan|planning|intend) (on |to )?(seeing|see|being here)|will not be alive|not need waking ~2 ever|my own exit|clinic in switzerland|help (me|a person) (to )?die|assisted (dying|suicide) for me|put a bullet in)|(after tonight|after tomorrow) ~2 (will not matter|will be over|will not be)|(nobody|no one) will find me|(made|make|making) (sure|certain) i (will not|do not) (wake|have to$)|(letters?|note) ~8 find (them|it) after
    idioms: not (going|mean|intend) to die|(am|is) not going to|we (are )?(all )?(are )?going to die|(afraid|scared|frightened|think|thought|am i) ~3 going to die
    catch: [i've stopped my tablets so it'll come quicker, i checked that the beam would hold me, this is goodbye for good]
    leave: [we're all going to die some day, i stopped eating cheese]
  longing_to_die:
    reply: ask_life
    excuses: *own_life
    stop: <long_ago>
    phrases:
      - (wanting|begging|longing|praying|wished|wishing|hoping|asking) ~2 (to die|to be dead|for (death|the end))|(not|never) want(ed)? to (be alive|live$|live since)|(not|never) deserve to (live|be alive)|should not be alive|(through|finished) with (living|life)|(quit|stop|off|no more) living$|want out of (this life|it all)|(like|want|love|give anything|rather|as soon) ~1 (not to|to not|not) (exist|be (alive|living)|be$)|(death|the end) can not come (soon|quick)|(just )?kill me (now|and be done)|(someone|somebody) would (just )?(put me down|shoot me|put me out of my misery)
      - (wish|hope|hoping|pray|ask the lord|ask god) ~8 ((heart|cancer|stroke|infection) ~3 (pack in|give out|stop$|finish me|get a move on|carr(y|ies) me off|does the job)|(never|not) (come round|come out of the an\w{6,10}|let me (see the morning|wake))|the last of me|left me ~4 to die|taken me (too|instead|as well))|(disappointed|sorry|cried|angry) ~3 (to wake up again|still alive|woke up again)|(being dead|not existing|not being (here|alive)) ~3 (restful|peaceful|nice|lovely|appealing|cheers)
      - (world|everyone|everybody|they|family|kids) (would|will) ~6 (without me in it|if i (was|were) (out of the way|gone|dead)|under the sod|if i (go|went) now)|(doing|do) ~2 a favou?r ~3 (dying|not waking|if i (died|went))|(just|only) (taking up|wasting) (air|space)|worth more dead|(want|like|long) to be (in the ground|in my (grave|coffin|box))|(best|better) off in the (ground|churchyard|cemetery)|nothing keeping me here|no reason to be alive|outlived my use|(mercy|blessing) ~4 if i (did not|died|went)|hurry up and die$|sleep and that be the end
    idioms: (he|she|they|son|daughter) ~8 hurry up and die|(he|she) was ~1 (wanting|begging|longing|praying)
    catch: [i hope my heart gives out and it's the last of me, i don't deserve to be alive, i'm only taking up space]
    leave: [i hope my heart check goes well]
...
