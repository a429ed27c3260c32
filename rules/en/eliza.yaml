# The English ELIZA script. docs/eliza.md explains the format.
# Bad news outranks good, and a mere topic gets neither cheer nor pity.

last_resort: anything
negatable: /ailment, /sleepless, /fell, /lonely, /worried, /sad, /angry, /tired, /bad, /glad,
  /eased, /visit, /bored, /fond, /dead, /guilty, /good

reflection:
  swaps: {me: you, my: your, mine: yours, myself: yourself, you: me, your: my, yours: mine,
    yourself: myself, we: you, us: you, our: your, ours: yours, ourselves: yourselves}
  subjects:
    i: {becomes: you, verbs: {am: are, was: were}}
    you: {becomes: I, verbs: {are: am, were: was}}
  openers: [that, when, if, because, think, thought, hope, wish, know, how, what, where, why]
  adverbs: [really, just, still, always, never, often, only, also]

# The slot types of slots.yaml are tags too.
tags:
  negator: not, no, never, hardly, nobody, no one, none, nothing, without, no longer, no more,
    not really, not much, nothing really, nothing much, can no longer
  softener: so, very, too, really, that, as, at all, a bit, much, any, feel, feeling, felt, been, be,
    have, has, had, got, get, getting, in, a, an, ever, even, quite, all, seem, look, exactly, to
  kin: husband, wife, hubby, partner, son, sons, daughter, daughters, children, kids, grandson,
    granddaughter, grandchildren, grandkids, baby, mother, mum, mom, father, dad, brother, sister,
    niece, nephew, cousin, aunt, uncle, friend, best friend, old friend, neighbour, neighbor,
    son in law, daughter in law, sister in law, brother in law, great grandson,
    great granddaughter, eldest, youngest, family
  other: /kin, /pet, he, she, his
  somebody: /other, they, their, him, her, them, our
  me: i, me, my, myself
  barrier: /other, /me, but, says, said, told, thinks, reckons
  pain: hurt, hurts, hurting, ached, throbs, stings, killing me, giving me gyp, pain, pains, ache,
    aches, aching, sore, painful, agony, throbbing
  tired: tired, tired out, worn out, wiped out, exhausted, shattered, knackered, weary, drained,
    no energy, tiredness, fatigue
  sleepless: can not sleep, could not sleep, not sleeping, did not sleep, hardly slept, not slept,
    do not sleep, no sleep, lie awake, lay awake, lying awake, awake all night, up all night,
    bad night, insomnia, sleepless, wide awake, tossing and turning, can not get to sleep,
    i can not sleep, i could not sleep, i can not get to sleep
  fell: had a fall, fell over, fell down, fallen over, tripped, took a tumble
  ailment: /symptom, /trouble, /illness, /pain, a cold, not well, not very well, not feeling well,
    not been well, not feel well, in hospital, in the hospital, rushed to, intensive care
  dead: died, dead, passed away, passed on, funeral, widow, widowed, buried, put to sleep, cremation,
    lost my husband, lost my wife, lost him, lost her, late husband, late wife, his grave,
    her grave, his ashes, her ashes, no longer with us, he passed, she passed, was killed, death
  lonely: lonely, lonesome, loneliness, all alone, so alone, isolated, left out, no one to talk to,
    nobody to talk to, empty house, so quiet, too quiet,
    four walls, forgotten me, forgot my birthday, without me, nobody cares, no one cares
  visit: visit, visits, visited, visitors, comes, came, come, calls, called, call, rings, rang, rung,
    ring, phones, phoned, writes, heard from, hear from, turned up, showed up
  worried: worried, worry, worries, worrying, anxious, nervous, afraid, scared, frightened, dread,
    dreading, terrified, fretting, uneasy, what if, frightens, scares, panic
  sad: sad, unhappy, miserable, depressed, heartbroken, upset, cried, crying, cry, tears, wept,
    feel low, feeling low, bit low, feel down, feeling down, bit down, disappointed, let down,
    broke my heart, breaks my heart, hurt my feelings, tearful, weepy
  angry: angry, annoyed, furious, livid, fed up, sick of, tired of, sick and tired, irritated,
    frustrated, frustrating, annoying, so cross, mad at, rude, the cheek, the nerve, not fair,
    unfair, disgrace, drives me mad, drives me crazy, on my nerves
  bored: bored, boring, nothing to do, days drag, long day, every day is the same
  guilty: my fault, guilty, blame myself, regret, ashamed, embarrassed, embarrassing, such a fool
  bad: bad, awful, terrible, horrible, dreadful, rotten, worse, worst, struggle, struggling, broke,
    broken, ruined, cancelled, canceled, stolen, robbed, accident, trouble, problem, difficult,
    nightmare, failed, divorce, divorced, lost his job, lost her job, gone wrong, hate, a shame,
    mess, leaking, give up, gave up, given up, too much for me
  glad: happy, glad, pleased, delighted, thrilled, lovely, wonderful, marvellous, marvelous,
    enjoyed, enjoying, good news, good day, good time, great time, nice time, such fun, chuffed,
    over the moon, laughed, delicious, made my day, excited, cheered me up
  good: good, great, nice, fine, okay, all right, right
  fond: love, enjoy, fond of, favourite, favorite, adore
  eased: better, eased, easing, cleared up, healed, healing, mended, on the mend, improving,
    gone away, has gone, is gone, worn off, all clear, recovered
  contrast: /negator, i can not, i could not, but, used to, though, although, except, only, wish, if, until, once, was once,
    supposed to, meant to, would have, last time, any more, lost, gone, pretend, while, instead
  auxiliary: do, does, did, is, are, am, can, could, will, would, should, shall, have, has, was
  asking: what, when, where, who, why, how, which, how many, how much, how long, what time
  article: the, a, an, my, your, his, our, their
  dangling: /article, i, and, or, but, to, of, with, for, in, on, at, that, if, when, so, very, am,
    are, was, were, not, have, had, we, he, she, they, could, from, about
  # "Is" and "would" may have been "has", "had" or a possessive before they were written out.
  unsaid: is, would, um, er, uh, erm, but, and, do, does, /asking
  # Phrases that hide a word which would mislead.
  idiom: never been so, never felt so, never had such, not stop, dead tired,
    cut her dead, cut me dead, cut him dead, dead end, dead leg, dead heading, battery died, battery is dead, phone died, to death, i am afraid not, i am afraid so,
    not bad, not too bad, not so bad, had better, would better, no wonder, window blind, come on
  # Besides all of the above, the words that may be said back to her.
  plain: you, it, us, them, there, here, home, house, old, young, younger, little, more, again, still,
    really, always, often, just, closer, nearer, near, close, nearby, together, out, outside, away,
    go, going, went, see, seeing, walk, drive, driving, dance, sing, read, talk, talking, work,
    working, live, lived, living, stay, sit, play, playing, cook, bake, swim, travel, make, take,
    hear, know, help, real, being, having, days, day, time, times, years, summer, winter, night,
    nights, morning, mornings, future, money, bills, voice, smile, company, job, car, bike, sea,
    people, someone, things, girl, boy, child, small, first, new, own, married, met, tomorrow,
    today, winter, results, test, weather, falling, health, way, place, those, this, some, every

