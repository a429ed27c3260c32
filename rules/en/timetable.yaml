# How a caregiver writes a schedule. Every language's words are accepted in any file.
columns:
  medicine: medicines?|medications?|meds?|drugs?|pills?|tablets?|(medicine|medication|drug) name|name|text|reminder|what|item|task
  time: (reminder |dose |dosing )?times?( of day)?( ?\d)?|when|at|hour|time to take
  dose: dose|doses|dosage|amount|quantity|qty|strength|how many|how much
  days: days?|week ?days?|repeats?|frequency|which days|days? of( the)? week|how often
  note: notes?|instructions?|directions?|comments?|remarks?
every_day: daily|every ?day|each day|all( days)?|once( a)? (day|daily)|qd
working_days: week ?days?|working days?
weekend: weekends?
weekdays: [mon(day)?s?, tue(s|sday)?s?, wed(nesday)?s?, thu(r|rs|rsday)?s?, fri(day)?s?, sat(urday)?s?, sun(day)?s?]
through: to|through|thru
padding: and|every|each|on|weekly|only
...
