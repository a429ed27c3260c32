# What she is told about an alert, and around a message from her family.
sent_emergency:
  - I have told {names} that you need help.
sent_self_harm:
  - I have told {names} that you could use some company. I'm still here with you.
sent_scam:
  - I have told {names} about it. Please pay nothing until you have talked together.
# Someone else may be listening, so these two never say what it was about.
sent_abuse:
  - I have told {names}, as you asked.
failed_abuse:
  - I could not reach {names}. I'll keep trying, but please ring the number that I gave you.
sent_message:
  - I have sent your message to {names}.
sent_called_off:
  - I have told {names} that it was a false alarm.
sent_late:
  - What I was trying to send earlier has now gone to {names}.
failed_emergency:
  - I could not reach {names}. I'll keep trying, but don't wait for me. Please phone for help, or
    shout for a neighbour.
failed_self_harm:
  - I could not reach {names}. I'll keep trying. Please ring someone now, so that you're not alone
    with this.
failed_scam:
  - I could not reach {names}. I'll keep trying. Please pay nothing, and ring someone you trust.
failed_message:
  - I could not get your message to {names}. I'll keep trying. If it can't wait, please phone.
failed_called_off:
  - I could not tell {names} that it was a false alarm. I'll keep trying, but please phone to say
    that you're all right.
others_failed:
  - I have not reached {names} yet, and I'll keep trying.
seen:
  - Someone has now seen your call for help.
leave:
  - Press the button whenever you'd like to talk.
announce_now:
  - I have a message for you from {sender}. Here it is.
announce_earlier:
  - A message came for you earlier from {sender}. Here it is.
announce_again:
  - In case you missed it, here is the message from {sender} once more.
announce_end:
  - That's the end of the message.
noted:
  - Good. If you'd like to answer, ask me to send a message.
family: [your family]
space: [" "]
# Marks that end a sentence. The first is added to a message that has none.
stops: [".!?…"]
...
