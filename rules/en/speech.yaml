voice:
  names: [gmw/en-US, gmw/en]
  # In place of `names`, for a region.
  GB: [gmw/en]
  words_a_minute: 145

# For mending a recogniser's slips.
slips:
  # The types of slots.yaml whose long words it breaks up: "met for men".
  types: [illness, medicine]
  # Applied in order, these make two spellings of one sound equal.
  spellings:
    - [ph, f]
    - ['c(?=[eiy])', s]
    - ['ch(?=[rl])|ck|c(?!h)|q', k]
    - [x, ks]
    - [z, s]
    - ['(?<=[^cstp])h', ""]
    - ['([a-z])\1', '\1']
    - ['(?<=.)(?:ie|ey|y)$', i]
    - ['ai|ay|ae|ei', A]
    - ['(?<=..)e$', ""]
    - ['y(?![aeiou])', i]
    # After the first, a vowel inside a word is seldom stressed, and is spelt any way.
    - ['(?:(?<=[aeiouA].)|(?<=[aeiouA]..)|(?<=[aeiouA]...))(?<![aeiouA])[aeiou]+(?=[^aeiouA])', ""]
  # These have a capital without being a name.
  not_names: I January February March April May June July August September October November December
    Monday Tuesday Wednesday Thursday Friday Saturday Sunday God Christmas Easter
...
