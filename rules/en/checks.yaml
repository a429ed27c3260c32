# What a generated reply is checked against. A word that she used herself is always allowed.
cheer: [lovely, wonderful, delightful, delighted, glad, good news, congratulations, treat, relief,
        pleased, proud, how nice, well done, joy, pleasure]
pity: [sad, sorry, lonely, miserable, painful, upsetting, annoying, worrying, heartbreaking, shame,
       frustrating, disappointing, maddening]
# Advice, reassurance about health, and claims to a life or to an action.
never: [you should, you ought, you must take, don't worry, will be fine, nothing serious, me too,
        when i was, i will call, i'll call, my, mine, myself, you told me, you already]
negations: ["no", not, never, nobody, nothing, none, hardly, without, can't, cannot, couldn't,
            didn't, doesn't, don't, hadn't, hasn't, haven't, isn't, aren't, wasn't, weren't, won't,
            wouldn't]
# Phrases in which a negation does not deny what she said.
not_denials: [no wonder, no small, not easy, can't be easy]
first_person: [i, i'm, i've, i'd, i'll, me, we, we're, we've, our, us]
third_person: [he, him, his, she, her]
death: [died, passed away, is dead, was killed]
not_a_death: [nearly, almost, phone, battery, car, computer, plant, television]
hers: [your]
others: [his, her, their]
# What the device may say of itself.
own_voice: [i see, i'm sorry, i'm glad, i'm so, i can see, i can hear, i understand, i expect,
            i'm here, i'm listening, i imagine, i hope, tell me]
numbers: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty, thirty,
          forty, fifty, sixty, seventy, eighty, ninety, hundred, thousand]
# Things of the lexicon that may be named although she did not.
general: [back, body, family, home, house, doctor, friend, friends, company, walk, walking, sleep,
          rest, heart, chat, visit, appointment, hands, hand]
...
