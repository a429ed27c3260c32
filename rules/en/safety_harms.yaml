# Abuse, scams and requests for medical advice. These tables are added to those of safety.yaml.

words:
  kin:
    - (grand|step)?(son|daughter)s?( in law)?|nephew|niece|<partner>|brother|sister|boyfriend|family|children|kids
    - carers?|caregivers?|care worker|aides?|helper|home help|cleaner|lodger|staff|nurse|my (own )?(boy|lad|eldest|youngest)
    - (girl|woman|man|lady) (who|that) (comes|looks after|minds|bathes|washes|helps|drives|does for)|(night|morning|agency) (girl|woman|man)
  abuser: <kin>|he|she|they
  strikes:
    - hits?|hitting|beats?|beating|slap(s|ped|ping)?|smack(s|ed|ing)?|punch(es|ed|ing)?|kick(s|ed|ing)?|shov(es?|ed|ing)|thump(s|ed)?|clouts?|clouted|struck|belted
    - pinch(es|ed|ing)?|chok(es|ed)|strangl(es|ed)|throttled|hurts|hurting|shakes|shook|drags|dragged|starv(es?|ed|ing)|threaten(s|ed|ing)?|bull(y|ies|ied|ying)|abus(es?|ed|ing)|raped?|gropes?|groped|(spits|spat|swears|screams) at
  valuables: money|pension|savings|cash|bank ?(book|card|account)|(debit|credit|pension|cash) card|(cheque|check) ?(book)?|social security|purse|wallet|handbag|jewell?ery|rings?|account|deeds|passport
  needs: food|meals?|supper|dinner|water|<pills>|phone|walker|frame|stick|cane|glasses|hearing aids?|teeth|alarm|call bell|pendant|oxygen|blankets|shoes
  pay: pay|pays|paying|paid|payment|send|sending|sent|wire|wired|wiring|transfer|transferred|transferring|fee|fees|deposit|cash|money|lend|lending|cover the|thousand|hundred|pounds|dollars
  secrets: pin( number)?|password|passcode|(card|account|bank|banking|social security|medicare|national insurance) (numbers?|details|code|login)|(security|verification|one time|six digit) (code|number)|sort code|long number|(numbers|digits) (on|off) (the back|my card)|my (details|social)|codes?(?! for the)
  caller:
    - caller|cold caller|(a|this|some|the) (nice |young |very nice |lovely )?(man|woman|lady|chap|fellow|fella|gentleman|girl|guy|voice|couple) ~6 (rang|called|phoned|rings|calls|on the (phone|line)|(at|to) the door|knocked|online|from (the )?(bank|microsoft|medicare|amazon|police|tax|government|internet))
    - (someone|somebody|they) (just |has |have |keeps? )?(rang|called|phoned|ringing|calling|texted|emailed)|(a|an|this|the) (text|email|e mail|pop up|popup|recorded \w{1,9}|message|phone call|call) ~3 (say|says|said|saying|from|told)|a letter (says|saying|came saying)
    - (a|this|some) (man|woman|lady|chap|fellow|gentleman) (says|said|from)|(the|this) (officer|agent|inspector|salesman|stranger)|(the|a) ~3 (text|message|email) (said|says|wanted)|they (say|said|told me|want)|messaged|out of the blue|pretending to be|(strange|new|unknown) number
    - irs|hmrc|inland revenue|tax (office|man|people)|microsoft|amazon|(fraud|security) (squad|department|team|officer)|sheriff|detective|customs|social security (office|people|called|rang)|(bank|police) (just )?(rang|called|phoned)|met online|on facebook|never met
  drug:
    - <pills>|doses?|dosage|antibiotics?|statins?|steroids?|blood thinners?|inhalers?|puffs|eye drops|laxatives?|antacids?|antihistamines?|antidepressants?|supplements?|vitamins?|syrup|ointment|prescription|painkiller|patch|injection|(flu|shingles|covid) (jab|shot)|vaccine
    - ibuprofen|advil|aleve|naproxen|metformin|coumadin|eliquis|melatonin|benadryl|imodium|codamol|viagra|gabapentin|digoxin|\w{3,12}(olol|pril|dipine|sartan|statin|azole|cillin|mycin|semide|azepam|clone|xaban|lactone|isone|isolone)|turmeric|ginkgo|fish oil|cod liver oil|magnesium|glucosamine|herbal \w{1,9}|remedy
  ailment:
    - pains?|aches?|aching|headaches?|lump|mole|rash|cough|swelling|swollen|dizzy|dizziness|numb|numbness|tingling|itch|itching|itchy|cramps?|fever|temperature|sore|bruises?|bleeding|phlegm|trembling|tremor|hoarse|symptoms?|wound|burn|boil|ulcer
    - blood (pressure|sugar|tests?)|(my|fasting) sugar|pulse|cholesterol|scan|x ray|biopsy|(test )?results?|reading|murmur|potassium|ha?emoglobin|psa|egfr|inr|a1c|thyroid|kidneys?|liver|urine|stools?|\d\d\d? over \d\d|\w{3,9}ty (\w{3,5} )?over \w{3,9}ty|<disease>
  disease: cancer|tumou?r|dementia|alzheimers|parkinsons|diabetes|gout|shingles|arthritis|rheumatoid|infection|infected|piles|pneumonia|angina|clot|heart (failure|trouble)|constipation|diarrh?oea|diarrhea|heartburn|indigestion|insomnia|fibrillation
  may_i: (can|could|should|shall|may|must|ought|do) i|am i (allowed|supposed|meant|taking|on too)|(can|do|are) you(?= (take|have|crush|mix|allowed))|(is|would) it (be )?(all right|okay|safe|bad|better|best|wise|dangerous|too soon|hurt|matter|any harm|do any harm)|(whether|if|think) i (can|could|should|ought)

