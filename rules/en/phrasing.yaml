# What the generator may write around her words. docs/models.md explains how it chooses.
# A phrase is "words | cues". It is offered only when each cue is found in her turn, and each !cue
# is not. A phrase with a cue is preferred. {} is her topic. Beside the cues below, the code knows
# he, she, someone, body, part (the topic is a part of the body), recurring, past and departed.
cues:
  pain: hurts?|hurting|pain\w*|ach\w+|\w+ache|sore|throb\w*|sting\w*|stab\w*|burn\w*|cramp\w*|agony|killing me|tender|bruis\w+|twinge|arthritis|sciatica|gout|giving me gyp
  tired: tired|worn out|wore me out|exhaust\w+|shattered|tuckered|weary|yawning|done in|no energy|whacked|knackered|a wink|drained|awake|up all night|no sleep
  death: died|passed away|passed on|lost (my|her|his|our) (husband|wife|son|daughter|mother|father|mom|dad|sister|brother|best friend)|funeral|buried|grave|ashes|death|put to sleep|put down|cremat\w+|widow\w*
  ahead: tomorrow|next (week|month|year|weekend|\w+day)|going to|is coming|are coming|can't wait|looking forward|soon|upcoming|will be
  result: results?|biopsy|scan|x ray|to hear back
  unable: can't|cannot|any ?more|no longer|used to|give up|gave up|given up
  lasting: for (a |two |three |four |five |several )?(days?|weeks?|months?|years?)|since|all (day|night|week)|today|yesterday|this morning|last night|ago
  identity: (who|what) are you|what (can|do) you do|your name|are you (a |an )?(real|person|human|machine|robot|computer)
  question: you|your|what|what's|who|who's|where|when|why|how|how's|^(is|are|will|can|could|do|does|did|should|would)
  social: thank\w*|ta|cheers|appreciate|hello|hi|hey|hiya|howdy|morning|afternoon|evening|good ?night|good day|sorry|pardon|happy \w+|merry|you|you're|peiban|i'm (back|home|up)|it's me|don't mind me
  herself: i|i'm|i've|me|myself
  told: told|tell|said|asked|doctor|nurse

neutral:
  after:
    - I see.
    - that's interesting. | !body
    - that's interesting to hear. | past
    - thank you for telling me.
  about:
    - Thank you for telling me about {}.
    - I'm glad you told me about {}.
  alone: [I see., "I'm listening.", Thank you for telling me.]
  reflect: ["I'm happy to hear more.", "I'm listening."]
  reflect_and_ask:
    - How do you feel about it?
    - Would you like to tell me more?
    - What else is new?
    - What was that like? | past
    - What do you remember of it? | past
    - How are you getting on with it all? | body
unsure:
  after: [I see., thank you for telling me.]
  about: ["Thank you for telling me about {}."]
  alone: [I see., "I'm listening."]
  reflect_and_ask: [How do you feel about that?, How is that for you?, How does that leave you feeling?]
joy:
  after:
    - how lovely.
    - how wonderful.
    - that's good to hear.
    - you must be so pleased.
    - that must feel good. | !past
    - what a lovely memory. | past
    - that's something to look forward to. | ahead
  about:
    - You sound so pleased about {}.
    - It's lovely to hear about {}.
  alone: ["That's good to hear.", "You sound so pleased.", "How lovely."]
  reflect_and_ask:
    - Would you like to tell me more?
    - What pleases you most about it? | !past
    - What do you remember best? | past
    - What are you looking forward to most? | ahead
  deepen:
    - It sounds as if that means a lot to you.
  affirm:
    - I'm so glad for you.
sadness:
  after:
    - I'm so sorry, that's hard. | !death
    - that's sad to hear. | !death !past
    - that must have been so hard. | past
    - how sad, I'm sorry.
    - I'm so very sorry. | death
    - I'm so sorry for your loss. | death
    - that's a real loss. | unable
  about:
    - You sound sad about {}, and I'm sorry.
    - I'm so sorry about {}, that's hard.
    - I'm so very sorry about {}. | death
  alone: ["I'm so sorry, that sounds hard.", "That sounds very sad.", "You sound low, and I'm sorry."]
  reflect_and_ask:
    - Would you like to talk about it?
    - Would you like to tell me more?
    - How are you feeling about it now?
    - Would you like to tell me about him? | death he
    - Would you like to tell me about her? | death she
    - What do you miss most? | unable
  deepen:
    - It sounds as if it matters a great deal to you.
    - You must miss him. | departed he
    - You must miss her. | departed she
    - It's hard when things change like that. | unable
  affirm: ["I'm glad you told me."]
