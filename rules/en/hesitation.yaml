# Endings that show that she has not finished, so that peiban waits longer. Each is a regular
# expression for the end of her words, in lower case and without punctuation.
hanging:
  - "u+[hm]+|e+r+m*|a+h+|h?m+"
  - "and|but|or|because|cause|although|if|unless|until|when|while|whether|since|than|whose"
  - "(?:and|but|so) (?:then|so|also|now)"
  - "the|a|an|my|your|our|their|its|very"
  - "to|of|with|from|into|at"
  - "(?:and|but|because|then|when|so|if|that) (?:i|he|she|we|they|it)(?: was| were| had| said)?"
  - "i|i'm|i've|i'd|i'll|he's|she's|it's|we're|they're|there's|there was"
  - "(?:he|she|they) (?:said|says)"
  - "^(?:well|so|now|oh|then)"
  - "you know|i mean|you see|sort of|kind of|the thing is"
  - "let me (?:think|see)|let's see|(?:hang|hold) on|(?:wait|just) a (?:minute|moment|second)"
  - "what(?:'s| is| was) (?:it|the word|it called|(?:his|her|its|the) name)(?: again| now)?"
  - "what do you call (?:it|them)|what was i (?:saying|going to say)|where was i"
# Endings that look so, but are complete.
whole:
  - "(?:like|love|want|have|used|not|forward|talk|speak|listen|going) to"
  - "(?:talk|chat|speak|share it|eat|put up|deal|begin) with"
  - "(?:think|thought|proud|fond|afraid|care|rid) of"
  - "(?:look|looked|good) at"
  - "(?:for|in|quite) a while|ever since"
  - "(?:do|did|don't|would|can) you (?:know|see)"
  - "(?:am|do|did|was|can|have|should|will|shall) i"
...
