# Requests about peiban's voice. The shared words are in commands.yaml.
words:
  speak: speak|talk|say (it|that)|go|read
  speaking: speaking|talking|going|saying it
  bit: (just )?(a )?(little |wee |tiny )?(bit|little|touch|tad|lot|shade)|much|even
  very: too|so|very|ever so|awfully|terribly|rather|a bit|a little|far too|much too|a bit too|a little too|really|quite|that
  yours: you (are|sound|speak|talk|go|do (talk|speak|go))( <speaking>)?|your (voice|volume|sound|talking|speech) is|(that|it) is
  other_noise: (telly|television|tv|radio|wireless|music|neighbours?|next door|dog|traffic|phone|doorbell|he|she|they|him|her|them|heating|oven|gas|house|street)
commands:
  quieter:
    phrases:
      - (<asking>|<will_you> )((<speak>|<speaking>|be) )?(<bit> )?(quieter|softer|more (quietly|softly|gently)|less loud(ly)?)
      - (<asking>|<will_you> )(<speak> (softly|quietly|lower)|(turn|keep|bring|tone) (it|yourself|that|your voice|the (volume|sound|noise)|your volume) down|turn down (the|your) (volume|sound)|lower (your voice|(the|your) volume)|pipe down|quiet(en)? down|volume down)
      - (you (are|sound|speak|talk)( <speaking>)?|your (voice|volume) is) (<very> )?(loud|loudly|noisy|shouting|deafening|booming)(?! enough)|^(<hey> ){0,3}((that|it) is )?(<very> )?too loud( ~4 [a-z]{1,9})?$|not (quite )?so loud
      - (no (need|call) (for you )?to|(do|need) not( have to| need to)?|stop|why are you|must you) (shout|yell|bellow|shouting|yelling)|^(<hey> ){0,3}i am not deaf
    unless: <told>|<other_noise> (is|was|are|were|has|have) ~3 (loud|noisy)|too (quiet|soft)|quieter (than|here|now|these|since|without|life|day)|softer (than|food)
    catch: [not so loud, you're too loud dear, could you turn it down a bit, no need to shout]
    leave: [the telly next door is too loud, it's quieter since he went]
  louder:
    sure: <will_you> speak (up|(<bit> )?louder)
    phrases:
      - (<asking>|<will_you> |you (will )?(have|need) to )(((<speak>|<speaking>|be) )?(<bit> )?(louder|more loudly)|(speak|talk|speaking) (up|loudly)|(turn|put|bring) (it|yourself|your voice|the (volume|sound)|your volume) up|turn up (the|your) (volume|sound)|raise your voice|volume up|more volume)
      - (speak up|louder)( (<bit>|<please>)){0,3}$
      - (you (are|sound|speak|talk)( <speaking>)?|your (voice|volume) is) ((<very> ){1,2}(quiet|faint|soft|low|softly|quietly)|mumbling|whispering|not loud enough)|^(<hey> ){0,3}((that|it) is )?(too (faint|soft)|too quiet( ~2 hear ~1 [a-z]{1,6})?|not loud enough)$
      - i (can|could) (not|hardly|barely|scarcely|only just) (quite |really )?hear (you|what you|a word you)|(straining|struggling|hard) to hear you|(stop|no need to|do not) (whisper|mumble|whispering|mumbling)
    unless: <told>|(getting|gets|got|grew|is|was|are|and) louder|(never|not|should|must|to) speak up (for|about|at)|hear you (say|out)
    catch: [speak up please, i can hardly hear you, a bit louder dear, turn the volume up]
    leave: [the ringing in my ears is getting louder, i can't hear the doorbell]
  faster:
    phrases:
      - (<asking>|<will_you> |you can )(((<speak>|<speaking>|be) )?(<bit> )?(faster|quicker|more quickly)(?! than)|speed (it |things )?up|pick up the pace|hurry (it )?(up|along))
      - (you (are|sound|speak|talk|go|do (talk|speak|go))( <speaking>)?|your (voice|speech|talking) is) (<very> ){1,2}slow(ly)?|^(<hey> ){0,3}((that|it) is )?too slow( <please>)?$|not (quite )?so slow(ly)?|(no need to|(do|need) not( have to| need to)?|why do you) <speak> (<very> )?slow(ly)?
    unless: <told>|hurry up (spring|summer|and)
    catch: [talk a bit faster, you speak too slowly, you can speed up]
    leave: [time goes faster now, i'm too slow on my feet]
  slower:
    phrases:
      - (<asking>|<will_you> )(((<speak>|<speaking>|take it) )?(<bit> )?(slower|more slowly)(?! than)|(<speak>|<speaking>) slow(ly)?|slow(ing)? (it |yourself )?down|slowly( <please>){0,2}$)
      - (you (are|sound|speak|talk|go|do (talk|speak|go))( <speaking>)?|your (voice|speech|talking) is) (<very> ){1,2}(fast|quick|quickly)|^(<hey> ){0,3}((that|it) (is|was) )?(<very> )?too (fast|quick)( (for me|<please>)){0,2}$|not (quite )?so (fast|quick|quickly)( ~4 [a-z]{1,9})?$|do not <speak> so (fast|quickly)
      - (can not|hard to) (keep up with|follow) (you|what you)|one word at a time|you ~2 (gabble|gabbling)|(again|that|it) (but |only )?(<bit> )?(slower|more slowly|slowly)( <please>){0,2}$|slow down( (<bit>|<please>)){1,3}$
    unless: <told>|(i|to|should|must) ~1 slow down|i (am|do|take|walk|eat) ~3 (slow|slower|slowly)
    catch: [slow down please, you're talking too fast, say that again more slowly]
    leave: [the doctor told me to slow down, the years go too fast]
  repeat:
    phrases:
      - ^(<hey> ){0,3}(what|eh|huh|hm|pardon( me)?|sorry|(i )?beg (your )?pardon|you what|come again|say (what|again)|again|once more|one more time|what was that|how is that|what is that|excuse me|repeat)( (<please>|what|eh|pardon)){0,3}$
      - i beg your pardon|(<asking>|<will_you> )(say|saying|tell me|go over|run through|read) ((that|it|this|all that|the last (bit|part)) )?(again|once more|one more time)|(<asking>|<will_you> )repeat(ing)?|run (that|it) (by|past) me
      - what (did|was (it|that)( that)?) you (just )?(say|said|ask)(?! (my|the|his|her|about my)\\b)|what were you saying|what was (that|the) (last|first) (bit|part|word|thing)|(say that again|what was that)( <please>){0,2}$
      - (did not|never|not) (quite )?(catch|caught|hear|heard|get) (that|you|what you|a word( of that| you said)?|the (last|first|end)( [a-z]{1,6})?|all of that)( (<please>|said|just said|properly|the first time)){0,3}$|^(<hey> ){0,3}(i )?(did not (quite )?catch|missed) (that$|what you|the (last|end|first)( (bit|part|word))?( of that)?$)
    unless: <told>|you can say that again|repeat (prescription|myself|on me)
    catch: [pardon, "I beg your pardon?", eh, sorry i didn't catch that, could you say that again]
    leave: [you can say that again, i need a repeat prescription, what a shame]
...
