# What she may ask peiban to do. The notation is that of safety.yaml; docs/safety.md explains it.
words:
  filler:
    - oh|well|okay|all right|right|righto|so|anyway|then|now|dear|love|pet|my friend|peiban|and|um|er|yes|no|i think|please
    - thanks?( you)?( (very|so) much)?( for (listening|the chat|the company|talking( to me)?|chatting|your company|keeping me company))?|ta|cheers
    - for (now|today|tonight|the night|one day)|it is (getting )?late|i am (a bit |getting )?(tired|sleepy)|god bless|take care|sleep well|you too
    - (it (was|is been|has been) )?(nice|lovely|good) (talking|chatting|to talk|to chat)( (to|with) you)?
  farewell:
    - (good )?bye( bye)?|good night|night night|nighty night|cheerio|ta ta|ta ra|toodle oo|toodles|farewell
    - ((i|we) will )?(see you|(talk|speak|chat)( (to|with) you)?( again| more| some more)?) (later|tomorrow|soon|in the morning|next time|another (time|day))
  closing:
    - that (will do|(is|will be|is about) (all|it|enough( (talking|chat|chatting))?|me( done)?)) for (now|today|tonight|one day)
    - (i am|i will be|i will|time i was) (off|going|heading|go|turning in|turn in|getting off)( up| off)? (to|for) (bed|sleep|a nap|my nap|a lie down|the night) now
    - i am off to bed|i will (say good (night|bye)|let you go|sign off)|(let us|we will|i will|we can) (stop|leave it|finish) (there|here)|(let us|i will) call it a (day|night)
  leaving:
    - that (is|will be) all|that will do|see you|so long|night|signing off|time for (bed|my nap)|i am (off|done|finished)( talking| chatting)?
    - i (must|have to|have got to|need to|(had|would) better|better|should|will|am going to) (go|be going|be off|get going|get on|dash|run|turn in|stop)
    - i (am going|am off|will go|am going to go|want to go|must go|will head|am heading)( up| off)? (to bed|to sleep|for a (nap|lie down|rest)|and (lie down|have a (nap|rest|lie down)))
    - i do not want to (talk|chat) any more|(no more|enough) (talking|chatting)|(you can|let us) (stop|go|rest|switch off)( talking)?|got to go
  parting: <farewell>|<closing>|<leaving>
commands:
  goodbye:
    phrases:
      - ^(<filler> ){0,6}<parting>( (<filler>|<parting>)){0,8}$
      # After other words, only what cannot be the end of a story.
      - (<farewell>|<closing>|i (must|have to|have got to|(had|would) better) (go|dash) now)( <filler>){0,5}$
      - ^(<filler> ){0,4}(good bye|bye|good night|i (must|have to|(had|would) better) go( now)?) (i am|i will|the|my|someone|somebody|there is|that is)
    unless:
      - (?<!i will )(say|says|said|saying|kiss|kissed|wave|waved|waving|wished|bid|told \w{1,9}|shouted|texted)( (a|our|my|his|her|him|them|me|us|it|proper|last|final)){0,3} <parting>
      - (a|an|the|last|final|no|another|one|very|really|pretty|such|not|never|his|her|our) (good (night|bye)|farewell)|(he|she|they) (said|says|will|would) ~5 <parting>
    catch:
      - goodbye
      - Bye-bye!
      - good night dear
      - that's all for today
      - well thanks for the chat i'm off to bed
      - i'd better go now
      - right i think i'll turn in
      - the kettle's boiling so talk to you later
      - i'll say goodnight then
      - i must go there's someone at the door
    leave:
      - I never got to say goodbye to him
      - he left without saying goodbye
      - i had a good night
      - she kissed me goodnight
      - i have to go to the doctor
      - that's all i had for lunch
      - he said see you tomorrow
      - thank you
      - i'm off my food
...
