# Phrases for each shade of feeling, in the notation of phrasing.yaml. They come before those of
# the emotion as a whole, unless she has heard them lately.
value:
  after: [I can tell that matters to you., and you set store by that.]
  about: ["I can tell you set store by {}.", "It sounds as if you think a lot of {}."]
  reflect_and_ask: ["Have you always felt that way?", "What taught you that?"]
view:
  after: [I can see you've thought about it., "that's how you see it."]
  about: ["It sounds as if you've thought a good deal about {}.", "I'm interested in your view of {}."]
  reflect_and_ask: ["What brought you to that?", "Have you always thought so?"]
habit:
  after: [so you have your own routine., you have your own way of doing things.]
  about: ["It sounds as if you have your own routine with {}."]
  reflect_and_ask: ["Does it suit you?", "Have you always done it that way?"]
plan:
  after: [so that's coming up. | ahead, I see. | !ahead]
  about: ["So you're thinking ahead about {}."]
  reflect_and_ask: ["How do you feel about it?", "Are you all set for it?"]
done:
  after: [I like hearing about your day., I'm glad to hear what you've been doing.]
  about: ["I'm interested to hear about {}."]
  reflect_and_ask: ["How was it?", "How did you get on?"]
fact:
  after: [that's interesting to know. | !body, thank you for letting me know.]
  about: ["I'm interested to hear about {}."]
  reflect_and_ask: ["What do you make of that?", "How do you feel about it?"]
memory:
  after: [and you remember it still., so that's how it was then.]
  about: ["So you still remember {}.", "I like hearing what you remember of {}."]
  reflect_and_ask: ["What was that like?", "What else do you remember?"]
surprise:
  after: [that's quite a surprise., you can't have expected that.]
  about: ["You sound surprised about {}."]
  reflect_and_ask: ["What did you make of it?"]

content:
  after: [and you sound content., that must feel good., that's good to hear.]
  about: ["You sound really content with {}.", "It's good to hear you're happy with {}."]
  reflect_and_ask: ["What do you like best about it?", "Would you like to tell me more?"]
delight:
  after: [how wonderful., how lovely., you must be so pleased.]
  about: ["You sound delighted about {}.", "You sound so pleased about {}."]
  reflect_and_ask: ["What was the best part? | !ahead", "Would you like to tell me more?"]
relief:
  after: [what a relief., that must be such a relief.]
  about: ["You sound so relieved about {}.", "What a relief about {}."]
  reflect_and_ask: ["What are you looking forward to now?", "How does it feel?"]
  deepen: [That's a weight off your mind.]
pride:
  after: [you must be so proud., that's something to be proud of.]
  about: ["You sound so proud when you speak of {}.", "You sound proud about {}, and no wonder."]
  reflect_and_ask: ["Who have you told? | !past", "Would you like to tell me more?"]
  deepen: [It sounds as if that means a lot to you.]
thanks:
  after: [how kind., and you sound so grateful., that must have warmed your heart.]
  about: ["You sound so grateful when you speak of {}."]
  deepen: [It's good to be thought of.]
eager:
  after: [how exciting., that's something to look forward to.]
  about: ["You sound so excited about {}."]
  reflect_and_ask: ["What are you looking forward to most?"]
hope:
  after: [and you sound hopeful., it sounds as if you feel good about it.]
  about: ["You sound hopeful about {}.", "It sounds as if you feel good about {}."]
  reflect_and_ask: ["What would it mean to you?", "Would you like to tell me more?"]
  deepen: [I hope it goes well.]
fond:
  after: [what a lovely memory., and you remember it so fondly.]
  about: ["You have such fond memories of {}.", "It sounds sweet to think back on {}."]
  reflect_and_ask: ["What do you remember best?"]
  deepen: [Those times are still dear to you.]
amused:
  after: [how funny., that must have made you smile.]
  about: ["That business with {} sounds funny."]
  reflect_and_ask: ["What happened then?"]

grief:
  after: [I'm so very sorry., I'm so sorry for your loss.]
  about: ["It must hurt so much to think of {}, and I'm sorry.", "You sound so sad when you speak of {}, and I'm sorry."]
  reflect_and_ask:
    - Would you like to tell me about him? | he
    - Would you like to tell me about her? | she
    - Would you like to talk about it?
  deepen: [A loss like that stays with you.]
letdown:
  after: [how disappointing., what a letdown.]
  about: ["You sound so disappointed about {}.", "What a disappointment about {}."]
  deepen: [You had hoped for better.]
guilt:
  after: [and it's weighing on you., and you feel bad about it.]
  about: ["It sounds as if you feel bad about {}."]
  deepen: [It shows how much you care.]
shame:
  after: [that must have been so embarrassing., "how embarrassing, I'm sorry."]
  about: ["That business with {} sounds so embarrassing."]
  deepen: [A moment like that can sting for a while.]
decline:
  after: [and that's a real loss., that must be hard to accept.]
  about: ["It's sad that things have changed with {}.", "It sounds like a real loss, the way things are with {}."]
  reflect_and_ask: ["What do you miss most?", "Would you like to talk about it?"]
  deepen: [It's hard when things change like that.]
hardship:
  after: [that must have been so hard., those were hard times.]
  about: ["It sounds hard, what you remember of {}."]
  reflect_and_ask: ["How did you get through it?"]
  deepen: [You've come through a great deal.]
pity:
  after: ["how sad, I'm sorry.", that must be hard to see.]
  about: ["You sound so sad about {}, and I'm sorry."]
  deepen: [It shows how much you care.]
hurt:
  after: [that must have hurt., "how hurtful, I'm sorry."]
  about: ["That business with {} sounds so hurtful."]
  deepen: [That kind of thing cuts deep.]
resigned:
  after: [and it's hard to feel you have no choice., that's a hard thing to put up with.]
  about: ["You sound resigned about {}, and that's hard."]

missing:
  after: [and that leaves a lonely gap., "that sounds lonely, I'm sorry."]
  about: ["You sound lonely when you think of {}."]
  deepen: [You must miss him. | he, You must miss her. | she, It's hard to be apart.]
forgotten:
  after: [and it's lonely to feel left out., that must feel lonely.]
  about: ["It sounds as if you feel lonely and left out over {}."]
  deepen: [You'd like to be thought of.]

fright:
  after: [how frightening., that must have been a fright.]
  about: ["That business with {} sounds frightening."]
  reflect_and_ask: ["How are you feeling now?"]
  deepen: [That kind of thing can stay with you.]
nerves:
  after: [no wonder you're nervous. | !past, no wonder you're anxious. | !past, that sounds nerve racking.]
  about: ["You sound anxious about {}.", "No wonder you're nervous about {}. | !past"]
  deepen: [It's hard not knowing how it will go. | !past]
concern:
  after: [no wonder you're worried. | !past, that must be a worry. | !past, that must have been a worry. | past]
  about: ["You sound so worried about {}."]
  deepen: [It shows how much you care.]
money:
  after: [that must be a worry., no wonder it's on your mind.]
  about: ["You sound worried about {}."]
  deepen: [Money worries are hard to put down.]
burden:
  after: [and you worry about being a trouble., that must weigh on you.]
  about: ["You sound uneasy about {}, for fear of being a trouble."]
  deepen: [You think so much of other people.]

nuisance:
  after: [how annoying., how frustrating., what a nuisance.]
  about: ["That business with {} sounds so annoying.", "You sound fed up with {}."]
wronged:
  after: [no wonder you're angry., no wonder you're upset.]
  about: ["No wonder you're angry about {}."]
  deepen: [You want to be treated fairly.]
disapproval:
  after: [and that doesn't sit right with you., no wonder you're annoyed.]
  about: ["You sound annoyed about {}."]
disgust:
  after: [that sounds disgusting., how revolting.]
  about: ["That business with {} sounds disgusting."]
envy:
  after: [and it's hard not to feel a bit jealous.]
  about: ["It's hard not to feel a bit jealous about {}."]
  deepen: [That's a very natural feeling.]

pain:
  after: [that sounds painful., that sounds very sore., "that must really hurt, I'm sorry."]
  about: ["That trouble with {} sounds painful."]
tired:
  after: [that sounds exhausting., you must be worn out.]
  about: ["You sound worn out, what with {}."]
  reflect_and_ask: ["Have you had a chance to rest?"]
sleepless:
  after: [that sounds exhausting., a night like that wears you out.]
  about: ["That trouble with {} sounds exhausting."]
  reflect_and_ask: ["How are you feeling now?", "Are many nights like that? | !recurring"]
...