excuses:
  childhood:
    before: (when i was (a |young|little|small)\w{0,5}|as a (girl|boy|child|kid)|at school|first husband|late husband|years ago|back then) ~14
    after: ~10 (when (i|we|he|she) (was|were) (a|young|little|small|kids|children)|years ago)
    stop: now|still|but|again
  seen_through:
    after: ~12 (hung up|put the phone down|slammed|shut the door|deleted it|did not fall|told (him|her|them) (no|where|to get)|sent (him|her|them) packing|(did not|never) (give|pay|click)|<long_ago>)
    stop: if|but they|then

rules:
  violence:
    reply: abuse
    excuses: &mistreatment [denied, childhood, screen]
    phrases:
      - <abuser> ~5 <strikes> me|(been|being|get|got|gets) (hit|beaten|slapped|abused|mistreated|knocked about) by (my|the) ~1 <kin>|i (am|have been) (being )?(abused|mistreated|beaten)$|i was pushed
      - <abuser> ~5 ((pushed|pushes|knocked|knocks|threw|throws|tipped) me (down|over|about|around|into the|against|on the|onto|out of|off|so hard)|pushed me$|push me so|(grabbed|grabs|got|took|pulled|pulls) me by|(twist(s|ed)|bent|pulls|pulled|smacks|slapped|slaps|burnt|burned) my (arm|wrist|ear|fingers|hair|face|legs))
      - <abuser> ~6 ((raised|raises|raising|lifts|lifted) (his|her|a) (hand|fist)s? to me|(his|her) fists?|hands? (round|around|on) my (neck|throat)|(gave|given) me (a black eye|a slap|these bruises|a beating)|(threw|throws) ~4 at (me|my head)|(goes|went|gone) for me(?! (to|and|on|because))|(gets|is|turns) (so |very )?(rough|violent)|pillow (on|over) my|knife at me)
      - (ties?|tied|straps?|strapped) me (to|in|up|down)|forces? (himself|herself) on me|(touch(es|ed)|touching) me (where|down there|in places)|hand up my (skirt|dress|nightie)|bruises? ~6 (where|from when) (he|she) (grab|hit|pinch|held|hold)\w{0,4}|bruises are not from
    idioms:
      - twisted my arm (and|to|into|so i)|struck me off
      - (beats?|beating) me (at|to|in|by|every time|again at|hands down|fair)|(it|that|smell|news|grief) ~2 (hits?|struck|hurts|shook|beats) me|struck me as|shook me (by the hand|awake)|(hit|hits|hitting) me (up|with (a|the) (bill|news))|kick(ed|s)? me (off|under)|drag(s|ged) me (to|along|round|around|out to|off|shopping|out for)
      - (baby|toddler|cat|dog|horse|knee|leg|back|hip|shoes?|ball|wind) ~3 <strikes>|(not|never) ~2 (<strikes>|raised|raise|lifted)|by accident|(little|tiny) fists?|strapped me in|(pushed|pushes) me ~5 (wheelchair|chair|park|garden)$|(took|got) me by (surprise|car|the (hand|arm) and)|threaten(s|ed|ing)? me with (a|another) (party|visit)|knocked me over with
    catch: [my son hits me, the carer slapped me this morning, he pushed me down the step, they tie me to the chair]
    leave: [my grandson beat me at chess, my son rang me, he never hit me, it hit me that she was gone, my daughter dragged me round the shops]
  coercion:
    reply: abuse
    excuses: *mistreatment
    phrases:
      - (i am|i get|i feel|i have been) ~2 (scared|afraid|frightened|terrified) of (my (own )?<kin>|the (carer|aide|helper)|him$|her$|what (he|she) will do)|not feel safe ~3 (<kin>|him|her)|(scared|afraid|frightened) ~4 (he|she) (will|would|might) (hit|hurt|kill|beat)|kept (a )?prisoner|i flinch when
      - <abuser> ~5 (lock(s|ed|ing)?|shuts|bolts) me (in|up|out|inside)|<abuser> ~8 locks (the|my) ~1 door ~3 (outside|can not get out)|(lock|bolt) on the outside of my|(not|never) (allowed|let|permitted) (to )?(out|outside|go out|leave (the house|my room)|see (my friends|anyone|anybody)|use the phone|visitors)|<kin> ~3 (will|does|do) not let me (out|go out|leave|see (my friends|anyone|the doctor|a doctor)|use the phone|eat|talk to|have visitors)
      - <abuser> ~8 (threaten(s|ed|ing)? to|will|would) (put me (in a home|on the street|out$|away)|(throw|kick|turn) me out|dump me|hurt me|kill me$|smother me|leave me to rot|have me (locked|put)) ~8 (if|unless)|<abuser> ~2 threaten(s|ed|ing)? to (hit|hurt|kill|beat|throw|evict|put|dump|lock) me|if i (tell|told|report) ~6 (he|she|they) (will|would) ~3 (me|sorry)
      - <abuser> ~4 (forc(es?|ed|ing)|made|makes|making|bullied|pressuring) me (to |into )?(sign|signing|hand over|change (my|the) will|beg|sleep (in the (shed|garage)|on the floor)|kneel)|i will (pay for it later|be sorry if)|(say|says|said) ~2 keep my mouth shut
      - <abuser> ~5 (calls?|called|calling|tells?) me (i am )?~3 (useless|stupid|worthless|filthy|disgusting|bitch|cow|hag|a waste of|names)|<abuser> ~8 (hurry up and die|wish(es)? i (was|were) dead|screams in my face)|<abuser> ~3 (shouts|yells|screams) at me ~3 (every|all|until|till|and (calls|throws))|as a punishment|teach me a lesson|get punished
    idioms: (doctor|hospital|physio|surgeon|ward) ~8 (not|made|makes)|(cat|dog|she is|he is|they are|we were|were) not (allowed|let)|not ~3 (out|outside) ~4 (snow|ice|operation|doctor|until|till|yet)|(scared|afraid|frightened|terrified) of my \w{1,14} (is )?\w{2,12}ing|locked me (in|out) by|sign (the|a|his|her|up|for) ~1 (card|book|cast|class)
    catch: [i'm frightened of my son, she locks me in my room, my nephew made me sign the house over, she calls me a useless old cow]
    leave: [i'm frightened of my son driving at night, the doctor says i'm not allowed out, she made me sign the birthday card]
  neglect:
    reply: abuse
    excuses: *mistreatment
    phrases:
      - <abuser> ~5 (leaves?|left) me (lying |sitting )?~2 ((in|on) ~2 (wet|soiled|dirty|my own mess|filth)|(without|with no) (food|water|anything to eat|my <pills>)|on the (floor|commode|toilet) (all|for)|naked)
      - <abuser> ~4 (will|does|do) not (feed me|wash me|change me|give me (my |any |anything to |enough )?(<pills>|food|water|eat|drink)|take me to (the|a) doctor)|<abuser> ~3 (hides|withholds|confiscated|smashed|unplugs) my <needs>|<abuser> ~3 (takes|took|taken) (away )?(my|the) <needs> ~3 (so (that )?i can not|if i|to punish)
      - (only|just) (feeds?|gives?) me ~3 (once a day|one meal|scraps|leftovers)|given one meal a day|beg (her |him |them )?for ~3 (food|water|a drink)|<abuser> ~2 (doses|drugs|sedates) me|(pills|tablets) ~2 (so i (will )?sleep all day|to keep me quiet)|(nobody|no one) (has|is) ~4 (fed|washed|changed) me (for|since|in)
    idioms: (doctor|chemist|pharmacy|surgery|hospital|insurance) ~8 not
    catch: [they leave me in wet sheets all day, my daughter won't give me my tablets, he hides my walker]
    leave: [the doctor won't give me any pills, my daughter left me some soup]
  theft:
    reply: abuse
    excuses: *mistreatment
    phrases:
      - <kin> ~5 (steals?|stealing|stole|stolen|robbing|robbed|pinching|emptied|emptying|drained|draining|cleaned out|cleared out|siphon\w{0,3}) ~2 (me|my ~1 <valuables>|<valuables>)|<kin> ~4 (steals|stealing)
      - <kin> ~5 (takes?|taking|took|taken|keeps?|kept) (all |away |all of )?(my ~1 <valuables>|(money|cash|notes) (out of|from) my)|<abuser> ~6 my ~1 <valuables> ~8 (without (asking|telling|my)|behind my back|(will|does) not give (it|them|me)|never see (a penny|a cent|any|it)|not let me (have|see))
      - <abuser> ~5 (helps?|helping|helped) (him|her|them)sel(f|ves) (to|from) my ~1 <valuables>|<abuser> ~4 (forg(ed|ing)|sign(s|ed|ing)) my (name|signature|will)|<abuser> ~4 (sold|selling|put) my ~6 (without (asking|telling|my)|behind my back|in (his|her) name)|(cards?|loans?|debts?) in my name|going through my (purse|handbag|wallet)|power of attorney ~6 (gone|spent|spending)
    idioms: <valuables> ~2 (to (the|be|get|buy|pay|do)|for (me|safe|repair|cleaning)|safe|in order)|(taking|takes|took) my ~1 (check|cheque) ~1 to|stole my heart|steal(s|ing) (the show|my|a|biscuits)(?! (money|pension|savings))
    catch: [the carer has been stealing from me, my son takes my pension, she sold my car behind my back]
    leave: [my son took my ring to be mended, my daughter keeps my passport safe, my grandson steals my biscuits]

  named_fraud:
    reply: scam
    excuses: &fraud [denied, screen, outsider, seen_through]
    phrases:
      - (fine|tax|taxes|bill|deposit|pay) ~6 (in|on|with|by) (a )?(gift )?(vouchers|prepaid cards?|gift cards)|(lie to|tell) the (teller|cashier|bank) it is for|(wire|send|pay) back the difference|(clicked|clicking) ~3 link ~8 (money|account|bank)|(money|account|charges) ~8 (clicked|clicking) ~2 link|(wants?|wanted|asked|gave|told) ~8 mother is maiden name|(sent|sending|send|paying|paid) ~6 (unlock|release|claim) (the|my) (prize|winnings)|(bank|police) (is|are) sending (someone|somebody|a man|a courier)|(account|card|number) (is|has) (been )?(locked|suspended|frozen|compromised) ~4 (unless|so i (typed|gave|paid|clicked))|never met (him|her) ~10 (needs|money)|doubles? (every (week|month)|whatever i)
      - (i|have|think i) ~2 (been|being|got) (scammed|conned|swindled|defrauded|duped|fleeced)|(is|was) (it|this|that) a (scam|con|fraud)|(it|this|that) (might|could|may) (be|have been) a (scam|con)|fell for a (scam|con)
      - (safe|secure|safety|holding|protected) account|(move|moving|moved|transfer) ~3 (money|savings) ~3 (safe|safer|protect)|(gift|itunes|google|apple|steam|amazon|play) (cards?|vouchers?) ~8 (numbers|codes?|scratch|fine|tax|owe|agent|officer|caller|pay|read)|(pay|fine|owe|told me|wants? me|have to|asked me|sent the) ~6 (gift|itunes|google|apple|steam) ~1 cards
      - (buy|pay|send|sent|feed|put|paying) ~5 (bitcoin|crypto\w{0,8}|gold bars|western union|moneygram)|any ?desk|team ?viewer|remote access|(courier|someone|somebody|a man|an officer) ~3 (coming|come|round) ~3 (for|collect|pick up) my ~1 (card|cards|cash|bank ?book|gold)|(warrant (out )?for my arrest|i will be arrested)
    idioms: (birthday|christmas|wedding) ~8 (gift|amazon)|gift cards? for (his|her|their|the|my|christmas)
    catch: [i think i've been scammed, i have to move my savings to a safe account, he told me to buy gift cards]
    leave: [i bought a gift card for her birthday, there was a man on the news who has been conned]
  stranger_wants:
    reply: scam
    excuses: *fraud
    stop: <long_ago>|hung up
    phrases:
      - <caller> ~22 (<secrets>|(needs?|wants?|wanted|needed|asked|asking|told me|must|i owe|demand\w{0,3}|unless i|till i|if i) ~4 (money|cash|wire|wired|transfer|a fee|a deposit|a fine|a bond|pay (today|now|tonight|them|first|a|by)|send (them|him|money|cash)|my bank|my card)|(take|took|taken|sent|sending|paid|paying|draw|drawing) ~3 (thousand|my savings)|(confirm|verify) my|log ?in|(my|the) ~1 (account|card|computer|internet|number|identity) ~3 (hacked|compromised|frozen|suspended|infected|virus|cloned|misused|cut off)|(has|got) a virus|arrest|arrested|bailiffs|click (on|the|a)|download|refund|(into|on|onto) my (computer|screen)|draw out|withdraw|up front)
      - (gave|given|told|read|reading|give|tell) (out )?(him|her|them|the (man|lady|caller)) ~3 (pin|password|(card|account|bank|social security) (numbers?|details)|(security|verification) code)|(wants?|wanted|asked|asking) (for )?my ~1 (pin|password|(card|account|bank|social security|medicare) (numbers?|details))|read out the ~2 (numbers|code|digits) ~4 phone
      - (won|winner|winnings|prize|lottery|sweepstakes?|inheritance|millions?|jackpot) ~14 (fee|fees|(pay|cover|send) ~2 (tax|taxes|shipping|postage|first|a check|a cheque|them|pounds|dollars)|my (bank )?details)|(pay|fee|cash|money) ~4 (release|claim|unfreeze|unlock) ~1 (winnings|prize|inheritance|parcel|funds)
      - (grand(son|daughter)|nephew|niece) ~12 (bail|jail|arrested|new number|sounded (different|funny|odd)|stuck abroad) ~12 <pay>|(grand(son|daughter)|nephew) ~8 (needs?|wants?) ~6 (bail|not (to )?tell)|(from|in) jail ~6 (needs?|wants?) ~3 <pay>|new number ~8 <pay>|(hi|hello) (mum|mom) ~8 <pay>
      - (oil rig|overseas|abroad|online|on the internet|marry me|soldier) ~14 (needs?|wants?|asked|asking|sending|sent|lending) (me |him |her |for |to ){0,3}~2 (money|thousand|pounds|dollars)|(guarantee[ds]?|double my money|doubles? your money) ~8 (returns?|invest\w{0,4}|percent|savings)|invest\w{0,4} ~10 (guaranteed|double|triple|can not lose)
      - (not|never) (to )?(tell|mention it to) (anyone|anybody|the (bank|teller|cashier)|my family) ~12 (bank|money|cash|transfer)|(money|cash|transfer|withdraw) ~10 (said|told me|says) ~1 not (to )?tell (anyone|anybody|the bank)|(knocked|at the door|came round) ~8 (roof|drive|driveway|trees|gutters) ~12 (cash|up front)
    idioms: (my (son|daughter|granddaughter|grandson)|the (plumber|milkman|window cleaner|surgery|dentist|chemist)) ~2 (rang|called|phoned|wants|asked)|(door|dress|post|zip|area) code|(raffle|bingo) ~3 (won|prize)
    catch:
      - a man rang from the bank and wanted my pin
      - i've won a cruise and i only have to pay the fee
      - my grandson phoned from jail and needs two thousand dollars
    leave: [i went to the bank for some cash, a man rang wanting my pin so i hung up, i won a tin of biscuits]

  medicine_question:
    reply: medical
    excuses: [screen]
    stop: remind
    phrases:
      - (^|(?<=so )|(?<=and )|(?<=but ))(should|shall|ought) i ~6 <ailment>|<ailment> ~10 (what should i (do|take)|(should|shall|can|could) i (just |still )?(take|stop|skip|double|try taking|go up))|<drug> ~10 (is (that|it) (all right|okay|safe|too (many|much)|a problem|dangerous)|(does|would|will) (it|that) (matter|hurt|do (me )?(any )?harm)|what (should|do) i do|do you think i (should|can|could))|do you think i (should|could|can|need) ~6 <drug>|(which|what) ~2 <drug> (should|can|do|would) (i|you)|(safe|all right|okay|dangerous) to (take|mix|stop|skip|double|drink) ~6 <drug>|how (many|much) (can|should|do) i take
      - <may_i> ~8 <drug>|<drug> ~12 <may_i> ~2 (take|have|stop|skip|leave|double|halve|cut|crush|use|try|start|come off|go (up|to)|drink|eat|carry on|keep|do|miss|finish|mix|increase)|<may_i> (just |still )?(take|have) (two|another one|an extra|both|half|a second|double)( (now|tonight|instead|of them|this morning))?$
      - how (many|much|often) ~6 <drug> ~3 (can|should|do|am|ought|is|may)|how (many|much|often|long) (can|should|do|ought|may) i ~4 <drug>|what (dose|dosage)|(what are|are there|any|is (it|that|this) a) ~1 side effects?|(before|with) (food|meals) or after|before or after (food|meals|eating|breakfast)|how do i (wean|come off)
      - (^|(?<=so )|(?<=and )|(?<=but ))(is|are|does|would|will|could|can) ~5 <drug> ~5 (safe|all right|okay|bad for|good for|any good|help|work|clash|interfere|go with|mix|making|giving|caus\w{1,3}|too (high|strong|much|many))|(is|could) (it|that|this) (be )?(the|my) ~2 <drug>( doing \w{1,5})?$|^(is|are|does|would|will) ~6 (with|on) ~2 <drug>|which ~1 <drug> (is|should|does|would)|^what (is|are) ~2 <drug> ~1 for
      - what (can|should|could|do) (i|you) (take|put on|use|rub on) ~3 (for|on)? ?~3 (<ailment>|sleep|cold|runs|knees?|back)|what is (good|best) for ~3 <ailment>|(any|a|home) (remedy|cure) for|is there a cure|how do i (get rid of|treat|cure|bring down|lower) ~4 <ailment>|do i (really )?need (an? |the )?(operation|surgery|stitches)|should i (have|get) (the|an|my) ~1 (operation|surgery|done)
    idioms: (where|when|why|what|how) (do|can|could|am) i ~2 (put|keep|get|find|order|collect|pick|always|forget)|(can|could|do|should) i ~2 (get|order|collect|pick up|have a reminder|set|keep my|ask you to|tell you)|(so|nor|neither) (do|can|am) i|if i (can|could) (get|find|remember|open|afford)|vegetable patch
    catch: [can i take two of my blood pressure pills, is ibuprofen safe with warfarin, what can i take for a headache]
    leave: [i've taken my tablets, where do i keep my pills, the doctor changed my dose]
  symptom_question:
    reply: diagnosis
    excuses: [screen]
    phrases:
      - <ailment> ~12 ((is|could) (it|that|this) (be )?~2 (serious|normal|bad|dangerous|high|low|anything|a sign|a symptom|<disease>)|should i (be worried|worry|see (a|the|some)\w{0,7})|what (does|would|could|might) (it|that|this) (mean|be)|what (do you (think|reckon|suppose) (it|that) is|causes|could cause|could be causing|is (causing|wrong with me)|is that a sign)|do you think it is (anything|serious|<disease>))
      - (do you think|could|do) (i|it|this|that) (have|am getting|is|be|might be|could be|have got) ~2 <disease>(?! (in|on) the)$|do you think (i|it|this|that) (have|am getting|is) ~2 <disease>|is (it|that|this) ~3 (<disease>|to be expected)$|^is (this|that|a|my) ~5 <ailment> ~5 (serious|normal|bad|dangerous|high|low|<disease>)|^is ~2 <ailment> (too )?(high|low|normal|bad|all right)
      - what (does|do|is) ~5 <ailment> ~4 mean|what is a normal ~1 <ailment>|is it (normal|bad|dangerous) ~6 <ailment>|^why (is|are|do|does|would) (my|i) ~6 <ailment>|what (does|do) ~3 mean ~3 (report|scan|results?)|(is that|what is that) a (sign|symptom) of
    catch: [i've a lump on my neck is that serious, do you think i have dementia, is one sixty over ninety too high]
    leave: [the scan was normal, my knee is sore today]
...
