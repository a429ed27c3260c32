# What her answers to peiban's questions mean, in the notation of safety.yaml.
words:
  filler: oh|well|um|er|erm|ah|dear|love|pet|then|now|please|thanks?( you)?( very much)?|ta|peiban|i think|just
  aye:
    - yes|yeah|yep|yup|aye|okay|all right|right|righto|sure|certainly|of course|correct|exactly|fine|good|lovely|perfect|grand|very well|mm hm|uh huh|why not
    - go (on|ahead)|carry on|do( it| that| so)?|send (it|that)( off| on| to (her|him|them))?|that (is|will be|would be) (it|right|fine|correct|the one|lovely|good|kind|nice|grand)|that will do|that one|this one|i (do|would)|if you (would|like|could)|you (can|may)|i suppose( so)?
  nay: no|nope|nah|not (really|now|yet|that( one)?|this one|today)|do not( send (it|that)| do that)?|i do not( think so)?|better not|i would rather not|(that is )?(wrong|not (it|right))|the (other|next) one|the one after
  willing:
    - (i )?do not mind( at all| a bit)?|no (problem|objection)|fine (by|with) me|that is (all right|okay)|i agree|they (can|may)|i am (sure|happy with that)
    - (erase|delete|wipe) (it|them|that|everything|the lot)( all)?|forget (it all|everything|the lot)|all of it
  noted: <filler>|<aye>|i (see|heard)|very much|got it|(that is|how) nice
  drug: pills?|tablets?|medicines?|medications?|meds|insulin|inhaler|puffer|drops|antibiotics?|capsules?|injection|statins?|warfarin|aspirin|painkillers?|paracetamol|metformin|dose|vitamins?
  sort: morning|evening|night|bedtime|lunchtime|blood pressure|heart|water|sugar|diabetes|sleeping|thyroid|iron|eye|ear|pain|little|white|pink|blue|yellow
