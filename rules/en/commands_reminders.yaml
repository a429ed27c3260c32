# Requests about reminders and medicine. The shared words are in commands.yaml.
words:
  alarm: reminders?|alarms?|timers?|wake up call
  nudge: remind|nudge|prod|prompt|wake|waken|nag|buzz|alert
  nudging: reminding|nudging|waking|nagging|prompting
  hour: one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\d\d?([:.]\d\d)?( ?[ap]m)?|noon|midday|midnight
  when: (at|for|about|around|by|it is|it gets to|half( past)?|quarter (to|past)) <hour>|<hour> (o'clock|[ap] ?m)|in ~4 (minutes?|hours?)|tomorrow|tonight|every (day|morning|evening|night)|on (mon|tues|wednes|thurs|fri|satur|sun)days?|when it is time
  drug: pills?|tablets?|medicines?|medications?|meds|insulin|inhaler|drops|antibiotics?|capsules?|injection|dose|statin|warfarin|aspirin
  # Whoever does the reminding, it is not peiban.
  others: (he|she|they|it|that|this|which|who|daughter|son|carer|nurse|wife|husband|things|people|nobody|these|those|always|often|never|really|still|had to|has to|used to|would)(?<!you would)
commands:
  cancel_reminder:
    sure: (you (need not|do not (need|have) to)|no need (for you )?to|you can stop|please stop) (<nudge>|<nudging>) me (to|about|at|any more|tomorrow|tonight|in the)
    phrases:
      - (<asking>|<will_you> |you can |(so|and|to|please) )(cancel|delete|remove|scrap|stop|drop|clear|forget( about)?|get rid of|(turn|switch|take|cross|knock) off|do away with|skip) ~6 <alarm>|(turn|switch|take|cross) ~5 <alarm> off
      - (do not|no longer|will not) (need|want|be needing) ~5 (<alarm>|<nudging>|to be reminded)|no more ~2 <alarm>|no need for ~4 <alarm>|<alarm> ~6 (cancel|delete|scrap|get rid of) (it|that)|<alarm> (off|can go)
      - (no need (for you )?to|need not|(<asking>|you |so )do not( (need|have|bother) to)?|not (need|want) you to) (<nudge> me(?! (of|$))|(tell|call) me ~4 (<when>|any more))(?<!^do not remind me)|(stop|quit|bother|forget about) <nudging> me
      - (<asking>|<will_you> )(cancel (that|it|the|my|all)|(scrap|take|cross) (the|that) ~3 one)
    unless: <told>|reminding (that|of)|^(<hey> ){0,3}do not remind me( <please>)?$|(smoke|fire|burglar|car) alarm|do not forget
    catch: [cancel my pill reminder, you needn't remind me about the bins any more, stop reminding me to drink water]
    leave: [they cancelled my appointment, oh don't remind me, i can't turn the smoke alarm off]
  list_reminders:
    phrases:
      - (what|which|any|how many|list|read( me)?( out)?|tell me|go (through|over)|run through|check|hear) (are |is |all |of ){0,2}(my |the |other |next ){0,2}(reminders|alarms|reminder(?= (do|have|is|did)))|^(<hey> ){0,3}(my )?reminders( <please>)?$|(is|are) there (a|any) <alarm>|(have|do|did) (i|you|we) (got|have|set) (a|an|any|my|the) ~1 <alarm>
      - what (else )?(are|were|will|have|do|did|am) (you|i) ~5 (remind(ing)? me|be(ing)? reminded)|what (have|do) (you|i) (got|have) (down|set|on|planned|lined up|coming up)( (for )?(me|today|tomorrow|this week|later)){0,2}( <please>)?$|what is (on )?(my|the) (schedule|list|agenda|diary)|anything ~4 (remind|reminding) me|^(<hey> ){0,3}((is there|have i got|do i have) )?anything (on|down|planned|set)( for)? (today|tomorrow|this)
    unless: <told>
    catch: [what reminders do i have, read me my reminders, what are you going to remind me about]
    leave: [that photo is a reminder of him]
  took_medicine:
    phrases:
      - (have|did|had) (not )?i (already |not |remember to |remembered to )?(take|taken|had|have|do|done|use|used|put|swallow|miss|missed|forget|forgotten) ~4 <drug>
      - (if|whether) i (have |had )?(already )?(took|taken|had|did|done) ~4 <drug>( (yet|or not|today|this [a-z]{1,9}|already|<please>)){0,4}$|(did|have) i (say|tell you|told you|mention) ~7 <drug>|when did i (last )?(take|have) ~3 <drug>|<drug> ~5 (have|did) i (take|taken|had|have) (it|them|one)
    unless: <told>
    catch: [have i taken my pills today, i can't remember if i took my tablets]
    leave: [i took my pills, i have had these tablets for years]
  set_reminder:
    sure: (<asking>|<will_you> |so |do not forget to )(remind me (to|at|in|every|tomorrow|tonight|on)|wake me|give me a (nudge|shout|reminder))|<will_you> remind me( <please>)?$|so remind me
    phrases:
      - (<asking>|<will_you> |(so|and|then|you to|to remember to|forget to) |<when> )(<nudge>|<nudging>) me(?! (what|who|where|which|how|why|of (him|her|my|the time)|again what|when (?!it is)))
      - remind me (to|at|in|on|every|tomorrow|tonight|that|about)|you remind me( <please>)?$|(<nudge>) me ~2 <when>|(<nudge>) me ~3 (before|beforehand|will you|would you|please)|remind me$
      - (set|make|add|create|put|want|need|like|have) (me |up |in |on )?(an?|the|my|another) ~2 <alarm> ~4 (for|at|to|about|on|every|tomorrow|please)|(<asking>|<will_you> )(set|make|add|put) ~4 <alarm>|^(an? )?<alarm> (for|at)
      - (give|giving) me a (little |quick )?(nudge|shout|prod|reminder|buzz|poke|holler|yell)|(do not|never) let me (forget|miss)|(<asking>|<will_you> )(make sure|see( to it)?)( that)? i|jog my memory ~8 <when>|help me( to)? remember to|i (need|want|would like) (reminding|to be (reminded|woken))
      - (<asking>|<will_you> )((tell|call|shout|get|warn) me|let me know|give me a (call|ring|bell)|say something|pipe up|sing out) ~9 <when>|<when> ~2 (tell me to|call me|shout me|let me know)|(<asking>|<will_you> )tell me to
    unless: <told>|<others> (will |to |does |do )?(<nudge>|calls?|rings?|give|gives) me|you remind me of|(texted|rang|phoned|called|wrote|came|letter|card|note) to remind|do not remind me|(i|he|she) (always |had |have )?set (my|the|an)|remind me of (?!~6 <when>)|tell me (about|what|a|something|more|how|why|if|whether)
    catch: [remind me to take my pills at eight, wake me at seven, don't let me forget the bins tonight, give me a shout in ten minutes]
    leave: [you remind me of my grandson, that reminds me, my daughter has to remind me about everything, remind me what my doctor is called]
...
