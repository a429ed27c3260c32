# Mandarin has no spaces and no contractions, and folding evens out its scripts.
spaced: false
words: {}
endings: {}
...
