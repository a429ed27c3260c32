# What the family reads in `status` and the report, and what she reads on her card.
# A pair of lines is the singular and the plural of {count}.
wording: {}
languages: {en: English}
common:
  someone: Your relative
  comma: ", "
  date: "{day} {month}"
  day: "{weekday} {date}"
  span: "{first} – {last}"
  aside: "{text} ({aside})"
  labelled: "{label}: {text}"
  counted: "{text} {count}"
  quote: “{words}”
weekdays: {"1": Mon, "2": Tue, "3": Wed, "4": Thu, "5": Fri, "6": Sat, "7": Sun}
months: {"1": Jan, "2": Feb, "3": Mar, "4": Apr, "5": May, "6": Jun, "7": Jul, "8": Aug, "9": Sep,
  "10": Oct, "11": Nov, "12": Dec}
ago:
  now: just now
  minutes: [a minute ago, "{count} minutes ago"]
  hours: "{count} hours ago"
  days: "{count} days ago"

status:
  well: peiban is well.
  unwell: [One thing needs attention., "{count} things need attention."]
  last_heard: Last spoke
  never: not yet
  never_started: never started
  service: Service
  running: running
  stopped: not running; last seen {ago}
  next_reminder: Next reminder
  clock: Time at the device
problems:
  unseen: "{alert}, {time}. Phone first, and then run `peiban alerts acknowledge {number}`."
  never_started: The service has never run. Run `sudo peiban install` in the checkout.
  stopped: The service is not running. Run `sudo systemctl restart peiban`, and then `peiban doctor`.
  microphone: The microphone is not working, so a call for help would not be heard. Check its cable,
    and run `peiban doctor`.
  speaker: The speaker is not working, so reminders are silent. Check its cable, and run
    `peiban doctor`.
  clock: peiban is unsure of the time, and is holding back every reminder. Run `peiban doctor`.
  damaged: The records were damaged, and that file is kept as {file}. Check `peiban reminders list`,
    or run `peiban restore`.
  silence: Nobody has spoken to peiban for over {hours} hours. A phone call would be wise.
  undelivered:
    - An alert has not reached everyone. `peiban alerts` says why.
    - "{count} alerts have not reached everyone. `peiban alerts` says why."
  no_contacts: Nobody would be told of an emergency. Add a contact with `peiban setup`.

headings:
  glance: At a glance
  changes: Changes from the usual
  alerts: Alerts
  moods: Mood, day by day
  weeks: Mood, week by week
  complaints: Aches and troubles mentioned
  medicines: Medicines
  quotes: In their own words
notes:
  moods: The length of a bar is the number of remarks. The colour is how each one sounded to peiban.
  weeks: Each mood's share of the remarks.
  medicines: peiban knows only what it is told. A dose with no answer may still have been taken.
  quotes: Quoted with permission. peiban may have misheard.
report:
  title: "{name}: the week"
  title_days: ["{name}: one day", "{name}: {count} days"]
  dates: "{span} {year}"
  caution: This is not a diagnosis. peiban can mishear, and can misjudge a mood. If anything here
    worries you, phone and ask.
  made: Made {time}. Times are those at the device ({zone}).
  in_words: Show the numbers
  grave: ["{kind}: one alert", "{kind}: {count} alerts"]
  false_alarms: [One alarm was called off., "{count} alarms were called off."]
  chatted: [Chatted with peiban., "Chatted with peiban on {days} of {count} days."]
  no_chat: No chat was recorded. Phone to say hello, and check that peiban is plugged in.
  no_chat_day: no chat recorded
  not_kept: peiban was asked not to keep the talks, so it notes no moods or aches.
  nothing: None recorded.
  doses: ["One medicine reminder: {outcomes}.", "{count} medicine reminders: {outcomes}."]
  outcome: "{count} {outcome}"
  confirmed: "Confirmed: {done} of {count}"
  recurring: "Mentioned on more than one day: {topics}."
  complaint: ["{topic}: one day", "{topic}: {count} days"]
  said_taken: Said in passing that medicine was taken
  said_not_taken: Said in passing that medicine was not taken
  no_medicines: No medicine reminder came up.
  other_reminders: Other reminders
  no_alerts: None.
  missed_alerts: [One notice of a missed reminder, "{count} notices of missed reminders"]
  reached: Sent to {names}
  unsent: Has not reached anyone yet
  untold: Reached nobody
  called_off: Later called off
  acknowledged: Marked as seen
outcomes:
  confirmed: confirmed
  heard: heard but not confirmed
  declined: declined
  missed: missed with no answer
  unspoken: never spoken by peiban
  waiting: awaiting an answer
changes:
  too_soon: There is not enough yet to compare with the usual.
  none: Nothing stands out from the four weeks before.
  less_chat: "Chatted less: {now} remarks a day, against the usual {usual}."
  more_chat: "Chatted more: {now} remarks a day, against the usual {usual}."
  more_mood: "Sounded {subject} more often: {now}% of remarks, against the usual {usual}%."
  less_mood: "Sounded {subject} less often: {now}% of remarks, against the usual {usual}%."
  new_complaint: "{subject}: mentioned on {now} days, and not at all in the weeks before."
  more_complaint: "{subject}: mentioned on {now} days, against the usual {usual}."
  no_complaint: "{subject}: not mentioned, against the usual {usual} days."
  more_missed: "More medicine reminders were missed or declined: {now}%, against the usual {usual}%."
  less_missed: "Fewer medicine reminders were missed or declined: {now}%, against the usual {usual}%."
moods: {joy: glad, neutral: neutral, sadness: sad, loneliness: lonely, worry: worried,
  anger: annoyed, discomfort: unwell}
topics: {knee: Knee, hip: Hip, back: Back, shoulder: Shoulder, neck: Neck, head: Head, leg: Leg,
  foot: Foot, ankle: Ankle, hand: Hand, wrist: Wrist, arm: Arm, stomach: Stomach, chest: Chest,
  tooth: Teeth, eye: Eyes, ear: Ears, throat: Throat, joints: Joints, dizziness: Dizziness,
  cough: Cough, cold: A cold, sleep: Sleep}
kinds:
  emergency: Possible emergency
  self_harm: Possible thoughts of self-harm
  scam: Possible scam
  message: A message for the family
  silence: Not heard for a long time
  fault: A fault in peiban
reasons:
  button: the button was held down
  cry: a cry for help
  no_answer: no answer when asked
  fall: a fall
  chest: chest trouble
  breath: trouble breathing
  stroke: sudden weakness or confusion
  bleeding: bleeding
  medicine: wrong or too much medicine
  collapse: a collapse
  fire: fire
  gas: gas or fumes
  intruder: an intruder
  storage: storage
  damaged: damaged records
  microphone: the microphone
  speaker: the speaker
  clock: the clock

card:
  title: How to talk to peiban
  press: Press the button once.
  then: Wait for the chime, then talk.
  hold: Need help? Hold the button down and count to five.
  cannot_phone: peiban cannot phone. Use your telephone.
  say: You can say
  ring: Numbers to ring
  family: Family
# Each key is the command that the sentence gives.
sayings:
  repeat: Say that again.
  louder: Speak up, please.
  date: What day is it today?
  set_reminder: Remind me to take my pills at 8 tonight.
  message_family: Send a message to my family.
  slower: Speak more slowly.
services:
  ambulance: Ambulance
  fire: fire
  police: police
  distress: If you feel low
  fraud: If asked for money
  protection: If someone hurts you
...