loneliness:
  after:
    - and that sounds lonely.
    - that must feel lonely. | !past
    - that must have felt lonely. | past
    - that sounds very lonely, I'm sorry.
  about:
    - You sound lonely when you speak of {}.
    - What you say about {} sounds lonely.
  alone: [That sounds lonely., "It sounds very lonely, and I'm sorry.", "It's hard to feel so alone."]
  reflect_and_ask:
    - Who would you most like to hear from? | !departed
    - Would you like to talk about it?
    - Is there anyone you would like to talk to?
    - Would you like to tell me about him? | departed he
    - Would you like to tell me about her? | departed she
  deepen:
    - Perhaps you miss having someone near.
    - It would help to have some company, wouldn't it?
    - You must miss him. | departed he
    - You must miss her. | departed she
  affirm: ["I'm glad you told me."]
worry:
  after:
    - no wonder you're worried. | !past
    - no wonder you're uneasy. | !past
    - that must be a worry. | !past
    - that must have been a worry. | past
  about:
    - You sound worried about {}.
    - No wonder you're uneasy about {}.
  alone: [That sounds worrying., "You sound uneasy."]
  reflect_and_ask:
    - What worries you most? | !past
    - Is there anyone you can talk to about it? | !past
    - Would you like to tell me more?
    - How are you feeling about it now?
    - When will you know more? | result !past !lasting
  deepen:
    - That's a lot to have on your mind. | !past
    - It's hard not knowing. | result
    - It's hard not knowing how it will go. | ahead
  affirm: ["I'm glad you told me."]
anger:
  after:
    - how annoying.
    - no wonder you're angry.
    - no wonder you're annoyed.
    - no wonder you're fed up. | recurring
    - how frustrating.
  about:
    - That business with {} sounds so annoying.
    - No wonder you're annoyed about {}.
    - That business with {} sounds so frustrating.
  alone: ["That sounds so annoying.", "No wonder you're fed up.", "You sound really annoyed."]
  reflect_and_ask:
    - Would you like to tell me more?
    - How are you feeling about it now?
    - Have you been able to tell anyone? | !past
    - What happened then? | past
  deepen:
    - Anyone would be upset by that.
  affirm: ["I'm glad you told me."]
discomfort:
  after:
    - that sounds miserable.
    - that sounds so uncomfortable.
    - how unpleasant, I'm sorry.
    - that sounds painful. | pain
    - that sounds very sore. | pain
    - that sounds exhausting. | tired
    - you must be worn out. | tired
  about:
    - That trouble with {} sounds miserable.
    - You sound so uncomfortable with {}, and I'm sorry.
    - That trouble with {} sounds painful. | pain
    - You sound worn out from {}. | tired
  alone: ["That sounds miserable, I'm sorry.", "That sounds so uncomfortable.", "That sounds painful. | pain", "You must be worn out. | tired"]
  reflect_and_ask:
    - How are you feeling now?
    - How is it now?
    - How long has it been like that? | !lasting !past !tired
    - When did it start? | pain !lasting !recurring !past
    - Does anyone know how you're feeling? | !told !past
    - Have you had a chance to rest? | tired
    - Is it worse than usual? | recurring
  deepen:
    - That must wear you down.
    - It's hard when it keeps coming back. | recurring
    - It's hard when it stops you doing things. | unable
  affirm: ["That's a lot to put up with."]
# Something is wrong, but the classifier cannot tell which feeling it is.
trouble:
  after: [that sounds hard., "that can't be easy.", that sounds upsetting., "that must have been hard. | past"]
  about: ["That business with {} sounds hard.", "You sound upset about {}, and I'm sorry."]
  alone: [That sounds hard., "That can't be easy."]
  reflect_and_ask: [How are you feeling about it?, Would you like to tell me more?]

# A short answer with no feeling of its own. The cue assent is a bare yes, no or murmur.
following:
  about:
    - That helps me understand about {}. | !assent
    - Now I know a little more about {}. | !assent
    - All right, say as much or as little about {} as you like. | assent
    - All right, there's no hurry to say more about {}. | assent

# Whole replies.
correction:
  - I'm sorry, I got that wrong. Could you tell me again?
  - Sorry, I misunderstood you. What did you mean?
  - Thank you for putting me right. How would you put it?
identity:
  - I'm Peiban, a machine that keeps you company. I can listen, remember things, remind you, tell the time and pass a message to your family.
  - I'm a machine called Peiban, not a person. You can talk to me about anything, or ask me for the time, a reminder or a message to your family.

