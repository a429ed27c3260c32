voice:
  names: [gmw/en-US, gmw/en]
  # In place of `names`, for a region.
  GB: [gmw/en]
  words_a_minute: 145
...
