# What contacts read. Under each kind: `subject`; a sentence for each reason, with `plain` for any
# other; `advice`; and `called_off` with `subject_over`. Her words never go into a subject.
common:
  someone: your relative
  quote: "What peiban heard, which it may have misheard: “{words}”"
  called_off: "{name} has called off the last alert."
  subject_over: "Called off: the last alert about {name}"
  since_called_off: This has since been called off. Another message follows.
  time: "Time at the device: {time}"
  late: This message could not be sent at the time, and is late.
  number: "To mark it as seen: peiban alerts acknowledge {number}"
  no_attachment: This route cannot carry the full page. Run `peiban report` to see it.
emergency:
  subject: "EMERGENCY: {name} may need help now"
  plain: "{name} may be in danger and need help now."
  button: "{name} held the button down to call for help."
  cry: peiban heard what may be a cry for help from {name}.
  no_answer: "{name} said something that may mean danger, and then did not answer when peiban
    asked."
  fall: "{name} may have fallen, or be unable to get up."
  chest: "{name} spoke of chest pain, or another sign of heart trouble."
  breath: "{name} may be choking, or struggling to breathe."
  stroke: "{name} spoke of what may be the signs of a stroke."
  bleeding: "{name} may be bleeding badly."
  medicine: "{name} may have taken too much medicine, or the wrong one."
  collapse: Someone at the home of {name} may have collapsed, or be very ill.
  fire: There may be a fire at the home of {name}.
  gas: There may be gas or fumes in the home of {name}.
  intruder: Someone may have broken into the home of {name}.
  advice: Phone now. If there is no answer, call the emergency number or send a neighbour round.
    peiban cannot phone, and has not called an ambulance.
  subject_over: "False alarm: {name} has called it off"
  called_off: "{name} has told peiban that the emergency was a false alarm. A phone call to make
    sure is still wise."
self_harm:
  subject: "URGENT: please phone {name} now"
  plain: "{name} said something that may mean thoughts of suicide or self-harm."
  intent: "{name} may be meaning to act on thoughts of suicide or self-harm."
  no_answer: "{name} seemed at risk of suicide or self-harm, and has not answered when peiban
    asked after that."
  advice: Phone or visit now, and listen without blame. If you fear immediate danger, call the
    emergency number. peiban cannot phone.
  subject_over: "{name} has called off the last alert"
  called_off: "{name} has told peiban that it misunderstood. Please phone all the same."
scam:
  subject: "Possible scam: please phone {name}"
  plain: "{name} spoke of something that sounds like a scam. peiban advised paying nothing."
  advice: Phone soon, without blame. If money or card details have gone, ring the bank at once.
abuse:
  subject: "In confidence: {name} asks for your help"
  plain: "{name} spoke of being mistreated, and agreed that you should be told. peiban tells only
    the contacts who were named for this."
  advice: Get in touch privately, and do not pass this on to the family or the carer. If there is
    immediate danger, call the emergency number.
message:
  subject: "Message from {name}"
  plain: "{name} asked peiban to send you a message."
  quote: “{words}”
  advice: peiban wrote this down from speech, and may have misheard. To answer, phone, or use
    `peiban say`.
missed_reminder:
  subject: "{name} did not confirm a reminder"
  plain: "{name} did not confirm this reminder: {words}"
  advice: peiban cannot know whether it was done. Please ask.
silence:
  subject: "{name} has not been heard for a while"
  plain: peiban has not heard from {name} for a long time.
  since: "{name} has not spoken to peiban since {words}."
  never: "{name} has not spoken to peiban since it was started, at {words}."
  advice: This may only mean a day out. Please phone to make sure.
  subject_over: "{name} has been heard again"
  called_off: Someone has spoken to peiban again, at the home of {name}.
fault:
  subject: "{name}: peiban needs attention"
  plain: Something is wrong with peiban.
  storage: peiban cannot save anything. It still talks and sends alerts, but what it is told now
    is lost if the power goes.
  damaged: peiban's database was damaged. It has saved what it could read, and kept the old file
    as {words}. Check the reminders, or restore a backup.
  microphone: peiban's microphone is not working, so it cannot hear a call for help.
  speaker: peiban's speaker is not working, so reminders cannot be heard.
  clock: peiban does not know the right time, so it is holding reminders back, those for medicines
    too.
  quote: "Details: {words}"
  advice: Log in and run `peiban doctor`.
  subject_over: "{name}: peiban is working again"
  mended: The fault with peiban's storage or sound is over.
report:
  subject: "{name}: the week, from peiban"
  plain: "{words}"
test:
  subject: "Test from peiban: nothing is wrong"
  plain: This is only a test. Alerts about {name} will reach you this way.
...