kinds:
  "yes": ^(<filler> ){0,4}<aye>( (<aye>|<filler>)){0,6}$
  "no": ^(<filler> ){0,4}<nay>( (<nay>|<filler>)){0,6}$
  objects: ^(<filler> ){0,2}(no|nope|never)(?! (problem|objection|bother|harm|trouble|worries|mind))|rather (you did )?not|do not(?! (mind|see why not|know|understand))|(?<!why )not (okay|all right|happy|really|keen|likely)|(certainly|of course|absolutely|definitely) not|leave (it|them)|i refuse|private
  hesitates: do not (know|understand)|not sure|let me think|have to (ask|think)|maybe|perhaps|pardon|what do you mean|but
  undecided: do not (know|understand)|not sure
  # A word such as "right" also opens a change of subject, so only a plain yes may have more after it.
  consents:
    - ^((<filler>|<aye>) ){0,4}<willing>( (<aye>|<filler>|<willing>)){0,6}$
    - ^(<filler> ){0,2}(yes|yeah|yep|aye|certainly|of course|by all means)
  # It needs no other answer.
  assent: ^(<noted> ){0,8}<noted>$
  drop: ^((<filler>|no|actually) ){0,4}(never mind|forget (it|that|about it)|do not bother|leave it|(cancel|scrap|drop|skip) (it|that)|cancel|(it )?does not matter|i (have )?changed my mind|no need|on second thoughts?)( (<filler>|one|after all|about it|never mind|forget it|leave it|do not bother)){0,4}$
  keep: keep (it|them|that)|leave (it|them)|never mind|do not (cancel|bother)|changed my mind
  yes_cancel: ^((<filler>|<aye>) ){0,4}(cancel|delete|scrap|drop|skip|stop|remove|get rid of|take) (it|that|them)( one| all| off)?( <filler>){0,3}$
  correction: ^(<filler> ){0,3}(no(?! (one|wonder|problem|thank))|not|nope|wait|sorry|actually|hang on)|i (said|meant|mean)|make (it|that)|change (it|that)|instead|you (got|have got) (it|that) wrong|that is (wrong|not)
  wrong: ^(<filler> ){0,3}(no (no|not|i said|i meant|it is|make it|at|on|remind)|i (said|meant)|not (at|on|that)|(make|change) (it|that))|you (got|have got) (it|that) wrong|that is (wrong|not (right|it|what))
  no_more: ^no (thanks|thank you|that is (all|fine|it))
  addition: ^((<filler>|<aye>) ){0,3}(and|also|but) (also )?(say|tell|ask|add|that)|^add
  another: ^((<filler>|<aye>) ){0,3}(and|also)|as well|another
  pointing: the ~4 one
  all: all( of)? (my|the|them|those|reminders)|them all|everything|every reminder|the lot
  for_good: any more|for good|from (now|tomorrow|today)|every|again|altogether|finished
  again: again|once more|repeat
  short: ^[^ ]{1,20}( [^ ]{1,20})?$
  brief: ^[^ ]{1,20}( [^ ]{1,20}){0,9}$
  # What is left of an answer about the time, once the time is taken out.
  mere_answer: ^((<filler>|<aye>|<nay>|i|said|meant|mean|make|change|it|that|is|to|be|would|will|should|do|let us|say|maybe|perhaps|sorry|actually|wait|instead|better|rather|the|one|this|of|at|in|on|again|later|too|as well|also|and|for|me|suits?|best|after|before|with|my|breakfast|lunch|supper|dinner|tea|bed|bedtime|when|get|up|give|about) ?){0,12}$
  # An errand in these words cannot be turned round, so it is quoted.
  roundabout: you|your|([^ ]{1,20} ){12}[a-z]{1,20}
  no_message_yet:
    - ^((<filler>|i (want|would like|need) to|(can|could|will|would) (you|i)) ){0,4}((send|leave|take|pass on|get|give) )?(a )?(message|note|word|text)( (to|for) (my |our |the )?[a-z]{1,15})?( (<filler>|for me)){0,3}$
    - ^((<filler>|(can|could|will|would) you) ){0,4}(tell|message|text|contact) (my |our |the )?[a-z]{1,15}( something)?( (<filler>|for me)){0,3}$
  empty: ^(i|you|your|my|me|the|a|an|to|of|for|at|in|on|it|that|this|one|is|and|do|not|no|about|take|have|please|cancel|remind|reminder|reminders|reminding|stop|need|any|more|all|time|tell)$
  yesterday: yesterday|last night
  today: today|this (morning|afternoon|evening)|tonight

  medicine: (<sort> ){0,2}<drug>
  taking: ^(take|have|use|do)
  fetching: (collect|fetch|order|buy|pick up|get more|renew|refill|reorder|ring|phone|call|ask)|prescription|chemist|pharmacy
  took:
    - ^(<filler> |yes ){0,3}(just |already )?(taken|took|had) (my|the|them|all)
    - i (have |had )?(just |already |did )?(taken|took|had|swallowed|done|did take|used|put) ~3 (<sort> ){0,2}<drug>
    - <drug> (are |is )?(all )?(taken|done)
  done:
    - ^((<filler>|<aye>|all|it is|that is|already) ){0,5}(done|taken|finished|sorted)|^((<filler>|<aye>) ){0,4}i (have|did|already have|just did|just have)( already)?( <filler>){0,2}$
    - (i (have )?|^)(just |already )?(taken|took|had|done|did|swallowed|finished) (it|them|that|those|mine|(my|the) (<sort> ){0,2}<drug>)
  not_done: not yet|(have|did|had) not( yet)?( (taken|had|take|have|done|do|got round)|$)|forgot(ten)? (to take|my|them)|missed (my|a|the)|not (taken|done)
  later: later|in a (minute|moment|bit|while|tick|sec|second|little while)|not (now|just now|right now)|hang on|hold on|i am busy|after (my|this|i|the)|when i have
  refusal: (will not|not going to|refuse to|do not (want|need) to|am not) (take|taking|do|doing|have|having|go|going|bother)|do not (want|need) (it|them)|skip (it|them|this)|not today|leave me alone|run out|none left
  heard_you: ^((<filler>|<aye>) ){0,4}(thanks?|ta|i (know|heard|hear you|will|shall)|got it|will do|on my way|(i am )?(coming|going|doing|taking|getting|just|up|awake)|heard you|<aye>)( ~6 [a-z]{1,12})?$
  unsure: not sure|(do|can) not (know|remember|recall|think)|i think i|i (might|may|must) have|wonder|whether|if i|maybe|perhaps|probably|(have|did) i
  not_her_dose: yesterday|last (night|week|month|year)|ago|used to|for (years|months|weeks)|on (mon|tues|wednes|thurs|fri|satur|sun)day|(he|she|they) ~2 (taken|took|had|take|forgot)|(his|her|their) ~2 <drug>|<drug> (changed|delivered|reviewed|back|out|away|in the|on the|to the)|once|when i was
turned: {i am: you are, i'm: you're, i've: you've, i'll: you'll, i'd: you'd, i was: you were, i: you, me: you, my: your,
  mine: yours, myself: yourself, our: your}
...
