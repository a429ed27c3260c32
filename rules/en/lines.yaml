# Fixed lines. The wordings of a line take turns.
good_morning:
  - Good morning, I'm Peiban. How are you today?
good_afternoon:
  - Good afternoon, I'm Peiban. How is your day going?
good_evening:
  - Good evening, I'm Peiban. How has your day been?
after_address:
  - ". "
# Said while a slow voice is still rendering the reply.
nod:
  - I see.
  - I hear you.
no_words:
  - I didn't catch any words there. Could you say it again?
nothing_heard:
  - I'm listening. Take your time.
  - I didn't hear anything. There's no hurry.
gone_quiet:
  - I'll be quiet now. Press the button whenever you'd like to talk.
too_long:
  - That was too long for me to take in at once. Could you tell me again, a little at a time?
goodbye:
  - Goodbye. Press the button whenever you'd like to talk.
  - Goodbye, and thank you for the chat.
  - Goodbye for now. Take care.
trouble:
  - I'm sorry, something went wrong with me just then. Could you say that again?
cannot_hear:
  - I'm sorry, I can't hear just now. Please ask someone to check my microphone.
cannot_keep:
  - I'm sorry, something is wrong with my storage, so I can't promise that. Please ask someone to look at me.
...