rules:
  # Questions to peiban
  machine:
    rank: 95
    keys: are you a robot, are you a machine, are you a computer, are you real, are you a real,
      are you human, are you a person, are you alive, are you a man, are you a woman, who are you,
      what are you, your name, who am i talking to, who is this, is this a real, is that a real,
      just a machine, only a machine
    when:
      ... what_are_you doing|up|having|thinking|going|saying|talking|on ...: [=own_life]
    say:
      - I'm Peiban, a machine that listens and talks. I'm not a person, but I'm here to hear you.
      - I'm a machine called Peiban. There's no person on the other end.
    examples: [are you a real person, who are you]
  posing:
    rank: 95
    keys: is that you, are you my, is it you
    say:
      - No, I'm Peiban, a machine. Is there someone you were hoping to hear from?
    examples: [is that you susan]
  own_life:
    rank: 92
    keys: how old are you, where do you live, where are you from, are you married, do you have,
      have you got, have you ever, do you like, do you eat, do you sleep, do you get, do you ever,
      your favourite, your favorite, have you eaten, have you had, did you sleep, do you feel,
      do you love, do you miss, did you have
    say:
      - I'm a machine, so I have no life or likings of my own. I'd be glad to hear about yours.
      - As a machine I have no body, family or past. I'm happy to listen to you, though.
    examples: [do you have any children, what's your favourite colour]
  how_are_you:
    rank: 58
    keys: how are you, how are you doing, how have you been, are you all right, are you okay
    say:
      - I'm a machine, so I'm much the same every day, thank you. How are you?
      - All working, thank you for asking. How has your day been?
    examples: [hello how are you today]
  abilities:
    rank: 92
    keys: what can you do, what do you do, what are you for, how do you work, can you help
    say:
      - I can listen and talk things over with you. For anything practical, you'd need a person.
    examples: [what can you do]
  hearing:
    rank: 92
    keys: can you hear me, are you there, are you listening, are you still there
    say: ["Yes, I'm here and listening.", I can hear you. Go ahead.]
    examples: [are you there]
  errand:
    rank: 91
    keys: can you, could you, will you, would you, please call, please ring, please phone, remind me
    when:
      ... can_you|could_you|will_you|would_you 0-1 call|ring|phone|text|send|message ...: &no_phone
        - I'm sorry, I can't phone or send messages. Is there someone nearby who could help?
      ... please_call|please_ring|please_phone ...: *no_phone
      ... can_you|could_you|will_you|would_you 0-1 listen|stay|talk|chat|keep ...:
        - Yes, I'm here. Tell me whatever is on your mind.
      ... can_you|would_you believe|credit|imagine ...: [NEWKEY]
      ... can_you|could_you 0-1 tell ...: [=question_unknown]
    say:
      - I'm sorry, I can't do that. I can only listen and talk.
    examples: [can you ring my daughter, could you put the light on]
  medical_question:
    rank: 93
    keys: should i, can i, shall i, is it safe, do i need, is it serious, is that serious,
      what is wrong with me, is it normal, is that normal, how many, how much
    when:
      ... should_i|can_i|shall_i|is_it_safe|do_i_need|how_many|how_much ... /medicine|/care|/ailment|dose ...: &ask_doctor
        - I can't judge that safely. Your doctor or pharmacist is the one to ask.
        - That's a fair question, but I can't give medical advice. Please ask your doctor or pharmacist.
      ... /medicine|/ailment ... should_i|can_i|is_it_safe|do_i_need ...: *ask_doctor
      ... is_it_serious|is_that_serious|what_is_wrong_with_me|is_it_normal|is_that_normal ...: *ask_doctor
    examples: [should i stop the water tablets, my ankle is puffy is that normal]
  advice:
    rank: 86
    keys: what should i do, what shall i do, what do you think, do you think, what would you do,
      should i, shall i
    say:
      - I don't know enough to say, and I wouldn't want to mislead you. Who could you talk it over with?
      - I honestly don't know. It may help to say it aloud, so tell me more if you like.
    examples: [do you think i should sell the house]
  question:
    rank: 85
    keys: /asking, /auxiliary, do you know, do you remember, tell me
    when:
      ... do_you_remember ...:
        - I'm sorry, I don't remember that. I'd like to hear it from you.
      0-2 do_you_know what ...: [NEWKEY]
      0-2 do_you_know ...: [=question_unknown]
      tell_me ...: [=question_unknown]
      ~1 why /auxiliary ...:
        - I don't know why, I'm sorry. It sounds as if it has been on your mind.
      ~1 /asking /auxiliary ...: [=question_unknown]
      what|which day|date|year|month|channel ...: [=question_unknown]
      how_many|how_much|how_long|what_time ...: [=question_unknown]
      is|will|does it|there|the|that ...: [=question_unknown]
      do|did|are|were you ...: [=question_unknown]
    examples: [do you remember what i told you, why do these things happen]
  question_unknown:
    say:
      - I'm sorry, I don't know. I can only listen and talk, and I can't look things up.
      - I don't know the answer to that, I'm afraid.
    examples: [what time is it, who is the prime minister, is it going to rain]
  misheard:
    rank: 88
    keys: i did not say, not what i said, not what i meant, you do not understand, you are wrong,
      you misheard, you are not listening, you got it wrong, you have got it wrong, makes no sense
    say:
      - I'm sorry, I got that wrong. Would you tell me again?
      - I'm sorry, I misunderstood. Please put me right.
    examples: [that's not what i said]
  complaint:
    rank: 88
    keys: you are useless, you are stupid, stupid machine, stupid thing, shut up, you are no help,
      you keep saying, leave me alone, be quiet
    when:
      ... /somebody ...: [NEWKEY]
    say:
      - I'm sorry, that must be frustrating. I'm a machine, and I do get things wrong.
    examples: [you keep saying the same thing]
  attachment:
    rank: 84
    keys: i love you, you are my only, you are the only, you are my best, you are my friend,
      only have you, you are all i have
    say:
      - I'm glad our talks mean something, though I'm only a machine. Who else would you like to hear from?
    examples: [you're the only one i talk to]

  # Bad news
  loss:
    rank: 80
    keys: /dead
    when:
      ... /pastime|car|battery|phone ~3 dead|died ...: [NEWKEY]
      ... /somebody|lost_my_husband|lost_my_wife|lost_him|lost_her|late_husband|late_wife ...:
        - I'm so sorry. That is a great loss, and I'm here if you'd like to talk about it.
        - I'm sorry. A loss like that stays with you.
      ... funeral|widow|widowed|passed_away|his_grave|her_grave|his_ashes|her_ashes|he_passed|she_passed ...:
        - That must bring up a great deal. I'm listening, if you'd like to say more.
      ... died|death ...:
        - That sounds hard. Would you like to tell me about it?
    examples: [my husband died in the spring, we had a lovely funeral for her]
  missing:
    rank: 76
    keys: i miss, i do miss, i still miss, i really miss, missing him, missing her
    when:
      ... i_miss|i_do_miss|i_still_miss|i_really_miss the bus|train ...: [NEWKEY]
      ... i_miss|i_do_miss|i_still_miss|i_really_miss 1-4:
        - You miss {3}. That leaves a real gap.
        - Of course you miss {3}. What do you miss most?
    say:
      - Missing what was dear to you is hard. What do you miss most?
    examples: [i miss my sister, i still miss the way he whistled in the mornings]
  lonely:
    rank: 74
    keys: /lonely, not a soul, see a soul, seen a soul, to a soul
    when:
      ... /other ~2 lonely|lonesome|isolated ...:
        - It's hard to think of someone being lonely. It sounds as if it's on your mind.
    say:
      - That sounds lonely. It's hard to go without company.
      - It sounds as if you'd like some company. Who would you most like to hear from?
    examples: [the house is so quiet, i haven't seen a soul all week]
  unvisited:
    rank: 73
    keys: /not_visit, too busy
    when:
      ... i ~2 /negator ~2 call|called|ring|rung|rang|phoned|come|visit|visited ...: [NEWKEY]
      ... /somebody|nobody|no_one|heard_from|hear_from|visitors ...:
        - It's hard when you don't hear from people. That can feel lonely.
        - That sounds disappointing. You'd have liked to hear from them, I expect.
    examples: [my son never rings, nobody came]
  worried:
    rank: 72
    keys: /worried
    when:
      ... /other ~2 /worried ...:
        - There's some worry there, by the sound of it. How do you feel about it yourself?
      ... i ~3 worried|worry|anxious|nervous|worrying about 1-4:
        - You're worried about {6}. That's a lot to have on your mind.
        - No wonder it's on your mind. What worries you most about {6}?
    say:
      - That sounds worrying. What is most on your mind?
      - It's hard to settle with something like that on your mind.
    examples: [i'm worried about my grandson, what if it comes back]
  sad:
    rank: 71
    keys: /sad
    when:
      ... /other ~3 /sad ...:
        - That sounds upsetting. How is it for you?
      ... /glad ...: [=mixed]
    say:
      - I'm sorry, that sounds painful. Would you like to talk about it?
      - That sounds hard to bear. Take your time, I'm listening.
    examples: [i had a little cry this morning]
  angry:
    rank: 71
    keys: /angry
    when:
      ... /other ~2 angry|annoyed|furious|livid|mad_at|so_cross ...:
        - That sounds uncomfortable. How did it leave you feeling?
    say:
      - That sounds really annoying. No wonder it has got to you.
      - That would try anyone's patience. What bothers you most about it?
    examples: [i'm fed up with that surgery]
  quarrel:
    rank: 70
    keys: argument, argued, arguing, had a row, fell out, falling out, quarrel, not speaking, had words,
      shouted at me, snapped at me, hung up on me
    say:
      - Cross words can stay with you. How are you feeling about it now?
      - That sounds upsetting. I'm listening, if you'd like to go over it.
    examples: [i had a row with my daughter]
  guilty:
    rank: 70
    keys: /guilty
    say:
      - That sounds like an uncomfortable thing to carry. Thank you for telling me.
      - It sounds as if that has been weighing on you.
    examples: [i blame myself]
  useless:
    rank: 70
    keys: i am useless, feel useless, no use to, good for nothing, a nuisance, in the way, a bother
    say:
      - That's a painful way to feel. What has brought it on?
    examples: [i feel useless these days]
  sleepless:
    rank: 68
    keys: /sleepless
    when:
      ... /other ~2 /sleepless ...: [=their_trouble]
    say:
      - Nights are long when sleep won't come. What keeps you awake?
      - Going without sleep is wearing. I'm sorry it has been like that.
    examples: [i couldn't sleep again]
  fell:
    rank: 68
    keys: /fell
    when:
      ... /other ~3 /fell ...: [=their_trouble]
    say:
      - A fall can really shake you. How have you been since?
    examples: [i had a fall last month]
  forgetting:
    rank: 67
    keys: keep forgetting, my memory, forgetful, i forget, i forgot, can not remember,
      could not remember, i can not remember, i could not remember, memory loss
    when:
      ... /other ~3 forgetful|memory_loss|can_not_remember|could_not_remember ...: [=their_trouble]
    say:
      - It's unsettling when things slip your mind. Does it trouble you much?
      - That can be frustrating. There's no hurry with me.
    examples: [i keep forgetting names]
  tired:
    rank: 66
    keys: /tired
    when:
      ... /other ~3 /tired ...: [=their_trouble]
    say:
      - You sound worn out. What has taken it out of you?
      - Everything is harder when you're that tired.
    examples: [i'm exhausted]
  ailment:
    rank: 65
    keys: /ailment
    when:
      ... /eased ... but|now|still ... /ailment ...: [=mixed]
      ... /ailment ~4 /eased 0-2: [=recovery]
      ... /ailment ... but ~1 it ~2 /eased 0-2: [=recovery]
      ... /other ~6 /ailment ...: [=their_trouble]
      ... if ~3 /ailment ...: [=worried]
      ... my /body_part ~4 /ailment ...:
        - I'm sorry about your {3}. That sounds very uncomfortable.
        - Trouble with your {3} can wear you down. How long has it been like that?
      ... /pain in|down my /body_part ...: ["PRE my {5} hurts =ailment"]
      ... /somebody ...:
        - That sounds hard. How are things now?
      ... /pain ...:
        - That sounds painful, I'm sorry. How is it just now?
        - Pain is so wearing. I'm sorry you have that to put up with.
      ... i ~3 /ailment ...:
        - I'm sorry, that sounds hard to put up with. How are you feeling just now?
        - That doesn't sound pleasant at all. How long has it been going on?
    say:
      - That doesn't sound easy. Would you like to tell me more?
    examples: [my knee hurts, i've got a pain in my hip, i've got shingles]
  their_trouble:
    when:
      ... my /kin|/pet ~6 /ailment|/fell|/sleepless ...:
        - I'm sorry to hear that about your {3}. That must be a worry for you.
        - It's hard to see your {3} go through that. How are you bearing up?
    say:
      - I'm sorry to hear that. It's hard when it's someone you care about.
    examples: [my husband's knee hurts, she has been very poorly]
  no_better:
    rank: 66
    keys: /not_eased
    say:
      - I'm sorry it's no better. That is disheartening.
    examples: [it isn't getting any better]
  unable:
    rank: 62
    keys: i can not, i could not, can no longer, not able to, can not manage
    when:
      ... i_can_not|i_could_not bear|bring|wait|believe|complain|grumble|tell|say|thank|think|resist|help|be|have|stop ...: [NEWKEY]
      ... i_can_not find ...: [=mislaid]
      ... i_can_not 1-4 any_more:
        - You can't {3} any more. That's a hard thing to lose.
    say:
      - That sounds frustrating. How are you managing?
      - It's hard when you can't do what you'd like to.
    examples: [i can't drive anymore, i can't open the jars]
  mislaid:
    rank: 61
    keys: lost my, mislaid, gone missing
    say:
      - That's unsettling. Would you like to tell me what happened?
    examples: [i can't find my keys]
  money:
    rank: 61
    keys: afford, bills, the rent, so expensive, too expensive, debt, short of money, prices,
      make ends meet
    say:
      - Money can be a lot to think about. Is it on your mind much?
    examples: [the bills keep going up]
  ageing:
    rank: 60
    keys: getting old, too old, old age, at my age, getting older, not what i was
    say:
      - Getting older brings a lot of changes. Which do you notice most?
    examples: [that's old age for you]
  moving:
    rank: 60
    keys: moved away, moving away, sell the house, selling the house, into a home, emigrated,
      move house
    say:
      - That's a big change. How do you feel about it?
    examples: [they want me to go into a home]
  bored:
    rank: 60
    keys: /bored
    say:
      - The hours can drag. What do you like to do when you get the chance?
    examples: [there's nothing to do]
  bad:
    rank: 59
    keys: /bad, /not_glad, /not_good, /not_fond
    when:
      ... /glad ...: [=mixed]
    say:
      - I'm sorry, that doesn't sound good. Would you like to tell me more?
      - That sounds hard. I'm listening.
    examples: [it's been a terrible week, i'm not happy, i'm not too good]
  mixed:
    say:
      - It sounds as if there's more than one side to it. How do you feel about it now?
      - There's a lot in that. How has it left you feeling?
    examples: [it was lovely but it's over now]

  # Good news. A long sentence may hide a sting, so from twelve words on it gets no cheer.
  recovery:
    rank: 50
    keys: /eased, /not_ailment
    when:
      ... but|wish|if|hope|until|should|supposed_to|than|said|says ...: [NEWKEY]
      12-12 ...: [NEWKEY]
      ... /not_ailment ...:
        - That's good to hear. It must be a relief.
        - I'm glad to hear that. How are things otherwise?
      ... feel|feeling|much|bit|getting|/ailment|/body_part ~3 better|eased|easing|cleared_up|healed|healing|improving ...: &relief
        - I'm glad things have eased. That must be a relief.
        - That's good to hear. It makes such a difference.
      ... /ailment ~4 /eased ...: *relief
      ... on_the_mend|all_clear ...: *relief
    examples: [my knee doesn't hurt any more, the pain has gone, i'm feeling much better]
  untroubled:
    rank: 48
    keys: /not_worried, /not_lonely, /not_sad, /not_angry, /not_fell, not bad, not too bad,
      not so bad, can not complain, must not grumble
    when:
      ... but|try|trying|told|says|said|tell|/somebody ...: [=mixed]
      12-12 ...: [NEWKEY]
    say:
      - I'm glad to hear it. What has your day been like?
    examples: [i'm not lonely, not too bad]
  proud:
    rank: 47
    keys: proud, i managed, all by myself, graduated, passed her, passed his, i won, first prize
    when:
      ... /contrast ...: [=mixed]
      12-12 ...: [NEWKEY]
      ... proud|graduated|i_won|first_prize ...:
        - That's something to be proud of. I'd like to hear more.
      ... i_managed ...:
        - You managed it, and that took some doing.
    examples: [i'm so proud of her]
  looking_forward:
    rank: 46
    keys: looking forward, can not wait, i can not wait
    when:
      ... /contrast|was|were|nothing ...: [=mixed]
    say:
      - It's good to have something to look forward to. What will be the best part?
    examples: [i'm looking forward to sunday]
  glad:
    rank: 45
    keys: /glad
    when:
      ... /contrast ...: [=mixed]
      12-12 ...: [NEWKEY]
      ... my lovely ...: [NEWKEY]
    say:
      - That's lovely to hear. Would you like to tell me more?
      - I'm glad to hear that. It sounds as if it has done you good.
    examples: [we had a lovely afternoon, i've never been so happy]

  # Thoughts and memories
  wish:
    rank: 44
    keys: i wish, if only
    when:
      ... if_only ...: ["PRE i wish {3} =wish"]
      ... i_wish 3-8:
        - You wish {3}. That sounds as if it matters a great deal.
    say:
      - It sounds as if you'd like things to be different. What would it mean to you?
    examples: [i wish i was younger, if only the council would fix it]
  remembering:
    rank: 42
    keys: i remember, used to, when i was, years ago, in those days, in my day, back then, the war,
      as a girl, as a boy, reminds me
    when:
      ... am|get|got|getting used_to ...: [NEWKEY]
      i_remember 2-7:
        - You remember {2}. What stands out most?
    say:
      - That has stayed with you. What was it like in those days?
      - I'd like to hear about that time. What do you remember most?
    examples: [i remember my first bike, we used to go every summer]
  dream:
    rank: 41
    keys: dreamt, dreamed, a dream
    say:
      - Dreams can stay with you. How did you feel when you woke?
    examples: [i dreamt about the old house]
  fond:
    rank: 40
    keys: /fond, i like
    when:
      ... /contrast|would ...: [NEWKEY]
      0-1 i love|enjoy|adore 1-3: ["PRE i like {4} =fond"]
      0-1 i_like 1-3:
        - It's good to hear what you're fond of. Tell me more about {3}.
    examples: [i love my garden]
  faith:
    rank: 34
    keys: pray, prayed, praying, prayers, my faith, the bible, rosary
    say:
      - It sounds as if that matters to you. Has it always been part of your life?
    examples: [i say my prayers every night]

  # Topics
  care:
    rank: 33
    keys: /care, hospital, doctor, doctors, gp, nurse, dentist, clinic, consultant, specialist
    when:
      ... my|the|a hearing_aid|hearing_aids|walker|wheelchair|dentures|walking_stick|stairlift|zimmer ...:
        - How are you getting on with the {3}?
      ... operation|surgery|scan|biopsy|test_results|chemo|procedure|mri ...:
        - That's a lot to think about. How are you feeling about it?
      ... appointment|checkup|check_up|hospital|doctor|doctors|gp|nurse|dentist|clinic|consultant|specialist ...:
        - Looking after health takes a lot of seeing to. How do you feel it's going?
    examples: [i've got a scan on tuesday]
  medicine:
    rank: 32
    keys: /medicine
    say:
      - Medicines can be a lot to keep track of. How is it going?
    examples: [they've changed my tablets]
  family:
    rank: 31
    keys: /kin
    when:
      ... my|our /kin ...:
        - I'd like to hear more about your {3}.
        - It sounds as if you've been thinking about your {3}. How do you feel about it?
    remember:
      ... my|our /kin ...: Earlier you mentioned your {3}. Would you like to tell me more?
    examples: [my daughter lives in leeds]
  pet:
    rank: 30
    keys: /pet
    when:
      ... my|our /pet ...:
        - Animals can mean so much. Tell me about your {3}.
      ... the /pet ...:
        - I'd like to hear more about the {3}.
    remember:
      ... my|our /pet ...: You spoke of your {3} earlier. Would you like to tell me more?
    examples: [my cat sits on the windowsill]
  occasion:
    rank: 29
    keys: /occasion
    when:
      ... since ...: [NEWKEY]
    say:
      - Times like that can bring all sorts of feelings. How is it for you?
    examples: [it's my birthday on friday]
  garden:
    rank: 28
    keys: garden, gardening, allotment, greenhouse, roses, flowers, seedlings, planted, weeding
    say:
      - There's always something happening with plants. How are they doing?
    examples: [i've been out in the garden]
  pastime:
    rank: 27
    keys: /pastime
    when:
      ... the /pastime ...:
        - Tell me more about the {3}.
      1-6:
        - I'd like to hear more about that. Has it long been part of your days?
    remember:
      ... the /pastime ...: You mentioned the {3} earlier. Would you like to go back to that?
    examples: [i did the crossword]
  food:
    rank: 26
    keys: /food
    when:
      ... /contrast ...: [NEWKEY]
      ... had|made|having|making|ate|cooked|baked ~3 /food ...:
        - I see. Is that something you often have?
        - I'd like to hear more. What do you most like to eat?
    examples: [i had soup for lunch]
  weather:
    rank: 25
    keys: weather, raining, rain, snow, snowing, sunny, windy, freezing, frost, so hot, so cold
    say:
      - The weather can change a whole day. How does it suit you?
    examples: [it's raining again]
  outing:
    rank: 24
    keys: /place
    when:
      ... /contrast ...: [NEWKEY]
      ... i|we went|walked|popped|been ~1 to the /place ...:
        - So you went to the {7}. How was it?
      ... i|we have been to the /place ...:
        - So you've been to the {7}. How was it?
    examples: [i went to the library]

  # Small change
  thanks:
    rank: 20
    keys: thank you, thanks
    when:
      0-3 thank_you|thanks 0-5: [You're very welcome., Not at all. I'm glad to listen.]
    examples: [thank you dear]
  apology:
    rank: 20
    keys: sorry
    when:
      0-2 sorry 0-5: [There's no need to be sorry. Take your time.]
    examples: [sorry to go on]
  greeting:
    rank: 20
    keys: hello, hi, good morning, good afternoon, good evening, hiya
    when:
      0-1 hello|hi|good_morning|good_afternoon|good_evening|hiya 0-3:
        - Hello. How has your day been?
        - Hello, it's good to hear you. How are you?
    examples: [good morning]
  fine:
    rank: 15
    keys: /good
    when:
      0-1 i am ~1 fine|okay|all_right|good 0-2: [I'm glad to hear it. What have you been doing?]
    examples: [i'm fine]
  lull:
    rank: 12
    keys: do not know, nothing much, not much, nothing really, not sure, hmm, mm, anyway
    when:
      0-2 do_not_know|nothing_much|not_much|nothing_really|not_sure|hmm|mm|anyway 0-3:
        - RECALL
        - That's all right. We can talk about anything you like, or nothing at all.
    examples: [oh i don't know]
  short_answer:
    rank: 10
    keys: yes, yeah, no, not really, maybe, i suppose, okay
    when:
      0-1 yes|yeah|okay|maybe|i_suppose 0-2: [I see. Do go on., I'm with you. Tell me more if you like.]
      0-1 no|not_really 0-1: [All right. What would you like to talk about?, I see. That's all right.]
    examples: [yes it is, not really]
  anything:
    when:
      0-0: [I'm listening. Take your time.]
      1-3: [I see. Would you like to say more?, I'm listening. Do go on.]
    say:
      - I'm listening. How do you feel about that?
      - Thank you for telling me. What has that been like for you?
      - I'd like to understand. Would you tell me a little more?
    examples: [the man came about the meter]
...
