# How times and dates are said.
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months: [January, February, March, April, May, June, July, August, September, October, November,
  December]
ordinal: th
ordinals: {1: st, 2: nd, 3: rd, 21: st, 22: nd, 23: rd, 31: st}
# Each begins at its hour.
parts: [[0, at night], [1, in the morning], [12, in the afternoon], [18, in the evening], [22, at night]]
near: {-1: yesterday, 0: today, 1: tomorrow}
comma: ", "
and: " and "
forms:
  hour: "{hour} o'clock"
  half: half past {hour}
  minutes: "{hour}:{minute}"
  clock: "{face} {part}"
  date: "{weekday} the {day} of {month}"
  today: "{date}, {year}"
  "on": on {date}
  daily: every day
  weekly: every {weekdays}
  when: "{day} at {clock}"
...
