# `peiban models test`. The sentences are short enough to repeat, and none is a command or a danger.
begin: Let's see how well I hear you. I will say ten short sentences. Please repeat each one after the chime, in your usual voice.
again: I didn't catch that. Let's try it once more.
end: Thank you. That is all of them.
sentences:
  - My knee was a bit stiff this morning.
  - My daughter is coming on Sunday.
  - I had porridge and a cup of tea.
  - The nurse took my blood pressure.
  - I slept quite well last night.
  - The neighbours have a new puppy.
  - My tablets are beside the kettle.
  - We used to go dancing every week.
  - The roses in the garden need water.
  - I walked to the shop with a friend.
...
