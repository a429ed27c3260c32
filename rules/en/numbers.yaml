# How numbers are said. `{0}` and `{1}` stand for numbers that are already spelt out.
small: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
scales: {1000000000: billion, 1000000: million, 1000: thousand, 100: hundred}
ordinals: {one: first, two: second, three: third, five: fifth, eight: eighth, nine: ninth,
  twelve: twelfth}
months: [January, February, March, April, May, June, July, August, September, October, November,
  December]
fractions: {1/2: one half, 1/3: one third, 2/3: two thirds, 1/4: one quarter, 3/4: three quarters,
  24/7: twenty-four seven}

forms:
  decimal: "{0} point {1}"
  minus: "minus "
  range: "{0} to {1}"
  over: "{0} over {1}"
  per: "{0} per {1}"
  and: "{0} and {1}"
  oh: "{0} oh {1}"
  hundred: "{0} hundred"
  o_clock: "{0} o'clock"
  morning: "{0} ay em"
  afternoon: "{0} pee em"
  date: "{0} {1}, {2}"

# One, then several.
money:
  $: [dollar, dollars, cent, cents]
  £: [pound, pounds, penny, pence]
  €: [euro, euros, cent, cents]
units:
  "%": [percent, percent]
  °C: [degree Celsius, degrees Celsius]
  °F: [degree Fahrenheit, degrees Fahrenheit]
  °: [degree, degrees]
  mg: [milligram, milligrams]
  mcg: [microgram, micrograms]
  μg: [microgram, micrograms]
  g: [gram, grams]
  x: [time, times]
  IU: [unit, units]
  mL: [millilitre, millilitres]
  mmHg: [millimetre of mercury, millimetres of mercury]
  mg/dL: [milligram per decilitre, milligrams per decilitre]
  mmol/L: [millimole per litre, millimoles per litre]
  kg: [kilogram, kilograms]
  km: [kilometre, kilometres]
  cm: [centimetre, centimetres]
  ml: [millilitre, millilitres]
  lb: [pound, pounds]
  lbs: [pound, pounds]

# After this word, 8.30 is a time.
at: at
# A number after one of these, in the same sentence, is dialled and so read digit by digit.
dialling: call|calling|called|dial|dialling|dialing|ring|ringing|rang|phone|phoning|text|number|line|helpline|hotline|lifeline|ambulance|samaritans
# These are read digit by digit wherever they are not a quantity.
services: ["911", "999", "988", "111", "112", "119", "116 123"]
# A number before one of these is a quantity.
counted: times?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|pounds?|dollars?|pence|cents?|people|steps|miles?|yards|metres|meters|feet|pieces?|pages?|calories|milligrams?|micrograms?|millilit(?:re|er)s?|units?|tablets?|grams?|percent|over|of
...
