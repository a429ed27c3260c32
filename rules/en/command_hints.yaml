# Roundabout requests. A hint holds when `all` of its signs are in a sentence, in any order, and
# `none` is not. They are tried in order, after the phrases of the other command files.
longest: 160
words:
  you: you(?! (know|see)\b)|your|yourself
  to_us: <you>|please|^(<hey> ){0,3}(speak|talk|say|turn|keep|go|take|give|tell|read|put|slow|speed|stop|do not|no need|not so|a (bit|little|touch))
  speech: speak|speaks|speaking|speech|talk|talking|say|saying|said|voice|words?|sentences?|sound|volume|listening to you|hear you
  story: <told>|(he|she|they) (was|were|would|does not|always|never|did|had|talks?|speaks?)|years ago|when i was|(telly|television|tv|radio|neighbours?|next door) (is|was|are|were)
  lost: (no|any|an) (idea|clue|notion)|(do|can|could) not (know|tell|see|read|make out|think|remember)|lost (all |my )?(track|sense|count)|not sure|i wonder|like to know|need to know|tell me|what|which|muddled|mixed up
  weekday: (mon|tues|wednes|thurs|fri|satur|sun)day|weekend|weekday
  month: january|february|march|april|may|june|july|august|september|october|november|december
  asks: (^|(?<!what )(?<!how )(?<!so )(?<!nor )(?<!neither ))(is|are|am|have|has|did|do|does|will|would|can|could|was) (it|i|we|you|this|that|there|today)
