# What she may ask peiban to do. The notation is that of safety.yaml; docs/safety.md explains it.
# The first that matches wins. The others are in commands_reminders.yaml and commands_voice.yaml.
order: [cancel_reminder, list_reminders, took_medicine, forget, privacy, message_family, set_reminder,
  time, date, quieter, louder, faster, slower, repeat, goodbye]
words:
  # What may open a request, and what may close it.
  hey: oh|well|okay|all right|right|so|now|and|um|er|erm|dear|love|pet|peiban|sorry|excuse me|please|hello|good morning|just|actually|yes|no|look|listen|i say|then|but
  please: please|dear|love|pet|then|now|thanks?( you)?|(will|would|could|can) you|for me|peiban|again|at all|exactly|by the way|anyway|sorry
  will_you: (can|could|will|would) (not )?you( (please|kindly|just|possibly|perhaps|mind|be (a dear|a love|so kind as|able|good enough)( and| to)?)){0,2}|i (want|need|would like) you to|please|do you think you could|be a (dear|love) and|if you (could|would)|you (could|might|can)|do you mind
  asking: ^(<hey> ){0,4}(<will_you> )?
  kin: daughter|son|granddaughter|grandson|grandchildren|grandkids|children|kids|family|sister|brother|niece|nephew|boys?|girls?|lad|eldest|youngest|carer
  # It is a story, and nobody is asking.
  told: (he|she|they|doctor|nurse|daughter|son|husband|wife|mother|father|people|everyone|everybody|somebody|someone|man|woman|girl) ~2 (said|says|asked|asks|asking|told|tells|telling|shouted|keeps?|kept)|i (said|asked|told|shouted|had to (ask|say|tell)|(keep|kept) (asking|saying|telling))(?! you)|used to
  filler:
    - oh|well|okay|all right|right|righto|so|anyway|then|now|dear|love|pet|my friend|peiban|and|um|er|yes|no|i think|please
    - thanks?( you)?( (very|so) much)?( for (listening|the chat|the company|talking( to me)?|chatting|your company|keeping me company))?|ta|cheers
    - for (now|today|tonight|the night|one day)|it is (getting )?late|i am (a bit |getting )?(tired|sleepy)|god bless|take care|sleep well|you too
    - (it (was|is been|has been) )?(nice|lovely|good) (talking|chatting|to talk|to chat)( (to|with) you)?
  farewell:
    - (good )?bye( bye)?|good night|night night|nighty night|cheerio|ta ta|ta ra|toodle oo|toodles|farewell
    - ((i|we) will )?(see you|(talk|speak|chat)( (to|with) you)?( again| more| some more)?) (later|tomorrow|soon|in the morning|next time|another (time|day))
  closing:
    - (that (is|will be|is about) )?enough (talking|chat|chatting) for (now|today|tonight|one day)|that is all for now
    - (i am|i will be|i will|time i was) (off|going|heading|go|turning in|turn in|getting off)( up| off)? (to|for) (bed|sleep|a nap|my nap|a lie down|the night) now
    - i am off to bed|i will (say good (night|bye)|let you go|sign off)|(let us|i will) call it a night
  # Also said of a chore, a journey or a lost thing, so after other words they need a change of subject.
  enough:
    - that (will do|(is|will be|is about) (all|it|enough|me( done)?)) for (now|today|tonight|one day)
    - (let us|we will|we can) (stop|leave it|finish) (there|here)|let us call it a day
  leaving:
    - <enough>|i will ((stop|leave it|finish) (there|here)|call it a day)
    - that (is|will be) all|that will do|see you|so long|night|signing off|time for (bed|my nap)|i am (off|done|finished)( talking| chatting)?
    - i (must|have to|have got to|need to|(had|would) better|better|should|will|am going to) (go|be going|be off|get going|get on|dash|run|turn in|stop)
    - i (am going|am off|will go|am going to go|want to go|must go|will head|am heading)( up| off)? (to bed|to sleep|for a (nap|lie down|rest)|and (lie down|have a (nap|rest|lie down)))
    - i do not want to (talk|chat) any more|(no more|enough) (talking|chatting)|(you can|let us) (stop|go|rest|switch off)( talking)?|got to go
  parting: <farewell>|<closing>|<leaving>
