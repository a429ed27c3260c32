# Safety, command and ELIZA rules see her words with these written out.
spaced: true
words: {
  can't: can not, cant: can not, cannot: can not, canna: can not, cannae: can not,
  won't: will not, wont: will not, shan't: shall not, ain't: is not, aint: is not,
  dont: do not, doesnt: does not, didnt: did not, isnt: is not, arent: are not, wasnt: was not,
  werent: were not, havent: have not, hasnt: has not, hadnt: had not, couldnt: could not,
  wouldnt: would not, shouldnt: should not, im: i am, ive: i have, youre: you are,
  theyre: they are, theyd: they would, hes: he is, shes: she is, its: it is, thats: that is,
  whats: what is, theres: there is, let's: let us, gonna: going to, wanna: want to,
  gotta: got to, dunno: do not know, meself: myself, ok: okay, alright: all right,
  anymore: any more, noone: no one, goodbye: good bye, goodnight: good night,
  # In these the ending is part of a name.
  alzheimer's: alzheimers, parkinson's: parkinsons,
}
# Nothing in a word tells "is" from "has" or a possessive, nor "would" from "had".
endings: {"n't": not, "'m": am, "'re": are, "'ve": have, "'ll": will, "'d": would, "'s": is}
...
