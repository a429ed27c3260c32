# Spoken times. docs/reminders.md explains the notation.
spaced: true
time_follows_verb: true
ordinal_endings: [st, nd, rd, th]
numbers: {a hundred: 100, oh one: 1, oh two: 2, oh three: 3, oh four: 4, oh five: 5, oh six: 6,
  oh seven: 7, oh eight: 8, oh nine: 9, o five: 5, five and twenty: 25}
weekday: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
month_name: [january, february, march, april, may, june, july, august, september, october, november,
  december]

words:
  every: every|each
  at: (at|for|by|till|until|come|it's|it is|it gets to|it turns|it's gone|say|make it|make that)( (about|around|round about|exactly|say))?|about|around|round about
  unit: seconds?|minutes?|mins?|hours?|days?|weeks?|months?|years?|times?|tablets?|pills?|drops?|of|pounds?|dollars?|people|more|things?|hundred|thousand|percent|degrees|units?
  tick: o'clock|o clock|oclock|sharp|ish|on the dot
  meridiem: " ?[ap] ?m(?![a-z])"
  past: ((minutes?|mins?) )?(past|after)
  to: ((minutes?|mins?) )?(to|till|til)
  half: half
  mins: minutes?|mins?|minutes'
  hrs: hours?|hour's|hours'
  in: (in|after|give (it|me))( (about|around|another|say|roughly|exactly))?
  hence: ( time| from now| or so)?(?! (after|before|of)(?![a-z]))
  before: before(hand)?|early|earlier|ahead( of time)?|in advance|(of )?(notice|warning)
  days: <weekday>s?(( and| and on| and every)? <weekday>s?){0,6}
  plural_days: (<weekday> (and )?){0,5}<weekday>s(( and| and on)? <weekday>s?){0,6}
  start: (as )?from|starting( from| on)?|beginning( on)?
  # Between a time and the words that belong with it.
  glue: at|on|in|the|for|of|about|around|round|please|and|um|er|say|by|it|then|again|just|so|would you|will you|could you|can you|you|dear|love
  joiner: and|or|then|and then|and again|and also|no|sorry|no sorry|no wait|i mean|or rather
  muddle:
    - "[#%&] ((no|sorry|wait|actually|rather|i mean|or|and|make (it|that)|better|say|not|at) ){1,4}(<1-59>|half|quarter)(?! (<unit>))"
    - "[#&] [%@ ]{0,30}(no(?! (later|earlier|matter|need))|i mean|or rather|make (it|that))|# <1-59>(?! <unit>)|(between|not|before|after|past|to) #|<1-59> or #|[%@] (no|sorry|i mean|or) [%@]"
    - "# (past|to( please| dear)?$)"
  # Before a time that only names a thing, as in "the two o'clock bus".
  naming: (the|my|our|a|that) $
  # A lead that is part of the errand.
  errand_lead: "~ (a |my |the |each |every )?(breakfast|lunch|dinner|supper|tea|food|meals?|eating|i eat|bed|bedtime)|(there|arrive|leave|go|off) ~"
  # After the time, these open words about the errand, whose own day may be another.
  aside: for|that|because|as|about|since|before|ready|so|is|are|[a-z]{1,15}'(s|m|ve|re|ll)|have|of|if
  noise:
    - please|thanks?( you)?( very much| so much)?|peiban|if you (would|could|can|please|don't mind)|from now on|there's a (dear|love|good [a-z]{1,6})
    - ((and|or|because|or else|otherwise|or i know|and i know|in case|before|so( that)?) )?(i('ll| will| shall| always| keep| might| do| don't| won't| do not)?|i'm (sure|bound) to) (only |just )?forget(ting)?( it| them| to| otherwise)?
    - (will|would|could|can|won't) you( (be a (dear|love) and|mind|kindly|just))?|i('d| would) like you to|i (want|need) you to|be a (dear|love) and|(make|be) sure (to|you)
  opening: to|about|that|of|for|it's time (to|for)|it is time (to|for)|it's|when|so|and|oh|well|now|right|um|er|okay|ok|dear|love|just|then|also|i (need|have|want|ought|am supposed) to|i've got to|i must|i can|i|at|on|in|it|this|up|me|again|yes|no
  ending: dear|love|pet|then|okay|ok|instead|and|so|to|about
  closing: and|so|at|for|by|the|dear|love|pet|then|when|about|around|is|are|to|just|you|of|that|okay|ok|but|instead

hints:
  medicine: (pills?|tablets?|medicines?|medications?|meds|insulin|inhaler|puffer|drops|antibiotics?|capsules?|injection|statins?|warfarin|aspirin|painkillers?|paracetamol|metformin|dose|vitamins?)
  breakfast: (?<!for )(?<!for the )(?<!for my )(breakfast|first thing|when i (get|wake) up)
  lunch: (lunch|lunchtime|luncheon)
  supper: (?<!for )(supper|suppertime|dinner|dinnertime|teatime|tea time|evening meal|(after|with|before) (my )?tea)
  bed: (bedtime|(before|to|for) bed|sleeping (pills?|tablets?)|lock up|lock the [a-z ]{0,6}doors?|turn in|electric blanket|hot water bottle|draw the curtains)
  nap: (nap|doze|snooze|lie down|forty winks|(drop|nod) off)
  waking: ^(?!.*\b(nap|doze|snooze|lie down|winks|off)\b).*\b(wake|waken|get up|get me up|getting up|out of bed|i'm up|i am up|oversleep|oversleeping|sleep in)
  early: ^(?!.*\b(nap|doze|snooze|lie down|winks|off)\b).*\b(wake|waken|get up|get me up|flight|airport)
  alarm: ^(?!.*\b(nap|doze|snooze|lie down|winks|off|pills?|tablets?|for the|to)\b).*\balarm
  errand: (transport|taxi|bus|train|van|late|doctor|doctor's|doctors|gp|nurse|dentist|dentist's|optician|optician's|chiropodist|podiatrist|physio|clinic|hospital|surgery|appointment|blood test|bank|post office|chemist|chemist's|pharmacy|prescription|market|shops|shopping|hairdresser|hairdresser's|day cent(re|er)|library|council|plumber|school|vet|vet's)
  either: (telly|television|tv|watch|news|programme|program|show|radio|film|match|bins?|trash|garbage|rubbish|lock|doors?|lights?|heating|gas|cat|dog|bath|blood (pressure|sugar)|teeth|prayers?)

# Tried in order. The first key is the kind of phrase, and the others are fixed values.
phrases:
  - {verb: "(wake|waken|get) me( up)?(?! (a|the|my|some)(?![a-z]))|(a )?wake up call", task: time to get up}
  - verb: (remind(ing)?|nudge|prod|prompt|alert|warn|buzz|ping|nag|chivvy|bug|ding|flag|poke|pester|rouse|ask|get after|keep after|call|shout|tell(ing)?) me|(give|giving) me a (little |quick )?(nudge|shout|prod|call|reminder|buzz|poke|yell|holler|ring|prompt|heads up|bell)|jog my memory|tip me off|hold me to it|holler|chime in|call out|speak up|let(ting)? me know
  - verb: (don't|do not|dont|never) let me (forget|miss)|(make sure|see( to it)?|mind)( that)? i( (don't|do not) (forget|miss)| remember)?|help me( to)? remember|(i )?(mustn't|must not|don't want to) forget|i (need|want|have) to (remember|be reminded)|i need reminding|keep on at me
  - verb: ((set|put|make|add|create|pop|need|want|like|have)( me| up| in| on)? )?(an?|the|my|another) ((little|daily|new|weekly) )?(reminder|alarm( clock)?|timer)|set (reminder|alarm|timer)|reminder|(put|jot|note|write) (it |this |that )?down|make a note|pipe up|sing out|say something|mention
  - odd: <every> (other|second|third|few|couple of|<2-99>) (<unit>|<weekday>|mornings?|nights?)|<every> (half )?(hour|month|year|fortnight)|hourly|monthly|fortnightly|(twice|<2-9> times) (a day|daily|a week)|alternate days|except|apart from|but not on|for (the next )?(a|<1-30>) (days|weeks?|fortnight)
  - {repeat: "(<every> |on |from )?<first=weekday>s? (to|through|thru|till|until) <last=weekday>s?"}
  - {repeat: "<every> (week ?day|working day)s?|(on )?week ?days", weekdays: [0, 1, 2, 3, 4]}
  - {repeat: "<every> weekend|(on |at (the )?)?weekends", weekdays: [5, 6]}
  - repeat: (<every> (week on |single )?|weekly on |once a week on )(a )?<weekdays=days>
  - repeat: (on )?<weekdays=days> (<every> week|weekly)
  - repeat: (on )?<weekdays=plural_days>
  - {repeat: "<every> (single |blessed )?day|everyday|daily|from now on|once a day|<every>(?= (single )?(morning|afternoon|evening|night|lunchtime|bedtime|teatime))", weekdays: [0, 1, 2, 3, 4, 5, 6]}
  - {repeat: "nightly|(in the )?evenings|nights", weekdays: [0, 1, 2, 3, 4, 5, 6], name: night}
  - {repeat: "(in the )?mornings", weekdays: [0, 1, 2, 3, 4, 5, 6], name: morning}
  - {repeat: "(in the )?afternoons", weekdays: [0, 1, 2, 3, 4, 5, 6], name: afternoon}
  - odd: <every> week|weekly
  - {day: "(the|a|<1-9>) (days?|night|evening|week) (<before>)(?! (yesterday|last))", eve: true, vague: true}
  - lead: (about )?(<hours=1-12> <hrs>( and)? )?<minutes=1-120> <mins> <before>
  - {lead: "(about )?(half an|a half) <hrs> <before>", minutes: 30}
  - {lead: "(about )?(a )?quarter of an <hrs> <before>", minutes: 15}
  - {lead: "(about )?an <hrs>( and a <half=half>)? <before>", hours: 1}
  - lead: (about )?<hours=1-12> <hrs> <before>
  - lead: (a (bit|little|while)|just|well|shortly|a few minutes) <before>|beforehand|in (good|plenty of) time|in advance|ahead of time
  - {day: "(<start=start> )?(the )?day after tomorrow", offset: 2}
  - {day: "(a week|two weeks|a fortnight) (on|from) (<weekday>|tomorrow)|(<weekday>|tomorrow) (week|fortnight|after next)", vague: true}
  - {day: "(<start=start> )?(tomorrow|tomorrow's|tomorow)", offset: 1}
  - {day: "in a week('s time)?|a week (from )?today", offset: 7}
  - {day: "in a fortnight", offset: 14}
  - {day: "in <offset=1-60> days'?( time)?"}
  - {day: "in <offset=1-8> weeks?'?( time)?", times: 7}
  - {day: "tonight|tonight's", offset: 0, name: night}
  - {day: "(<start=start> )?(later )?today|this(?= (morning|afternoon|evening|lunchtime))", offset: 0}
  - {day: "(<start=start> )?(on )?next <weekday=weekday>", either: true}
  - {day: "(<start=start> )?(on )?(this coming|this|the coming) <weekday=weekday>", coming: true}
  - day: (<start=start> )?(on )?<weekday=weekday>
  - {day: "next week", week: 1, vague: true}
  - {day: "next month", months: 1, vague: true}
  - day: (on )?(the )?<date=1-31th> (of )?<month_name=month_name>
  - day: (on )?<month_name=month_name> (the )?<date=1-31th>
  - day: (on )?<month_name=month_name> <date=1-31>(?! (<tick>|<unit>))
  - day: (on )?the <date=1-31th>(?= (at|about|around|and|so)(?![a-z])|$)
  - day: (on the|(?<=@ )the|^the) <date=1-31th>(?! (floor|one|time|tablet|pill|dose|thing|day|@))
  - {day: "(at |this |next |the )weekend|end of the (week|month)|christmas|easter|new year|later (in the|this) week|in (<month_name>)|next year|in (a few|a couple of|a|<1-12>) (days|weeks|months?)|(that|the same|on the) day", vague: true}
  - {part: "(in the |first thing in the |early in the )?morning", name: morning}
  - {part: "(in the )?afternoon", name: afternoon}
  - {part: "(in the )?evening", name: evening}
  - {part: "(at |in the |last thing at )?night", name: night}
  - {delay: "<in> (an|one|1) <hrs> and a quarter<hence>", minutes: 75}
  - {delay: "<in> an <hrs>( and a <half=half>|( and)? <minutes=1-59>( <mins>)?)?<hence>", hours: 1}
  - delay: <in> <hours=1-48>( and a <half=half>)? <hrs>(( and)? <minutes=1-59> <mins>)?(?! and a)<hence>
  - {delay: "<in> (half an|a half|half) <hrs><hence>|half an hour from now", minutes: 30}
  - {delay: "<in> (three quarters) of an <hrs><hence>", minutes: 45}
  - {delay: "<in> (a )?quarter (of an )?<hrs><hence>", minutes: 15}
  - {delay: "<in> a couple of <hrs><hence>", hours: 2}
  - {delay: "an hour from now", hours: 1}
  - delay: <in> <minutes=1-120> (more )?<mins><hence>
  - delay: (<hours=1-48> <hrs>|<minutes=1-120> <mins>) from now
  - {clock: "(<at> )?(twelve |12 )?(o'clock )?(noon|midday|mid day)", hours: 12, exact: true}
  - {clock: "(<at> )?(twelve |12 )?(o'clock )?midnight", hours: 12, name: night}
  - clock: (<at> )?<half=half> (past |after )?<hours=1-12>(?! <unit>)( <tick>)?
  - {clock: "(<at> )?(a )?quarter (past|after) <hours=1-12>( <tick>)?", minutes: 15}
  - {clock: "(<at> )?(a )?quarter (to|till|til|of|before) <hours=1-12>( <tick>)?", less: 15}
  - clock: (<at> )?<minutes=1-35> <past> <hours=1-12>(?! <unit>)( <tick>)?
  - clock: (<at> )?(?=(five|ten|twenty|5|10|20|25)(?![a-z0-9])|[a-z0-9 ]{1,14} min)<less=1-29> <to> <hours=1-12>(?! <unit>)( <tick>)?
  - clock: (<at> )?(?<![\d:./])<hours=0-24>[:.]<minutes=0-59>(?![:./])(?! <unit>)( <tick>|(?=<meridiem>))?
  - clock: (<at> )?(?<![\d:./])<hours=1-12> (?=oh? |\d\d|ten|eleven|twe|[a-z]{3,5}teen|thirty|forty|fifty)<minutes=0-59>(?! <unit>)( <tick>)?
  - clock: (<at> )?(?<![\d:./])<hours=1-12>( <tick>|(?=<meridiem>| [%@]))
  - clock: (?<![a-z] the )(<at> |(?<=[%@] ))<hours=1-12>(?![:./])(?! (<unit>|point|and a half))
  - {clock: "<hours=1-12>(?![:./])(?! <unit>)(?<!that one)(?<!the one)(?<!this one)", answering: true}
  - {part: "(?<=#) ?a ?m|(?<=# )a ?m|^a ?m$", name: am}
  - {part: "(?<=#) ?p ?m|(?<=# )p ?m|^p ?m$", name: pm}
  - {span: "(for )?(half an|a half) hour", minutes: 30}
  - {span: "(for )?an hour( and a <half=half>)?", hours: 1}
  - span: (for )?(<hours=1-12> <hrs>|<minutes=1-120> <mins>)
...