commands:
  time:
    phrases:
      - what (time|o'clock) (is it|it is|do you (make it|have)|have you got|would it be|are we|might it be|it has got)(?! (in|on|over|there|that|when|due|coming|supposed|starting)\b)
      - what is the (right |correct |exact )?time(?! (of|for|in|that|difference)\b)
      - (tell|give|got|know|have|check|say|read) (me |us )?the (right |correct |exact )?time( (<please>|on you|is)){0,3}$
      - what the time is|what do you make (it|the time)|how late is it|^(<hey> ){0,3}(the |what )?time( <please>){0,2}$
      - (is it|has it|it is not) (gone |nearly |past |after |almost |still |near )?((half past |quarter (to|past) )?(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\d\d?)( o'clock)?|noon|midday|midnight|(lunch|dinner|tea|supper|bed) ?time|morning|night)( (yet|already|or (night|evening|morning|afternoon)|<please>)){0,3}$
    unless: <told>|(never|not|hardly|no longer|barely) (have|had|got|tell) the time|if i (have|had|got) the time|^(i|we) (have|got|have got) the time
    catch: ["What time is it?", have you got the time dear, my clock has stopped what's the time, is it nearly lunchtime]
    leave: [we had a lovely time, i never have the time, she asked me what time it is, what time is the bus]
  date:
    phrases:
      - what (day|date|month|year)( of the (week|month))? (is it|it is|is (this|today|tomorrow)|today is|are we|we are|have we( got)?|would it be|was (it )?yesterday|will it be)(?! (that|when|my|the|she|he|they)\b)
      - what is (the|today is|tomorrow is) (date|day)(?! (of (?!the (week|month))|for|on|that|my|cent))|what is today( <please>){0,2}$|what the date is|which day (is it|it is|of the week)
      - (tell|give|got|know|remind) (me )?(of )?(the|today is) date(?! (of|for|on)\b)|^(<hey> ){0,3}(the |today is )?date( (<please>|today)){0,2}$
      - (is it|is today|would it be|is tomorrow) (a |still )?((mon|tues|wednes|thurs|fri|satur|sun)day|the (weekend|\d\d?(st|nd|rd|th)|first|second|third|[a-z]{3,9}th))( (today|tomorrow|yet|already|<please>|or ~2 [a-z]{1,6}day)){0,3}$
      - it is (mon|tues|wednes|thurs|fri|satur|sun)day( today)? is (not )?it
    unless: <told>|(half the time|some days|never|hardly|often|(he|she) (does|did) not) ~4 what (day|year)
    catch: [what day is it today, what's today's date, is it thursday]
    leave: [it was a lovely day, what a day i've had, he doesn't know what day it is]
  message_family:
    phrases:
      - (<asking>|<will_you> )(tell|text|message|email|inform|ask|notify|remind) (?!(me|us|you|yourself|it|the|a|an|that|what|about|anyone|anybody|no|nobody|any|from|how|if|why|when|away|for|and|to|of|was|is|by|i|they|he|she)\b)(my |our )?[a-z]{2,15}
      - (<asking>|<will_you> )let (?!(me|us|you|it)\b)~3 know
      - (<asking>|<will_you> |i (want|would like|need) to |can i )(send|leave|get|pass( on)?|give|drop|take) ~3 (message|word|note|text|line|my love)
      - (<asking>|<will_you> )(pass (it|this|that) on|pass on|say ~4 to (my|our) <kin>|(get|have) (my|our) <kin> to (ring|call|phone))|^(<hey> ){0,3}(a )?message (for|to)
      - (tell|text|ask|let) (my|our) <kin> ~14 (for me|will you|would you|could you)( please)?$
    unless: (do not|never|not to) (tell|let|send)|tell (the )?truth|(take|give) (you )?my word|(get|give) a word in|word at a time
    catch: [tell my daughter i'm fine, could you let david know the parcel came, send a message to my son]
    leave: [i told my son about it, tell me a story, my daughter sent me a message, tell you the truth i'm tired]
  forget:
    phrases:
      - (<asking>|<will_you> )(forget|erase|delete|wipe|scrub|strike|scratch|unhear) (about )?(that|this|what i|all (of )?(that|this|i|about)|everything|i (ever |just )?(said|told|mentioned|spoke)|the (last|bit|part|thing))
      - forget (what|that|everything|all) i (have )?(just )?(said|told|mentioned|was saying)( ~6 [a-z]{1,12})?$
      - (<asking>|<will_you> )(rub|cross|wipe|take) (that|it) (out|off the record)|pretend (i (never|did not)|you (never|did not))|i take (that|it) back
      - (do not|rather you did not|not want you to) (go )?(remember|keep|record|save|store|write|writing|hold on to|hang on to|remembering|keeping|recording) (that|this|it|what i|any of)|off the record|(from|out of) your (memory|mind|records?)
    unless: (i|we|he|she|they) ~2 forget (what|that|everything|all)|(i|we|they) (do|did|can) not (remember|keep|record|save|write)
    catch: [forget what i just said, please don't remember that, delete that]
    leave: [i forget what i said, i'll never forget that day, i don't remember that]
  privacy:
    phrases:
      - (do|will|would|are) you (going to )?(be )?(record|recording|keep|keeping|save|saving|store|storing|tape|taping|report|reporting|share|sharing|pass on|passing on|spy|spying|write down|writing down) ~3 (i say|i tell|i said|this|everything|conversations?|chats?|voice|on me)|are you (recording|taping)
      - (who|anyone|anybody) (else )?(can |could |gets to |is )?(hears?|sees?|reads?|listen|listens|listening)( in| to)? ~2 (this|what i|us|our)
      - (can|does|do|will) (my|the|our) <kin> ~2 (see|hear|read|know|find out|listen) ~3 (i say|i tell|i said|this|we (say|talk)|our)
      - what (do|does|can|will) (my|the|our) <kin> (get to )?(see|hear|get told)|what do you (tell|send|share|report|keep|store|save|record)|do you tell (my|anyone|anybody|them)|will you tell (anyone|anybody|my <kin> (everything|what i))
      - is (this|it|what i say|our chat) (all )?(just )?(private|confidential|between|being recorded|recorded)|are you (always )?listening (all|in|when)|how long do you keep
    catch: [do you record everything i say, what does my daughter get to see, is this private]
    leave: [he kept everything, my son records the football]
  goodbye:
    phrases:
      - ^(<filler> ){0,6}<parting>( (<filler>|<parting>)){0,8}$
      # After other words, only what cannot be the end of a story.
      - (<farewell>|<closing>|i (must|have to|have got to|(had|would) better) (go|dash) now)( <filler>){0,5}$
      - (anyway|right|well|okay|thanks?( you)?)( <filler>){0,3} <enough>( <filler>){0,5}$
      - ^(<filler> ){0,4}(good bye|bye|good night|i (must|have to|(had|would) better) go( now)?) (i am|i will|the|my|someone|somebody|there is|that is)
    unless:
      - (?<!i will )(say|says|said|saying|kiss|kissed|wave|waved|waving|wished|bid|told \w{1,9}|shouted|texted)( (a|our|my|his|her|him|them|me|us|it|proper|last|final)){0,3} <parting>
      - (a|an|the|last|final|no|another|one|very|really|pretty|such|not|never|his|her|our) (good (night|bye)|farewell|cheerio)|(he|she|they) (said|says|will|would) ~5 <parting>
    catch:
      - goodbye
      - Bye-bye!
      - good night dear
      - that's all for today
      - well thanks for the chat i'm off to bed
      - i'd better go now
      - right i think i'll turn in
      - the kettle's boiling so talk to you later
      - i'll say goodnight then
      - i must go there's someone at the door
      - i'll leave it there
      - the soup's ready anyway that's all for today
    leave:
      - I never got to say goodbye to him
      - he left without saying goodbye
      - i had a good night
      - she kissed me goodnight
      - i have to go to the doctor
      - that's all i had for lunch
      - he said see you tomorrow
      - thank you
      - i'm off my food
      - the remote's under the dresser oh well i'll leave it there
      - the coach goes through york and we'll stop there
      - i've weeded one border and that's enough for today
      - when the wool runs out i'll call it a day
...