echo:
  turned: {i: you, me: you, we: you, us: you, my: your, our: your, mine: yours, ours: yours,
           myself: yourself, ourselves: yourselves, i'm: you're, im: you're, i've: you've, ive: you've,
           i'd: you'd, i'll: you'll, we're: you're, we've: you've, we'd: you'd, we'll: you'll}
  # Verbs that change after "I", also with one of the adverbs between.
  verbs: {am: are, was: were, wasn't: weren't}
  adverbs: [just, really, still, also, always, never, once, recently, actually, finally, only]
  # Patterns for what is left out of an echo: hesitations, and the first of two like words.
  dropped:
    - ',? (i suppose|i think|i guess|i expect|actually|you know|you see|mind you)$'
    - '\b(um+|uh+|erm?|ah)\b,? '
    - '\b(?!had |that |her |it |in |on |\d)([a-z'']+( [a-z'']+){0,2}),? (?=\1\b(?!''))'
  # What is left out as well when the echo is long.
  light: '(?<= )(?<!not )(?<!n''t )(just|really|very|so|pretty|actually|recently|finally|totally|completely|absolutely|already) (?=(?!(as|that|much|many|far|like|about|long|well)\b)\w)'
  # If the first pattern comes before an echo that opens with the second, the echo takes it in.
  felt: ['\bi (feel|felt|think|thought) (like |that |as if )?$', "i('m| am| was)\\b"]
  # An echo may end on these only where her clause does.
  dangling: [to, for, with, at, from, about, into, had, have, got, be, been, more, all]
  # An echo is cut short if one of these comes next.
  continues: [to, of, over, about, than, "it's been", "i've ever", i ever]
  # After these a topic is a state, and is named with the word: "being widowed", "feeling dizzy".
  states:
    being: '\b(i''m|im|i am|i was|i''ve been|being) ((not|so|very|too|really|still|all|a bit) )*$'
    feeling: '\b(feel|feeling|felt) ((so|very|too|really|all|a bit) )*$'
  # After this it is a verb, which cannot be named.
  verb: '\b(i|we|to|can''t|don''t|didn''t) $'
  # These make no sense after "about the".
  no_names: [happy, sad, lonely, alone, bored, tired, angry, upset, scared, worried, excited, proud, good,
             bad, fine, well, old, thing, things, something, nothing, life, lives, time, day, days]
  # What may stand between an echo and the end of its clause.
  particles: []
  unsayable: [you, your, you're, you've, you'd, you'll, um, uh, er, erm, lol, ugh, fuck, fucking, shit, damn]
  bad_first: [without, and, but, because, cause, if, when, whenever, while, which, who, that, so, or, than, to, of,
              with, for, at, in, "on", from, about, as, like, is, are, was, were, has, am, how, why, what,
              where, until, till, though, although, since, after, before, oh, well, not, be, been, me]
  # These may open a short answer all the same.
  opens_answer: [since, after, before, about, at, "on", in, with, for, from, until, till, when]
  bad_last: [the, a, an, my, our, his, their, and, but, or, because, if, when, so, very, really, of,
             than, i, we, he, she, they, is, are, was, were, am, has, just, some, i'm, it's, such, every]
  # She did not state what follows these.
  hedges: [positive, confident, expect, expecting, pray, praying, if, unless, whether, wish, hope, hoping, hopefully, suppose, maybe, perhaps, might, case,
           afraid, thought, dreamt, dreamed, pretend, pretended, not, never, don't, didn't, can't,
           won't, nobody, "no", doubt, wonder, wondering, worried, scared, should, how, why,
           where, what, until]
  # Nor anything in the next few words after these.
  supposing: [if, unless, whether, wish, hope, hoping, hopefully, pray, praying, suppose, used to]
  # An echo that opens with none of these may need one of the prefixes.
  subjects: [you, your, you're, you've, you'd, you'll, he, she, it, they, there, the, a, an, this, his,
             her, their, he's, she's, it's, they're, they've, there's, those, these, nobody, "no",
             someone, somebody, everyone, everybody, one, some, all, nothing, everything, people]
  prefixes: [you, your, the]
  determiners: {my: your, our: your, the: the, a: the, an: the, that: that, this: that, these: those,
                those: those, his: his, her: her, their: their, some: the}
  article: the
  assents: ["yes", "no", yeah, yep, nope, not, really, oh, well, ok, okay, mm, hmm, right, i, suppose, so,
            maybe, sure, it, is, was, do, did, don't, have, haven't, know, think, a, bit, that's, all, at,
            dear, please, thanks, am, does, doesn't, isn't, much, very]
  # A verb that opens an echo from mid-sentence has left its subject behind.
  lacks_subject: '(?!\w+thing|\w*(morn|even)ing)\w{2,}(ing|ed) '
  lead: .
people:
  he: [he, him, his, husband, son, brother, father, dad, grandson, uncle, nephew, boyfriend, grandpa, grandfather]
  she: [she, her, wife, daughter, sister, mother, mum, mom, granddaughter, aunt, niece, girlfriend, grandma, grandmother]
...