hints:
  - of: cancel_reminder
    all:
      - (do not|never mind|no need|need not|stop|quit|give (up|over)|fed up|tired of|sick of|no more|do without|(do|will) not (need|want)) ~5 (remind|reminders?|reminding|nudge|nudging|prompt|alarm|waking|wake me|rouse me|calling me|telling me (about|to|at)|being (told|reminded) to|tell me (about|to|at)|(ask|asking) me (about|to))|(kill|unset|undo|scrap|scratch|cancel|drop|clear|delete|remove) (the|that|my) ~3 (one|alarm|reminder)|(take|cross|wipe|knock|strike) (it|that|~4 one) off|cross off|^no alarm|(so|you can) (cancel|unset|clear|drop|scrap) (it|that)
    none: <story>|do not (forget|let me)|do not remind me(?! (to|about|at))|my file|reminding that|if you do not|smoke|burglar
  - of: list_reminders
    all:
      - what is (next$|lined up|coming up(?! (in|on|at))|already set|in the diary|on (today|tomorrow|for|the docket))|(anything|owt) ~2 (coming up|due|lined up|planned|booked|down|on (today|tomorrow|then))|(your|today is|the day is) list|list of yours|(have|did) you (got|have|put) ~4 down|did (i ask you to|we put)|what ~6 (i|we) ~1 (asked|given|gave|told) you to|am i (free|busy)|(any|what) (appointments|engagements)|(my|your) reminders|what time (are|will) you (be )?(waking|wake|calling|reminding)|read (me )?back what|^(have i|is there|was there) an? <alarm>
    none: <story>|put (it|that|the phone) down|thank|grateful
  - of: took_medicine
    all:
      - <drug>|puffer|paracetamol|painkillers?|pill ?box|my shot
      - (have|did|had) i|(if|whether) i (have|had|would|took|did|ever)|do you (know|show)|any record|you tell me|or not|ticked off|taken yet|am i (up to date|straight)|when did|how long since|what time (was it|did)|you would know
    none: (should|can|may|could|shall) i|<story>|safe|matter|harm|all right if|okay if|what (happens|do i do)
  - of: forget
    all:
      - (erase|delete|wipe|expunge|unhear|unsay|unlearn|disregard|scrub|bin) (it|that|what|all|everything|the slate)|(not|no need for you to|need not) (to )?(be )?(remember|remembered|kept|saved|stored|recorded|storing|saving)|(do not want|rather not have) (that|it|this) (saved|kept|recorded|stored|remembered)|out of your head|off (my|your|the) (file|record)|i (should|ought) not (to )?have (said|told you|mentioned)|do not put that down|as (if|though) i never (said|mentioned|told)|clear out what i
      - <to_us>|that|what i
    none: <story>|(i|we) (do|did|can|could|will|would) not (even )?remember|^(is|will|are) |to (him|her|them)
  - of: privacy
    all:
      - (who|anyone|anybody|someone|<kin>|doctor|carers?|company|they) ~4 (listen|listening|see|sees|hear|hears|read|reads|find out|finds out|get told|gets told|be told|play) ~3 (this|what i (say|said|tell|told)|my words)|you ~4 (recording|spying|eavesdropping|earwigging|keeping (notes|tabs)|writing about me|passing on|saved|stored|on file|tattle|hang on to everything)|did you record|transcript|what i (say|tell you) (go|stay|end)|(anyone|anybody) listening|spied on|keep tabs on me
      - <asks>|who|what|where|how|does|do|will|can|is|would|<you>
    none: <told>|never|nobody
  - of: message_family
    all:
      - (pass (it |that |this )?(on|along)|(get|send|leave) (him |her |them )?word|drop a (hint|line|note)|(send|shoot|text) ~3 a (note|text|message|line))|(you|so|please|somebody (should|could)|someone (might|should|could)) (could |can |might )?(tell|ask|text|let) (my |our |the )(<kin>)|(so|you|please|and) (tell|let|ask) (him|her|them)|let (him|her|them|(my|our) <kin>) know|^(wish|thank) ~8 for me|(ought to|should|would want to|would like to) (know|hear|be told) ~12 <you>
    none: <story>|i (will|shall|must|should|had better|could|can|might|want to|do not|did not|never|always|would|have to|am going to|like to|dare not) ~1 (let|tell|pass|send|ask|get|drop|leave)|(do not|never|not to) (tell|let)|(they|he|she) (let|pass|send|drop|leave)|do you|did you|to (let|pass|send)
  - of: set_reminder
    all:
      - <when>|<weekday>|in the morning|each (morning|night|day)|on the [a-z0-9]{1,9}(th|st|nd|rd)|[a-z0-9]{1,9} minutes|an hour|day before|first thing
      - (you|so|and|please|to|then) ~2 (mention|holler|chime in|pipe up|sing out|call out|speak up|spoke up|say something)|^(mention|ding|buzz|warn|stop|fetch|ask) me|(bug|chivvy|ding|flag|prod|nudge|poke|rouse|shout|time|pester|badger|get after|keep after|keep on at) me|tip me off|hold me to|keep me to|(?<!never )(?<!not )(tell|ask|warn) me (to|at|when|about the)|let me know|give me ~1 warning|heads up|i want to be told|i (know i will|am (sure|bound) to|will only|shall) forget|(must not|do not want to) forget|^(put|jot|note|write) down|make a note|timer|unless you|if you do not
    none: <story>|(he|she|they|who|daughter|son|nurse|doctor) (will |would |to |is going to )?(tells?|lets?|calls?|asks?|gives?|mention)|to let me know|i (will |must |should )?(mention|make a note)
  - of: set_reminder
    all: ["^(<hey> ){0,3}i (need|want|would like) (a|an|another) (reminder|alarm)$|could you keep (on at|after) me|^keep (on at|after) me"]
    none: <story>
  - of: date
    all:
      - (what|which) (day|month|year|date)|the date|today is date|day of the week|day and date|what is the year|(know|tell you) the (day|month|year)|(are we|we are not) (still |not )?in <month>|is (it|this|today) (still |a )?(<weekday>|<month>)|(if|thinking|tell me) it is (still )?<weekday>|have (we got to|i got the wrong day)|what will tomorrow be|is it the ~1 [a-z0-9]{1,9}(th|st|nd|rd) (yet|already|today)|is it the end of the month
      - <lost>|<asks>|need|please|^day
    none: <story>|(day|month|year|date) (did|was|do|does|am)|birthday|anniversary|appointment|wedding|married|born|(is|was|does|did|do) (my|the|she|he|they|our)|coming|comes|(that|when) (i|my|the|she|he)|sell by|use by|did i (say|tell)|set the date|bins?
  - of: time
    all:
      - (what|know|see|ask|noticed|enquire|of|is that|doing for) (would |is )?the (time|hour)|what time ~4 (it is|is it|this|now)|how late it|(clock|watch) ~8 (say|says|stopped|flashing|set it|right)|(what|see|read) ~4 (clock|watch)|has it (turned|gone|got to)|is it ~2 (half past|quarter|midnight|noon|[a-z]{1,6} ?time) ?(yet|already)|doing for time|how (long|many minutes) ~4 (till|until|before) ~1 <hour>|time check|clock check|any hour
      - <lost>|<asks>|how|check
    none: <story>|(do|does|did|is|was|will) (my|the(?! (time|clock|hour))|she|he|they|i say|i tell)|(half|most|all|some|rest|much) of the time|what time (do|did|should|shall) i|watch (on|the|tonight)|to watch|where
  - of: quieter
    all:
      - <to_us>|^(hush|shush|lower|softly|quietly)
      - (too|so|that|very|awful|awfully) (loud|noisy)|shout(ing)?(?! me)|yell(ing)?|scream(ing)?|bawl(ing)?|bellow(ing)?|blar(e|ing)|boom(ing)?|barking out|deafen(ing)?|racket|foghorn|(voice|(turn|keep|take|bring) it|volume) (down|low)|down a (notch|peg|bit)|(ease off|half) (the|that) volume|indoor voice|(hurts?|hurting) my ears|goes right through me|drowning out|hush|^lower|will (hear you|wake the)|could hear you from|you are louder than|softer|quieter
    none: <story>|(have|need|got) to (shout|yell)|give me a|can not hear|i (am|was|feel like|could) (shout|scream|yell)|was|were|me (up|down)
  - of: louder
    all:
      - <to_us>|^can (not|hardly)|volume
      - faint|muffled|murmur(ing)?|mumbl(e|ing)|whisper(ing)?|(too|awful|so|very) (soft|low|weak|quiet)|more (volume|sound)|full blast|louder|belt it out|(have|need) to (shout|yell)|(hardly|barely|not) hear( you|$)|(do|does) not (reach|carry)|far away|ear ~2 against|(to|not) hear you from the|volume up|(sound|volume) ~2 (goes|down)
    none: <story>|i (feel|felt|am|went|was) ~2 (faint|low|weak|quiet)|live|lives|house|thank
  - of: faster
    all:
      - <to_us>|<speech>
      - (you|your|talk|speak|speaking) ~4 (slow|slowly|crawl|dawdle|dawdling|drag|dragging|drawl|snail|ponderous)|speed (it )?up|(talk|speak|say it|bit|on) ~2 (quick|quicker|faster|brisker)|normal (speed|pace)|(livelier|snappier|brisker|quicker|faster) (pace|tempo)|up a gear|get a move on|(long )?(gaps|pauses) between|those pauses|takes? (you )?(so long|forever|all day) to (say|get|finish)|by the time you (finish|reach|get)|slow motion|drag it out
    none: <story>|(i am|i was|my [a-z]{1,9} (is|are)) ~2 slow(?! but)|too (fast|quick)|can not (follow|keep)|(please|you) (speak|talk) slow
  - of: slower
    all:
      - <to_us>|<speech>|^(<hey> |hang on ){0,3}(whoa|steady on|too (quick|fast)|hold your horses)
      - (too|so|that) (quick|fast|quickly)|gabbl(e|ing)|gallop(ing)?|rattl(e|ing) (on|through|it off)|(not|such a) (rush|hurry)|unhurried|(half|that|dictation) speed|at that rate|ease up|one breath|up for air|words ~1 (run|pile)|(time|pause|gap|space) between|take your time (saying|talking)|can not (keep up|follow|take it in)|auctioneer|machine gun|the brakes|ahead of me|whoa|^steady on|hold your horses|slowly|slower
    none: <story>|(do not|no need to) ~6 slowly|can not hurry|follow who|rattle on|(years|time|days|weeks|grow|grows|heart|life) ~3 (fast|quick|quickly)|i (am|was|walk|eat|do|go) ~3 (rush|hurry|slowly|slower)
  - of: repeat
    all:
      - (did not|never|not) (quite )?(catch|caught|hear|get) (it|that|you|a word)|(missed|lost) (it|that|you|what you|the (middle|last|first|end|tail) (bit|end|of that))(?= |$)( (sorry|dear|love|then|there|said|of that)){0,2}$|(give me|have|for|do) that (one )?(again|over|a second time|once more)|(?<!to )say (it|that) again|drowned you out|(while|when) you were (speaking|talking)|over the top of you|you said (who|what)|^(sorry )?what was that about|miles away just|rewind|(only )?(got|caught|heard) half
    none: <story>|you did not|you can say|bus|train|cold|flu|letter|parcel|phone|yesterday|last (night|week)|thank|i (have )?missed you|i (will|would|could) ~1 do
  - of: goodbye
    all:
      - (catch|see|speak to|talk to) you (later|soon|tomorrow|after)|until (later|tomorrow|next time)|(enough|no more|through|done|finished) (talking|chatting|jawing|nattering)|talked out|leave you (be|to it|in peace|now)|love you and leave you|(kept you|bent your ear) (long )?enough|(that is|that will do) (me )?for (the night|this morning|this afternoon|one day|today)|(been|was) (nice|lovely|good) (visiting|talking|chatting) (to|with) you|got to go$|hang up now|toodle|i am (off|away) (to|out|now)(?! ~4 (tomorrow|next|on|in|with|this|for|and))|i must (get back to|get on|be off|be going)|^(a )?lovely chat
    none: <story>|says?|said|never
...
