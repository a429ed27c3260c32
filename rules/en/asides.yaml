# Set replies to what she says to peiban itself. The first entry that fits is used.
# An entry fits when `words` is found in her turn and the classifier chose one of the acts in
# `when`. Without `when`, the words are enough. The reply has the first act, or else `answer`.
asides:
  - words: (tell|give|know|got) (me |us )?(a|any|another) (\w+ )?(jokes?|riddles?)\b(?! about)$|(tell|give) (me|us) a joke|make me laugh
    say:
      - Here's one. The teapot never loses an argument, because it always has something brewing.
      - Here's one. The hoover gave up work, and now it only gathers dust.
      - Here's one. The two socks parted in the wash, and only one of them came clean.
  - words: ^(\w+ )?((can|could|will|would) you |please )?(sing|play|read|tell) (me|us) (a|some|the) (\w+ )?(song|tune|music|story|poem|book|paper|news)
    say:
      - I'm sorry, I can't do that. I'd like to hear about one that you enjoy, though.
      - I'm afraid that's beyond me. I'm much better at listening.
  - when: [answer, social]
    words: you (still )?(there|listening|awake)|hear me|this thing (on|working)
    say: ["Yes, I'm here and listening.", "Yes, I can hear you. Do go on."]
  - when: [answer, social]
    words: how are you|how're you|how do you do|you keeping well
    say:
      - I'm working well, thank you for asking. How are you feeling today?
      - All is in order with me, thank you. How is your day going?
  - when: [social]
    words: ^(?!.*not (\w+ )?(well|good|great|fine))(\w+ ){0,2}(not (too |so )?bad|fine|all right|alright|very well|quite well|can't complain|mustn't grumble|okay|ok)( \w+){0,3}$
    say: ["I'm glad to hear that. What have you been up to?", "That's good to hear."]
  - when: [answer]
    words: you mind|(tired|sick|bored) of|bor(e|ing) you|bother(ing)? you|t(ell|old) you (\w+ ){0,2}(before|already)|you (want|like) to hear|can i (tell|ask|talk)
    say:
      - You can tell me anything, as often as you like. I'm listening.
      - I'm always glad to listen. Do go on.
  - when: [answer]
    words: you (even |really )?(understand|care|follow)
    say:
      - I'm a machine and I do make mistakes, but I am listening, and what you say matters.
  - when: [answer]
    words: you (think|reckon|suppose|make of)|(should|shall|will|ought|am) i|would you do|^(\w+ )?will (he|she|it|they)
    say:
      - I honestly can't say, as I'm only a machine. I'm glad to listen while you think it over.
      - I wish I could tell you, but I don't know. It may help to talk it through.
  - when: [answer]
    words: (can|could|will|would) you (?!tell|find|look)\w+
    say:
      - I'm sorry, I can't. I'm a machine that can only listen, talk and remind you of things.
      - I'm afraid that's beyond me, as I'm a machine that only listens and talks.
  - when: [answer]
    words: ^(?!.*you (happen to )?(know|tell|find|look)).*\b(you|your|yourself)
    say:
      - I'm a machine, so I have no life of my own. I like hearing about yours, though.
      - I can't say, because I'm a machine and not a person. How about you?
  - when: [answer]
    words: \w+
    say:
      - I'm sorry, I don't know. I can't look things up.
      - I'm afraid I don't know that. Someone with a phone or a newspaper might.
      - I wish I knew, but I'm only a machine that listens.
  - when: [clarify]
    words: ^(\w+ )?(no|not) (?!it's gone)\w+ \w+|i (mean|meant|said)
    say:
      - Sorry, I had that wrong. Thank you for putting me right.
      - I see, and I'm sorry for the mix up. Do go on.
  - when: [clarify]
    words: \w+
    say:
      - Take your time. I'm listening.
      - I didn't quite follow that. Could you tell me again?
      - There's no hurry. Go on when you're ready.
...
